package org.certune.emulator;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.Log;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.PriorPlant;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.emulator.gp.Trend;
import org.certune.emulator.learn.KnownScales;
import org.certune.emulator.model.OutputFit;
import org.certune.numerics.Columns;
import org.certune.validation.Assessment;
import org.certune.validation.Gate;
import org.certune.validation.Objection;

/** Simulated plants of one input and one output, and ways to try an emulator of them. */
final class Plants {
    static final Signals SIGNALS = new Signals(List.of("y"), List.of("u"), List.of());

    /** What an empty section gives. */
    static final EmulatorOptions DEFAULTS = new EmulatorOptions(
            Optional.empty(), Map.of(), Optional.empty(), Trend.LINEAR, 3, 0.04, Map.of(), Optional.empty());

    private Plants() {}

    /** x' = pole·x + valve(u, delayed) + process noise, read through sensor noise. */
    record FirstOrder(double pole, DoubleUnaryOperator valve, int delay, double processSd, double sensorSd) {
        static FirstOrder usual() {
            return new FirstOrder(0.9, u -> 0.1 * u, 0, 0.005, 0.03);
        }

        /** Rows of y and u, where {@code operator} takes the row and the reading. */
        double[][] run(int rows, long seed, DoubleBinaryOperator operator) {
            var random = new SplittableRandom(seed);
            double[][] run = new double[2][rows];
            double state = 0;
            for (int row = 0; row < rows; row++) {
                run[0][row] = state + sensorSd * random.nextGaussian();
                run[1][row] = operator.applyAsDouble(row, run[0][row]);
                state = pole * state
                        + valve.applyAsDouble(row < delay ? 0 : run[1][row - delay])
                        + processSd * random.nextGaussian();
            }
            return run;
        }

        double[][] stepTest(int rows, long seed) {
            return run(rows, seed, (row, y) -> level(seed, row));
        }
    }

    /** A level between −1 and 1 that changes every 17 rows. */
    static double level(long seed, double row) {
        return new Seed(seed).derive((long) row / 17).generator().nextDouble(-1, 1);
    }

    static Log log(double[][] run) {
        return new Log(SIGNALS, 1, List.<double[][]>of(run));
    }

    static Emulator fit(double[][] run) {
        return fit(run, DEFAULTS);
    }

    static Emulator fit(double[][] run, EmulatorOptions options) {
        return new GpLearner(options).fit(log(run), Workers.SERIAL, Progress.SILENT);
    }

    /** What the gate holds against a loop that drives {@code u}. */
    static List<Objection> objections(Emulator emulator, double[][] run) {
        return assess(emulator, log(run)).against(Set.of("u"));
    }

    static Assessment assess(Emulator emulator, Log log) {
        return Gate.assess(new GpLearner(DEFAULTS), emulator, log, Workers.SERIAL);
    }

    static EmulatorOptions oneLag(Trend mean, Map<String, KnownScales> known, Optional<PriorPlant> prior) {
        return new EmulatorOptions(Optional.of(1), Map.of(), Optional.empty(), mean, 3, 0, known, prior);
    }

    static OutputFit best(Emulator emulator) {
        return ((GpSnapshot) emulator.snapshot().data()).outputs().get(0).get(0);
    }

    /** Sampled plants that rest at y with an input of {@code rest}, and then get {@code input}. */
    record Response(double[][] readings, SamplePaths paths) {
        static Response of(
                Emulator emulator, double y, double rest, double input, int steps, boolean noisy, int... seeds) {
            var random = Arrays.stream(seeds)
                    .mapToObj(seed -> new Seed(seed).derive("lane").generator())
                    .toList();
            SamplePaths paths = emulator.paths(new PathStart(
                    new double[][] {filled(y, seeds.length), filled(rest, seeds.length)}, random, steps, noisy));
            double[][] readings = new double[steps + 1][seeds.length];
            paths.read(new double[][] {readings[0]});
            for (int step = 1; step <= steps; step++) {
                paths.advance(new double[][] {filled(input, seeds.length)}, new double[0][]);
                paths.read(new double[][] {readings[step]});
            }
            return new Response(readings, paths);
        }

        /** The mean of many noise-free answers to a step from rest at zero. */
        static double[] mean(Emulator emulator, double input, int steps) {
            Response response = of(
                    emulator, 0, 0, input, steps, false, IntStream.range(0, 40).toArray());
            return Arrays.stream(response.readings).mapToDouble(Columns::mean).toArray();
        }
    }

    private static double[] filled(double value, int lanes) {
        return DoubleStream.generate(() -> value).limit(lanes).toArray();
    }
}
