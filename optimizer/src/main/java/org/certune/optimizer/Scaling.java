package org.certune.optimizer;

import java.util.Arrays;
import org.certune.numerics.Statistics;

/**
 * An increasing map of a response onto about [0, 1]. It is linear up to a fence, and draws the values of runaway loops
 * beyond the fence close to it, so that they neither flatten the rest nor lose their order.
 */
record Scaling(double low, double fence, double width) {
    /** A value is a runaway if it is this many times the size of all those below it. */
    private static final double LEAP = 100;

    /** Or this many times the size of the best value of the opening. */
    private static final double REACH = 1e5;

    /**
     * @param values at least one is finite
     * @param opening how many of the first values are spread over the space; later ones crowd, and show no typical size
     */
    static Scaling of(double[] values, int opening) {
        double[] finite = Statistics.finite(values);
        double[] sorted = Arrays.stream(finite).sorted().toArray();
        double low = sorted[0];
        double fence = Arrays.stream(finite).limit(opening).min().orElseThrow();
        double limit = Double.POSITIVE_INFINITY;
        for (double value : sorted) {
            double size = Math.max(Math.abs(fence), fence - low);
            if (size > 0) {
                limit = Math.min(limit, REACH * size);
            }
            if (value > fence && (size == 0 || value - low <= Math.min(limit, LEAP * size))) {
                fence = value;
            }
        }
        double width = fence > low ? fence - low : Math.abs(low);
        return new Scaling(low, fence, width > 0 ? Math.min(width, Double.MAX_VALUE) : 1);
    }

    double apply(double value) {
        double beyond = Math.min(Math.max(0, value - fence) / width, Double.MAX_VALUE);
        return Math.min(value, fence) / width - low / width + Math.log1p(Math.log1p(Math.log1p(beyond)));
    }
}
