package org.certune.emulator.model;

import java.util.List;
import org.certune.core.Interval;
import org.certune.core.plant.Regressor;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.series.Sensor;
import org.certune.systems.series.Series;

/** A series as one output's filter reads it, worked out once for all the passes of a fit. */
public final class LoggedRegressors {
    private final Series series;
    private final int output;
    private final boolean[] resets;
    private final double[] noiseFactors;
    private final int memory;

    final Regressor[] regressors;

    /** {@code [regressor][row]}; empty for the output's own past, which the filter estimates. */
    final double[][] values;

    /** The variance of those values where a gap was bridged or the run had not begun. */
    private final double[][] variances;

    /** The places of the output's own past among the regressors. */
    final int[] own;

    /** Whether any of a row's variances is above 0. */
    final boolean[] guessed;

    /** Where the filter's own prediction stops. */
    final Interval limits;

    /** The filter restarts from each reading that is at a limit of the output, and learns nothing from it. */
    public LoggedRegressors(Series series, int output, List<Regressor> regressors) {
        this(series, output, regressors, Interval.UNBOUNDED);
    }

    /** For a free run, which overflows at the output's limits, so that a reading there counts as any other does. */
    public static LoggedRegressors ofFreeRun(Series series, int output, List<Regressor> regressors) {
        Sensor sensor = series.summary(output).sensor();
        var unlimited = new Sensor(-Double.MAX_VALUE, Double.MAX_VALUE, sensor.resolution(), false, sensor.profile());
        return new LoggedRegressors(
                series.withSensor(output, unlimited),
                output,
                regressors,
                new Interval(sensor.floor(), sensor.ceiling()));
    }

    private LoggedRegressors(Series series, int output, List<Regressor> regressors, Interval limits) {
        this.limits = limits;
        this.series = series;
        this.output = output;
        this.regressors = regressors.toArray(Regressor[]::new);
        resets = new boolean[series.rows()];
        noiseFactors = new double[resets.length];
        values = Tabulate.rows(regressors.size(), i -> new double[rowsOf(i)]);
        variances = Tabulate.rows(regressors.size(), i -> new double[rowsOf(i)]);
        guessed = new boolean[resets.length];
        readOutput();
        for (int i = 0; i < values.length; i++) {
            read(this.regressors[i], values[i], variances[i]);
        }
        own = Tabulate.indices(values.length, i -> this.regressors[i].signal() == output);
        memory = regressors.stream()
                .filter(regressor -> regressor.signal() != output)
                .mapToInt(Regressor::lastLag)
                .max()
                .orElse(0);
    }

    private void read(Regressor regressor, double[] values, double[] variances) {
        double[] logged = series.filled(regressor.signal());
        int lag = regressor.lastLag();
        boolean shifted = series.unbroken() && regressor.width() == 1;
        for (int row = 0; row < values.length; row++) {
            if (shifted && series.age(row) >= lag) {
                values[row] = logged[row - lag];
            } else {
                values[row] = series.value(regressor, row);
                variances[row] = series.imputationVariance(regressor, row);
                guessed[row] |= variances[row] > 0;
            }
        }
    }

    private void readOutput() {
        for (int row = 0; row < resets.length; row++) {
            resets[row] = series.resets(output, row);
            noiseFactors[row] = series.nextNoiseFactor(output, row);
        }
    }

    private int rowsOf(int regressor) {
        return regressors[regressor].signal() == output ? 0 : series.rows();
    }

    public Series series() {
        return series;
    }

    public int output() {
        return output;
    }

    /** As {@link Series#resets}. */
    public boolean resets(int row) {
        return resets[row];
    }

    /** As {@link Series#informs}. */
    public boolean informs(int row) {
        return noiseFactors[row] < Double.POSITIVE_INFINITY;
    }

    /** As {@link Series#nextNoiseFactor}. */
    public double noiseFactor(int row) {
        return noiseFactors[row];
    }

    /** What the guessed values of a row add to the variance of the next value, which has these slopes along them. */
    double variance(int row, double[] slopes) {
        return Statistics.sum(
                slopes.length, i -> variances[i].length == 0 ? 0 : slopes[i] * slopes[i] * variances[i][row]);
    }

    /** Whether some regressor of this row lies before its run. */
    boolean reachesBeforeRun(int row) {
        return series.age(row) < memory;
    }

    /**
     * How far the other signals may have been from their first values before a run, as a share of their variance. It is
     * near 0 for a run that starts at rest, where to doubt them would count against every long dead time.
     *
     * @param slopes of the transition at the run's first row
     * @param increment the output's first step, if they had held those values
     */
    double unrest(int first, double[] slopes, double increment) {
        double[] effects = new double[series.signals()];
        double moved = 0;
        for (int i = 0; i < regressors.length; i++) {
            int signal = regressors[i].signal();
            double spread = series.summary(signal).spread();
            double[] logged = series.filled(signal);
            effects[signal] += signal == output ? 0 : slopes[i] * spread;
            for (int lag = 1; signal != output && lag <= regressors[i].lastLag(); lag++) {
                if (!series.continues(first + lag - 1)) {
                    break;
                }
                moved = Math.max(moved, Math.abs(logged[first + lag] - logged[first]) / spread);
            }
        }
        double effect = Vectors.dot(effects, effects, 0, effects.length);
        if (!(effect > 0)) {
            return 1;
        }
        // A variance before the run counts once for each lag. An output at rest until then shows that there was none.
        double shown = departure(first) / (effect * Math.max(1, memory));
        return Math.min(1, Math.min(moved * moved, shown) + increment * increment / effect);
    }

    /** The output's mean square distance from its first value, while some regressor lies before the run. */
    private double departure(int first) {
        double[] logged = series.filled(output);
        double squares = 0;
        int rows = 0;
        while (rows < memory && series.continues(first + rows)) {
            rows++;
            squares += Math.pow(logged[first + rows] - logged[first], 2);
        }
        return squares / Math.max(1, rows);
    }
}
