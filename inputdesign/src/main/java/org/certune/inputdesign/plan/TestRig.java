package org.certune.inputdesign.plan;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.loop.BatchController;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Readings;
import org.certune.core.loop.Status;
import org.certune.core.plant.Band;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * The sampled plants under a test. A test moves channels away from rest: the inputs or, under a controller, the set
 * points. A plant is known by its number, and is the same in every run.
 *
 * @param rest each signal's value before the test
 */
record TestRig(Plant plant, double[] rest, Optional<ControlLaw> controller, Seed seed, Workers workers) {
    private static final int LANES = 32;

    TestRig under(ControlLaw law) {
        return new TestRig(plant, rest, Optional.of(law), seed, workers);
    }

    TestRig inOpenLoop() {
        return new TestRig(plant, rest, Optional.empty(), seed, workers);
    }

    Signals signals() {
        return plant.signals();
    }

    /** How many signals answer to a test: the outputs, then the inputs. */
    int responses() {
        return signals().ofDisturbance(0);
    }

    /** The signal that each channel sets, or asks for. */
    int[] channels() {
        return controller.isPresent()
                ? plant.tracked().stream().mapToInt(Integer::intValue).sorted().toArray()
                : IntStream.range(signals().ofInput(0), responses()).toArray();
    }

    /** {@code [channel][step]} of values, less the rest. */
    double[][] departures(double[][] values) {
        int[] channels = channels();
        return Tabulate.rows(channels.length, c -> Tabulate.map(values[c], value -> value - rest[channels[c]]));
    }

    /** The median of a signal over some runs, and its 90% band. */
    static Band band(List<double[][]> runs, int signal, int lastStep) {
        double[][] at = Quantiles.pointwise(
                runs.stream()
                        .map(run -> Arrays.copyOf(run[signal], lastStep + 1))
                        .toList(),
                0.5,
                0.05,
                0.95);
        return new Band(at[0], at[1], at[2]);
    }

    /** The stream that a plant is drawn from. */
    RandomGenerator stream(int number) {
        return seed.derive("plant").derive(number).generator();
    }

    /**
     * Runs {@code [channel][step]} of departures from rest, and returns {@code [plant][signal][0..steps]} as logged. A
     * plant that overflows reads NaN.
     */
    List<double[][]> run(double[][] moves, int[] plants, boolean noisy) {
        return workers
                .map(
                        (plants.length + LANES - 1) / LANES,
                        batch -> runBatch(
                                moves,
                                Arrays.copyOfRange(plants, batch * LANES, Math.min(plants.length, (batch + 1) * LANES)),
                                noisy))
                .stream()
                .flatMap(Stream::of)
                .toList();
    }

    private double[][][] runBatch(double[][] moves, int[] plants, boolean noisy) {
        int lanes = plants.length;
        SamplePaths paths = plant.dynamics()
                .paths(new PathStart(
                        atRest(lanes),
                        Arrays.stream(plants).mapToObj(this::stream).toList(),
                        Arrays.stream(plants)
                                .mapToObj(number ->
                                        seed.derive("noise").derive(number).generator())
                                .toList(),
                        moves[0].length,
                        noisy,
                        true));
        return run(moves, paths, lanes);
    }

    /** The same on any paths that start from rest. */
    double[][][] run(double[][] moves, SamplePaths paths, int lanes) {
        int steps = moves[0].length;
        int firstInput = signals().ofInput(0);
        int[] channels = channels();
        Optional<BatchController> running = controller.map(law -> law.start(plant, lanes));
        double[][] now = atRest(lanes);
        double[][] outputs = Arrays.copyOf(now, firstInput);
        double[][] inputs = Arrays.copyOfRange(now, firstInput, responses());
        double[][] disturbances = Arrays.copyOfRange(now, responses(), now.length);
        double[][][] logged = new double[lanes][now.length][steps + 1];
        for (int step = 0; step <= steps; step++) {
            paths.read(outputs);
            if (step < steps && running.isPresent()) {
                control(running.get(), moves, step, outputs, inputs);
            } else if (step < steps) {
                for (int channel = 0; channel < channels.length; channel++) {
                    Arrays.fill(inputs[channel], rest[channels[channel]] + moves[channel][step]);
                }
            }
            for (int signal = 0; signal < now.length; signal++) {
                for (int lane = 0; lane < lanes; lane++) {
                    logged[lane][signal][step] = Double.isFinite(now[signal][lane]) ? now[signal][lane] : Double.NaN;
                }
            }
            if (step < steps) {
                paths.advance(inputs, disturbances);
            }
        }
        return logged;
    }

    /** A controller is given only finite numbers, and its answers are clipped to the inputs' limits. */
    private void control(BatchController running, double[][] moves, int step, double[][] outputs, double[][] inputs) {
        int lanes = outputs[0].length;
        int[] channels = channels();
        Readings readings =
                Readings.allocate(signals(), controller.orElseThrow().preview(), lanes);
        for (int output = 0; output < outputs.length; output++) {
            int channel = Arrays.binarySearch(channels, output);
            for (double[][] ahead : readings.setpoints()) {
                Arrays.fill(ahead[output], channel < 0 ? Double.NaN : rest[output] + moves[channel][step]);
            }
            for (int lane = 0; lane < lanes; lane++) {
                readings.outputs()[output][lane] =
                        Double.isFinite(outputs[output][lane]) ? outputs[output][lane] : rest[output];
            }
        }
        for (int d = 0; d < readings.disturbances().length; d++) {
            Arrays.fill(readings.disturbances()[d], rest[signals().ofDisturbance(d)]);
        }
        running.step(readings, inputs, new Status[lanes]);
        for (int input = 0; input < inputs.length; input++) {
            for (int lane = 0; lane < lanes; lane++) {
                double asked = inputs[input][lane];
                inputs[input][lane] = plant.limits()
                        .get(input)
                        .clamp(Double.isFinite(asked) ? asked : rest[signals().ofInput(input)]);
            }
        }
    }

    private double[][] atRest(int lanes) {
        return Tabulate.rows(rest.length, signal -> Tabulate.filled(lanes, rest[signal]));
    }

    /** Each plant's response to a step in one channel, less its run at rest on the same noise, per unit of the step. */
    List<double[][]> stepResponses(int channel, double size, int steps, int[] plants, boolean noisy) {
        double[][] moves = new double[channels().length][steps];
        List<double[][]> still = run(moves, plants, noisy);
        Arrays.fill(moves[channel], size);
        List<double[][]> responses = run(moves, plants, noisy);
        for (int p = 0; p < plants.length; p++) {
            for (int signal = 0; signal < rest.length; signal++) {
                Vectors.addScaled(-1, still.get(p)[signal], responses.get(p)[signal], 0, steps + 1);
                Vectors.scale(1 / size, responses.get(p)[signal], 0, steps + 1);
            }
        }
        return responses;
    }
}
