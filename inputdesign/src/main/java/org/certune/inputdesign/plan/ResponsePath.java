package org.certune.inputdesign.plan;

import java.util.Arrays;
import java.util.List;
import org.certune.core.Interval;
import org.certune.numerics.Vectors;

/**
 * One signal's response to a test that is built hold by hold: the mean, each component of the plants' spread,
 * and then each {@link SlopeSpread}.
 */
final class ResponsePath {
    /** The band that must fit the limits, in standard deviations. A path leaves it about once in thirty. */
    static final double BAND = 2.8;

    private final TestScore.Watched signal;
    private final List<double[][][]> steps;
    private final List<SlopeSpread> slopes;
    private final TimeGrid grid;
    private final double[][] paths;
    /** The response to the proposed hold, from the point {@link #start} on. */
    private final double[][] pulses;

    private int start;

    /**
     * @param steps {@code [channel][signal][point]} of the mean step response, and then of each component
     * @param informs whether the components are wanted even without a limit to keep
     */
    ResponsePath(
            TestScore.Watched signal,
            List<double[][][]> steps,
            List<SlopeSpread> slopes,
            boolean informs,
            TimeGrid grid) {
        this.signal = signal;
        this.steps = steps;
        this.slopes = slopes;
        this.grid = grid;
        paths = new double[informs || !signal.limits().equals(Interval.UNBOUNDED) ? steps.size() + slopes.size() : 1]
                [grid.points()];
        pulses = new double[paths.length][grid.points()];
    }

    double[][] paths() {
        return paths;
    }

    /** The largest share, up to 1, of these departures over one hold that keeps the band within the limits from then on. */
    double propose(double[] levels, int hold) {
        start = hold * grid.hold() / grid.block();
        int length = hold == grid.holds() - 1 ? grid.loggedPoints() - start : grid.hold() / grid.block();
        int count = grid.points() - start;
        double[] squares = new double[count];
        double[] products = new double[count];
        double[] pulseSquares = new double[count];
        for (int k = 0; k < paths.length; k++) {
            double[] pulse = pulses[k];
            stepResponse(k, levels, pulse, count);
            for (int t = count - 1; t >= length; t--) {
                pulse[t] -= pulse[t - length];
            }
            for (int t = 0; k > 0 && t < count; t++) {
                double before = paths[k][start + t];
                squares[t] += before * before;
                products[t] += before * pulse[t];
                pulseSquares[t] += pulse[t] * pulse[t];
            }
        }
        double share = 1;
        for (int t = 0; t < count && paths.length > 1; t++) {
            share = Math.min(share, largestShare(t, 1, squares[t], products[t], pulseSquares[t]));
            share = Math.min(share, largestShare(t, -1, squares[t], products[t], pulseSquares[t]));
        }
        return share;
    }

    private void stepResponse(int path, double[] levels, double[] response, int count) {
        Arrays.fill(response, 0, count, 0);
        if (path < steps.size()) {
            for (int c = 0; c < levels.length; c++) {
                Vectors.addScaled(levels[c], steps.get(path)[c][signal.signal()], response, 0, count);
            }
        } else {
            SlopeSpread slope = slopes.get(path - steps.size());
            Vectors.addScaled(
                    slope.felt(levels, signal.signal()),
                    steps.get(0)[slope.channel()][signal.signal()],
                    response,
                    0,
                    count);
        }
    }

    /**
     * The first α ≥ 0 with m + α·p + z·√(n² + s + 2α·r + α²·q) = room on one side, for the mean m, the pulse p and the
     * noise n. Squared, that is aα² − 2bα + c = 0.
     */
    private double largestShare(int t, int side, double s, double r, double q) {
        double room = side
                * ((side > 0 ? signal.limits().high() : signal.limits().low())
                        - signal.noise().centre()[start + t]);
        if (!(room > 0 && Double.isFinite(room))) {
            return 1;
        }
        // Noise may take up most of the room but not all, so that signals can still be compared.
        double noise = Math.min(BAND * signal.noise().spread()[start + t], 0.95 * room);
        double left = room - side * paths[0][start + t];
        double p = side * pulses[0][t];
        double a = p * p - BAND * BAND * q;
        double b = left * p + BAND * BAND * r;
        double c = Math.max(0, left * left - noise * noise - BAND * BAND * s);
        if (c - 2 * b + a >= 0 && p <= left) {
            return 1;
        }
        double divisor = b + Math.sqrt(Math.max(0, b * b - a * c));
        return divisor > 0 ? c / divisor : 0;
    }

    /** Adds this share of the proposed hold. */
    void accept(double share) {
        for (int k = 0; k < paths.length; k++) {
            for (int t = start; t < grid.points(); t++) {
                paths[k][t] += share * pulses[k][t - start];
            }
        }
    }
}
