package org.certune.systems;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.numerics.Columns;
import org.certune.numerics.QrProblem;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * Where a plant is linearised. Some signals hold their values, and the others move until the plant rests.
 *
 * @param guess a value for each signal
 * @param free the range of each signal that may move, by signal number
 */
public record OperatingPoint(double[] guess, Map<Integer, Interval> free) {
    private static final int ITERATIONS = 8;
    /** Marquardt's damping, which also picks an answer where more signals are free than there are outputs. */
    private static final double DAMPING = 1e-6;

    /** A step of less than this share of the way from the guess changes no slope. */
    private static final double CONVERGED = 1e-4;

    /** A plant at a point. */
    public record Linearized(double[] point, LocalModel model) {
        private double unrest() {
            return Statistics.sum(model.next().length, output -> Math.pow(model.next()[output] - point[output], 2));
        }
    }

    /** The plant at the nearest steady state, or as near to one as it can get. */
    public Linearized settle(Function<double[], LocalModel> plant) {
        int[] signals =
                free.keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
        Linearized best = new Linearized(guess.clone(), plant.apply(guess));
        double stride = 1;
        for (int iteration = 0; iteration < ITERATIONS && signals.length > 0; iteration++) {
            double[] step = gaussNewtonStep(best.model, best.point, signals);
            double[] trial = best.point.clone();
            for (int i = 0; i < signals.length; i++) {
                trial[signals[i]] =
                        Objects.requireNonNull(free.get(signals[i])).clamp(trial[signals[i]] + stride * step[i]);
            }
            double[] last = best.point;
            if (IntStream.of(signals)
                    .allMatch(s -> Math.abs(trial[s] - last[s]) <= CONVERGED * Math.abs(last[s] - guess[s]))) {
                break;
            }
            Linearized moved = new Linearized(trial, plant.apply(trial));
            if (moved.unrest() < best.unrest()) {
                best = moved;
            } else {
                stride /= 4;
            }
        }
        return best;
    }

    /** The same for the plant that {@code seed} draws from what the data allow. */
    public Linearized settleDrawn(Dynamics dynamics, Seed seed) {

        SamplePaths path = dynamics.paths(new PathStart(Columns.of(guess), List.of(seed.generator()), 1, false, true));
        return settle(point -> path.linearize(0, point));
    }

    private static double[] gaussNewtonStep(LocalModel model, double[] point, int[] signals) {
        double[][] slopes = Tabulate.rows(
                signals.length,
                i -> Tabulate.values(
                        model.next().length,
                        output -> model.lastingSlope(output, signals[i]) - (signals[i] == output ? 1 : 0)));
        QrProblem linearised = QrProblem.of(
                List.of(Columns.copy(slopes)),
                Tabulate.values(model.next().length, output -> point[output] - model.next()[output]));
        return linearised
                .ridged(i -> Math.sqrt(DAMPING * Vectors.squares(slopes[i])))
                .solve();
    }
}
