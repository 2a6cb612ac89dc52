package org.certune.emulator.model;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.numerics.Columns;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Sensor;

/**
 * Whether a plant's draws are stable where it comes to rest, which is where a loop would hold it. A log that keeps
 * moving hardly visits those points, so its free runs can be predicted well by a model that is unstable there.
 */
public final class RestingStability {
    /** Where the inputs and disturbances are held, as shares of their logged ranges. */
    private static final double[] LEVELS = {0.1, 0.3, 0.5, 0.7, 0.9};

    private static final int SETTLING_STEPS = 500;
    private static final int DRAWS = 300;

    private RestingStability() {}

    /** Whether an output's mean settles many times over within its log, in the middle of that log's range. */
    public static boolean settles(PlantModel plant, int output) {
        double[] middle =
                Tabulate.values(plant.signals().count(), signal -> plant.range().at(signal, 0.5));
        return StableDraws.isPlainlyStable(
                LocalModel.ofMean(plant, middle).slopes()[output][output],
                plant.sampling().transitions());
    }

    /**
     * The share of drawn plants in which an output is unstable, as a median over the rest points, since any kernel is in
     * doubt at the edge of its log. An output that is held at a limit is stable.
     */
    public static double unstableShare(PlantModel plant, int output) {
        double[][] points = restPoints(plant);
        double[][] rest = Tabulate.rows(points[0].length, signal -> Tabulate.filled(DRAWS, points[0][signal]));
        SamplePaths draws = plant.paths(new PathStart(rest, new Seed(0).generators(DRAWS), 0, false, true));
        Sensor sensor = plant.range().sensors().get(output);
        double[] shares = Arrays.stream(points)
                .mapToDouble(point -> sensor.saturated(point[output]) ? 0 : unstableShare(draws, point, output))
                .toArray();
        return Quantiles.of(shares).median();
    }

    private static double unstableShare(SamplePaths draws, double[] point, int output) {
        return IntStream.range(0, DRAWS)
                .mapToObj(lane -> draws.linearize(lane, point).slopes()[output][output])
                .mapToDouble(slopes -> StableDraws.polesWithin(slopes, 1) ? 0 : 1)
                .average()
                .orElseThrow();
    }

    /** {@code [level][signal]}: where the mean ends up under held inputs. */
    private static double[][] restPoints(PlantModel plant) {
        Signals signals = plant.signals();
        double[][] values = Tabulate.rows(
                signals.count(),
                signal -> Tabulate.map(
                        LEVELS, level -> plant.range().at(signal, signal < signals.ofInput(0) ? 0.5 : level)));
        SamplePaths mean = plant.certain()
                .paths(new PathStart(values, new Seed(0).generators(LEVELS.length), SETTLING_STEPS, false));
        double[][] inputs = Arrays.copyOfRange(values, signals.ofInput(0), signals.ofDisturbance(0));
        double[][] disturbances = Arrays.copyOfRange(values, signals.ofDisturbance(0), values.length);
        for (int step = 0; step < SETTLING_STEPS; step++) {
            mean.advance(inputs, disturbances);
        }
        mean.read(Arrays.copyOf(values, signals.ofInput(0)));
        return Tabulate.rows(LEVELS.length, level -> Columns.get(values, level));
    }
}
