package org.certune.emulator.model;

import org.certune.numerics.Columns;
import org.certune.numerics.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * What a filter has changed in the past of one member's lanes. It acts on their next values through the mean model, for which
 * the gains were made. A drawn plant of high order agrees with that model on a whole signal, but not on a past that was edited, and
 * would ring with the difference.
 */
final class Revisions {
    private final Transition mean;
    private final int order;

    /** For each lane, the change in each place of the filter's state. The present value and the load are not kept here. */
    private final double[][] changes;

    private final @Nullable EarlierValues earlier;

    /** The mean's slopes along the output's past, at each row of the history. */
    private final double[][] slopes;

    Revisions(Transition mean, double[][] slopes, @Nullable EarlierValues earlier, int lanes) {
        this.mean = mean;
        this.slopes = slopes;
        this.earlier = earlier;
        order = mean.structure().order();
        changes = new double[lanes][earlier == null ? order : earlier.size(0)];
    }

    void add(int lane, double factor, double[] state) {
        Vectors.addScaled(factor, state, changes[lane], 1, order);
        Vectors.addScaled(factor, state, changes[lane], order + 1, state.length);
    }

    /** Adds their effect to each lane's next value, and makes them a step older. {@code regressors} is {@code [regressor][lane]}. */
    void advance(int row, double[][] regressors, double[] next) {
        double[] own = slopes[Math.min(row, slopes.length - 1)];
        for (int lane = 0; lane < changes.length; lane++) {
            double[] change = changes[lane];
            for (int lag = order - 1; lag > 0; lag--) {
                next[lane] += own[lag] * change[lag];
                change[lag] = change[lag - 1];
            }
        }
        if (earlier != null && earlier.size(row) > order + 1) {
            EarlierValues.Reading reading = earlier.readAt(row, mean);
            for (int lane = 0; lane < changes.length; lane++) {
                Columns.get(regressors, lane, mean.arguments);
                next[lane] -= mean.baseline() + mean.learnt();
                reading.addToArguments(changes[lane]);
                next[lane] += mean.baseline() + mean.learnt();
            }
        }
    }
}
