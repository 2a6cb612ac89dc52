package org.certune.systems.local;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.LinearSystem;

/**
 * A step in one signal, the cause, on plants that the data allow and without noise.
 *
 * @param responses per unit of the step, as {@code [output][plant]}
 */
public record StepTest(List<List<StepResponse>> responses) {

    /** A small step, on linearised plants. Each is followed until it settles, or for {@code horizon} steps. */
    static StepTest small(List<LinearSystem> plants, int cause, int horizon, Workers workers) {
        List<List<StepResponse>> byPlant =
                workers.map(plants.size(), plant -> StepResponse.of(plants.get(plant), cause, horizon));
        return new StepTest(Tabulate.list(
                plants.get(0).equations(),
                output -> byPlant.stream().map(plant -> plant.get(output)).toList()));
    }

    /**
     * A step of {@code size} up from {@code point}, less one down, so that the point need not be a steady state. It
     * spans the levels of a two-level test, between which a log shows no slope.
     */
    public static StepTest across(
            Dynamics dynamics, double[] point, int cause, double size, int steps, List<Seed> plants) {
        Signals signals = dynamics.signals();
        int count = plants.size();
        double[][] now = Tabulate.rows(point.length, signal -> Tabulate.filled(2 * count, point[signal]));
        // Lanes i and i + count are the same plant.
        List<RandomGenerator> random =
                Tabulate.list(2 * count, lane -> plants.get(lane % count).generator());
        SamplePaths paths = dynamics.paths(new PathStart(Columns.copy(now), random, steps, false));
        Arrays.setAll(now[cause], lane -> point[cause] + (lane < count ? size : -size));
        double[][][] changes = new double[signals.outputs().size()][count][steps + 1];
        for (int step = 1; step <= steps; step++) {
            paths.advance(
                    Arrays.copyOfRange(now, signals.ofInput(0), signals.ofDisturbance(0)),
                    Arrays.copyOfRange(now, signals.ofDisturbance(0), now.length));
            paths.read(now);
            for (int output = 0; output < changes.length; output++) {
                for (int plant = 0; plant < count; plant++) {
                    changes[output][plant][step] = (now[output][plant] - now[output][plant + count]) / (2 * size);
                }
            }
        }
        return new StepTest(Arrays.stream(changes)
                .map(output -> Arrays.stream(output).map(StepResponse::new).toList())
                .toList());
    }

    /** The most plants that agree on the direction of some output at some time. */
    public int mostAgreeing() {
        return responses.stream()
                .flatMapToInt(plants -> IntStream.range(0, plants.get(0).values().length)
                        .map(step -> Math.max(count(plants, step, 1), count(plants, step, -1))))
                .max()
                .orElseThrow();
    }

    private static int count(List<StepResponse> plants, int step, int direction) {
        return Statistics.count(
                plants.size(), plant -> direction * plants.get(plant).at(step) > 0);
    }
}
