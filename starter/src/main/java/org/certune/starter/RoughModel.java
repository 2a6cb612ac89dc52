package org.certune.starter;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.plant.Log;
import org.certune.numerics.LeastSquares;

/**
 * Two lags and a dead time between an input and an output, which settles at gain·u + offset. An integrator is a very
 * long lag. It only sets the scale of a starter study; the emulator knows nothing of it. Times are in rows.
 *
 * @param error the root mean square of its free-run errors
 */
record RoughModel(double gain, double offset, double lag, double secondLag, int deadTime, double error) {
    private static final int MOST_ROWS = 30_000;

    /**
     * Empty where the input never moves. A log is taken to begin at rest unless that fits far worse, for a step in its
     * first rows could not be told from a free start.
     *
     * @param sign of the gain, where a controller that held the loop shows it; otherwise 0
     */
    static Optional<RoughModel> fit(Log log, int output, int input, double sign) {
        Optional<RoughModel> free = fit(log, new ResponseFit(log.runs(), output, input, false, sign));
        return fit(log, new ResponseFit(log.runs(), output, input, true, sign))
                .filter(atRest -> log.runs().size() == 1
                        && free.filter(other -> other.error < 0.8 * atRest.error)
                                .isEmpty())
                .or(() -> free)
                .filter(model -> log.moves(input));
    }

    /** The best of a coarse grid, refined by a compass search. */
    private static Optional<RoughModel> fit(Log log, ResponseFit fitter) {
        int longest = Math.min(MOST_ROWS, log.longestRun());
        double longestLag = 30.0 * longest;
        Optional<RoughModel> best = DoubleStream.iterate(0.3, lag -> lag < longestLag, lag -> 2.5 * lag)
                .boxed()
                .flatMap(lag -> IntStream.iterate(
                                0, delay -> delay <= Math.min(2000, longest / 4), delay -> (int) (1.6 * delay) + 1)
                        .mapToObj(delay -> fitter.fit(lag, 0, delay)))
                .filter(model -> Double.isFinite(model.error) && model.gain != 0)
                .min(Comparator.comparingDouble(RoughModel::error));
        return best.map(model -> fitter.refine(model, longestLag));
    }

    /** The dead time that a PI controller sees, by Skogestad's half rule, with half a row for holding the input. */
    double effectiveDeadTime() {
        return deadTime + secondLag / 2 + 0.5;
    }

    private record ResponseFit(List<double[][]> runs, int output, int input, boolean atRest, double sign) {
        RoughModel refine(RoughModel start, double longestLag) {
            RoughModel best = start;
            double stride = 0.5;
            for (int round = 0; round < 80 && stride > 0.01; round++) {
                RoughModel at = best;
                double factor = 1 + stride;
                int shift = (int) Math.ceil(stride * at.effectiveDeadTime() / 2);
                // The second lag trades against the first and against the dead time, so those move together too.
                best = Stream.of(1, -1)
                        .flatMap(way -> Stream.of(
                                fit(Math.min(longestLag, at.lag * Math.pow(factor, way)), at.secondLag, at.deadTime),
                                fit(at.lag, at.secondLag, at.deadTime + way * shift),
                                fit(at.lag, at.secondLag + way * (factor - 1) * shift, at.deadTime),
                                fit(at.lag, at.secondLag + way * shift, at.deadTime - way * shift),
                                fit(at.lag - way * shift, at.secondLag + 2 * way * shift, at.deadTime - way * shift)))
                        .reduce(at, (one, other) -> other.error < one.error ? other : one);
                stride /= best.error < 0.999 * at.error ? 1 : 2;
            }
            return best;
        }

        /**
         * Least squares on y[k] − y[0] = gain·(u − u[0] through the lags) + (the error in y[0]) + c·(1 − aᵏ), where c is
         * 0 at rest. Both sides lose their running mean, so that a drifting load is not taken for the plant.
         */
        RoughModel fit(double lag, double secondLag, int deadTime) {
            if (deadTime < 0 || secondLag < 0 || secondLag > lag) {
                return new RoughModel(0, 0, lag, secondLag, deadTime, Double.NaN);
            }
            double pole = Math.exp(-1 / lag);
            double secondPole = secondLag > 0 ? Math.exp(-1 / secondLag) : 0;
            LeastSquares fit = new LeastSquares(3);
            double[] drift = new double[4];
            double firstOutput = Double.NaN;
            double firstInput = Double.NaN;
            for (double[][] run : runs) {
                double[] y = run[output];
                double[] u = run[input];
                double inner = Double.NaN;
                double lagged = 0;
                double start = 0;
                double decay = 1;
                double memory = Math.max(30, Math.min(MOST_ROWS, y.length) / 6.0);
                for (int k = 0; k < y.length && fit.rows() < MOST_ROWS; k++) {
                    double applied = u[Math.max(0, k - 1 - deadTime)];
                    if (Double.isNaN(inner + applied + start)) {
                        firstOutput = Double.isNaN(firstOutput + firstInput) ? y[k] : firstOutput;
                        firstInput = Double.isNaN(firstInput) ? applied : firstInput;
                        inner = applied - firstInput;
                        start = y[k] - firstOutput;
                        lagged = 0;
                        decay = 1;
                        Arrays.fill(drift, 0);
                        continue;
                    }
                    inner = secondPole * inner + (1 - secondPole) * (applied - firstInput);
                    lagged = pole * lagged + (1 - pole) * inner;
                    decay *= pole;
                    if (!Double.isNaN(y[k])) {
                        double[] terms = {lagged, 1, 1 - decay, y[k] - firstOutput - decay * start};
                        for (int term = 0; term < terms.length; term++) {
                            drift[term] += (terms[term] - drift[term]) / memory;
                            terms[term] -= drift[term];
                        }
                        fit.add(terms, terms[3]);
                    }
                }
            }
            LeastSquares.Solution solution = fit.solve(atRest ? 2 : 3);
            double[] coefficients = Arrays.copyOf(solution.coefficients(), 3);
            double gain = coefficients[0];
            double offset = firstOutput + coefficients[1] + coefficients[2] - gain * firstInput;
            double error = gain * sign < 0 ? Double.NaN : Math.sqrt(solution.squaredError() / fit.rows());
            return new RoughModel(gain, offset, lag, secondLag, deadTime, error);
        }
    }
}
