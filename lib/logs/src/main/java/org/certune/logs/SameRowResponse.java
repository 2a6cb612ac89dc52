package org.certune.logs;

import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.certune.core.plant.Log;
import org.certune.numerics.LeastSquares;
import org.certune.numerics.PairRegression;

/**
 * Tells whether an output answers within its input's own row, as when a logger writes the valve first and reads the
 * flow after it. The test is on b₀ in the ARX model y[k] = Σ aᵢ·y[k − i] + Σ bᵢ·u[k − i] + b₀·u[k].
 *
 * <p>A controller also ties u[k] to y[k], and taking that for the plant would give a confident model of the wrong
 * sign. So b₀ counts only if the lasting response has its sign, and the input plainly does not follow the output:
 * either it moves in steps that stand out of the noise, or it is random from row to row
 * and the response builds up, which the inverse of a P or PI law never does.
 */
record SameRowResponse(Log log, int output, int input) {
    private static final int MOST_ROWS = 10_000;

    /** A lesser share of the response after one row is the trace of an input that moves between samples, which is the emulator's to learn. */
    private static final double NOTABLE = 0.25;

    /** In a log that is known to be {@code closedLoop}, only steps count. */
    static boolean isIn(Log log, boolean closedLoop) {
        return IntStream.range(0, log.signals().outputs().size())
                .anyMatch(output -> IntStream.range(0, log.signals().inputs().size())
                        .mapToObj(input ->
                                new SameRowResponse(log, output, log.signals().ofInput(input)))
                        .anyMatch(pair -> pair.isPresent(closedLoop)));
    }

    private boolean isPresent(boolean closedLoop) {
        PairRegression forward = PairRegression.of(log.runs(), output, input, MOST_ROWS);
        if (!forward.presentMatters()) {
            return false;
        }
        double[] response = forward.stepResponse();
        double buildUp = response[response.length - 1] / response[0];
        if (Math.abs(response[0]) < NOTABLE * Math.abs(response[1])) {
            return false;
        }
        long steps = rowsWhere((run, row) -> moves(run[input], row));
        long unprompted = rowsWhere((run, row) -> moves(run[output], row) && !moves(run[input], row));
        if (unprompted > steps) {
            double jumpsOverNoise =
                    (forward.onPast().squaredError() / forward.onPresent().squaredError() - 1)
                            * forward.sums().rows()
                            / steps;
            return jumpsOverNoise > 9 && buildUp > 0.5;
        }
        return !closedLoop && buildUp > 1.2 && isRandomInput();
    }

    /** Whether the input is mostly new in each row, owes little to past outputs, and is no derivative of their noise. */
    private boolean isRandomInput() {
        PairRegression backward = PairRegression.of(log.runs(), input, output, MOST_ROWS);
        LeastSquares.Solution ownPast = backward.onOwnPast();
        double unpredicted = backward.onPast().squaredError();
        return unpredicted > 0.7 * backward.sums().solve(1).squaredError()
                && unpredicted > 0.9 * ownPast.squaredError()
                && ownPast.coefficients()[1] > -0.15;
    }

    private long rowsWhere(BiPredicate<double[][], Integer> test) {
        return log.runs().stream()
                .flatMap(run ->
                        IntStream.range(PairRegression.ORDER, run[0].length).mapToObj(row -> test.test(run, row)))
                .limit(MOST_ROWS)
                .filter(holds -> holds)
                .count();
    }

    private static boolean moves(double[] values, int row) {
        return Math.abs(values[row] - values[row - 1]) > 0;
    }
}
