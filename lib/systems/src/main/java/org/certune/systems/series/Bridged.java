package org.certune.systems.series;

/**
 * One signal with its short gaps interpolated. Longer ones stay NaN.
 *
 * @param variances those of the interpolation's errors
 */
record Bridged(double[] values, double[] variances) {
    /** The longest gap that is bridged. */
    private static final int LONGEST = 10;

    /** The same for an output that a filter follows from the inputs. After longer, the plant may have been shut down. */
    private static final int LONGEST_IF_FILTERED = 100;

    /** The same for a signal whose gaps are the rule. */
    private static final int LONGEST_IF_SPARSE = 300;

    private static final int FEWEST_GAPS = 8;

    /** No gap is bridged across the start of a run, where the {@code age} is 0. */
    static Bridged of(double[] measured, int[] age, Series.Summary summary, boolean filtered) {
        double[] values = measured.clone();
        double[] variances = new double[values.length];
        int interpolated = isSparse(measured) ? LONGEST_IF_SPARSE : LONGEST;
        int longest = Math.max(interpolated, filtered ? LONGEST_IF_FILTERED : 0);
        int last = -1;
        for (int row = 0; row < values.length; row++) {
            if (Double.isFinite(values[row])) {
                int span = row - last;
                if (span <= longest + 1 && span <= age[row]) {
                    double jump = values[row] - values[last];
                    double errorSd = span <= interpolated + 1 ? summary.step() : summary.spread();
                    for (int gap = last + 1; gap < row; gap++) {
                        values[gap] = values[last] + jump * (gap - last) / span;
                        variances[gap] = jump * jump / 4 + errorSd * errorSd;
                    }
                }
                last = row;
            }
        }
        return new Bridged(values, variances);
    }

    static boolean isSparse(double[] values) {
        int known = 0;
        int gaps = 0;
        for (int row = 1; row < values.length; row++) {
            known += Double.isFinite(values[row]) ? 1 : 0;
            gaps += Double.isFinite(values[row]) && !Double.isFinite(values[row - 1]) ? 1 : 0;
        }
        return gaps >= FEWEST_GAPS && 2 * gaps > known;
    }
}
