package org.certune.systems.series;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.certune.core.plant.Log;
import org.certune.core.plant.Regressor;
import org.certune.numerics.Columns;
import org.certune.numerics.Span;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/**
 * A log as the filters read it: runs laid end to end, with short gaps bridged. Each run starts on a complete row. It
 * is immutable, and its parts keep the whole's summaries, so that fits to them share coordinates.
 */
public final class Series {
    /** As logged, with NaN where a value is missing, {@code [signal][row]}. */
    private final double[][] measured;
    /** With gaps interpolated. */
    private final double[][] filled;
    /** The variance of the error of that interpolation. */
    private final double[][] imputationVariance;
    /** Rows since the run began. */
    private final int[] age;

    private final List<Summary> summaries;
    private final boolean unbroken;

    /** A signal's mean, its standard deviation (1 if it never moves), and the typical size of its change in a step. */
    public record Summary(double mean, double spread, double step, Sensor sensor) {}

    private Series(
            double[][] measured, double[][] filled, double[][] imputationVariance, int[] age, List<Summary> summaries) {
        this.measured = measured;
        this.filled = filled;
        this.imputationVariance = imputationVariance;
        this.age = age;
        this.summaries = summaries;
        unbroken = Arrays.stream(imputationVariance)
                .flatMapToDouble(Arrays::stream)
                .allMatch(variance -> variance == 0);
    }

    /** Joins a log's runs. */
    public static Series of(Log log) {
        return of(log.runs(), log.signals().count());
    }

    /** Joins runs of {@code [signal][row]}. */
    public static Series of(List<double[][]> runs, int signals) {
        return of(runs, summaries(runs, signals));
    }

    /** Each signal's summary over these runs. */
    public static List<Summary> summaries(List<double[][]> runs, int signals) {
        int[] age = ages(runs);
        return Arrays.stream(joined(runs, signals))
                .map(values -> summarise(values, age))
                .toList();
    }

    /** Joins runs that are to be read as another series of the same plant was, whose summaries are given. */
    public static Series of(List<double[][]> runs, List<Summary> summaries) {
        return of(runs, summaries, 0);
    }

    /** The same, where the first {@code filtered} signals are outputs whose filters run on through an outage of the sensor. */
    public static Series of(List<double[][]> runs, List<Summary> summaries, int filtered) {
        int[] age = ages(runs);
        double[][] measured = joined(runs, summaries.size());
        List<Bridged> bridged =
                Tabulate.list(measured.length, s -> Bridged.of(measured[s], age, summaries.get(s), s < filtered));
        Series whole = new Series(
                measured,
                Tabulate.rows(bridged, Bridged::values),
                Tabulate.rows(bridged, Bridged::variances),
                age,
                summaries);
        return whole.keeping(row -> Arrays.stream(whole.filled).allMatch(values -> Double.isFinite(values[row])));
    }

    private static int[] ages(List<double[][]> runs) {
        return runs.stream()
                .flatMapToInt(run -> IntStream.range(0, run[0].length))
                .toArray();
    }

    private static double[][] joined(List<double[][]> runs, int signals) {
        return Tabulate.rows(signals, s -> Tabulate.joined(runs, run -> run[s]));
    }

    private static Summary summarise(double[] values, int[] age) {
        double[] squares = new double[values.length];
        double last = Double.NaN;
        for (int row = 0; row < values.length; row++) {
            squares[row] = age[row] > 0 ? (values[row] - last) * (values[row] - last) : Double.NaN;
            last = age[row] == 0 || Double.isFinite(values[row]) ? values[row] : last;
        }
        double step = Math.sqrt(Columns.mean(squares));
        return new Summary(Columns.mean(values), Columns.spread(values, 1), step, Sensor.of(values, step));
    }

    /** The chosen rows. Each break starts a new run, which waits for a complete row. */
    public Series keeping(IntPredicate chosen) {
        return keeping(0, rows(), chosen);
    }

    /** The rows in [from, to), from the first complete one. */
    public Series slice(int from, int to) {
        return keeping(from, to, row -> true);
    }

    private Series keeping(int from, int to, IntPredicate chosen) {
        int[] rows = new int[to - from];
        int[] ages = new int[to - from];
        int count = 0;
        for (int row = from; row < to; row++) {
            boolean follows = count > 0 && rows[count - 1] == row - 1 && age[row] > 0;
            if (chosen.test(row) && (follows || complete(row))) {
                ages[count] = follows ? ages[count - 1] + 1 : 0;
                rows[count++] = row;
            }
        }
        int[] kept = Arrays.copyOf(rows, count);
        return new Series(
                Columns.select(measured, kept),
                Columns.select(filled, kept),
                Columns.select(imputationVariance, kept),
                Arrays.copyOf(ages, count),
                summaries);
    }

    /** The same rows, with only every {@code stride}-th reading of one output in each run. */
    public Series thinned(int output, int stride) {
        return stride == 1 ? this : withoutReadings(output, row -> age[row] % stride != 0);
    }

    /** The same rows without these readings of one output, but for those that its filter starts from. */
    public Series withoutReadings(int output, IntPredicate dropped) {
        double[][] fewer = measured.clone();
        fewer[output] = Tabulate.values(
                rows(), row -> !dropped.test(row) || resets(output, row) ? measured[output][row] : Double.NaN);
        return new Series(fewer, filled, imputationVariance, age, summaries);
    }

    /** The same rows with other values of one signal, which are missing where the old ones were, and a new summary. */
    public Series replaced(int signal, double[] values) {
        double[][] newFilled = filled.clone();
        double[][] newMeasured = measured.clone();
        newFilled[signal] = values;
        newMeasured[signal] = Tabulate.values(
                values.length, row -> Double.isFinite(measured[signal][row]) ? values[row] : Double.NaN);
        List<Summary> changed = new ArrayList<>(summaries);
        changed.set(signal, summarise(newMeasured[signal], age));
        return new Series(newMeasured, newFilled, imputationVariance, age, List.copyOf(changed));
    }

    /** The same rows, as read by another sensor. */
    public Series withSensor(int output, Sensor sensor) {
        List<Summary> changed = new ArrayList<>(summaries);
        Summary old = summary(output);
        changed.set(output, new Summary(old.mean(), old.spread(), old.step(), sensor));
        return new Series(measured, filled, imputationVariance, age, List.copyOf(changed));
    }

    /** About {@code limit} rows at most, from the stretches in which the signals move most. */
    public Series mostActive(int limit) {
        return rows() <= limit ? this : keeping(ActiveRows.of(this, limit));
    }

    /** Each run as it was logged, {@code [signal][row]}. */
    public List<double[][]> runs() {
        return Tabulate.list(spans(), run -> Columns.slice(measured, run.from(), run.to()));
    }

    /** The rows of each run. */
    public List<Span> spans() {
        return IntStream.range(0, rows())
                .filter(row -> !continues(row))
                .mapToObj(last -> new Span(last - age[last], last + 1))
                .toList();
    }

    public int rows() {
        return age.length;
    }

    public int signals() {
        return measured.length;
    }

    public Summary summary(int signal) {
        return summaries.get(signal);
    }

    public double[] means() {
        return Tabulate.values(summaries, Summary::mean);
    }

    /** How many rows of the same run come before this one. */
    public int age(int row) {
        return age[row];
    }

    /** Whether the next row belongs to the same run. */
    public boolean continues(int row) {
        return row + 1 < age.length && age[row + 1] > 0;
    }

    /** Whether an output's filter starts afresh from this row's reading: at the start of a run, or at a limit. */
    public boolean resets(int output, int row) {
        return age[row] == 0 || summary(output).sensor().saturated(measured[output][row]);
    }

    /** Whether the next row's reading tells anything of the step from this one. */
    public boolean informs(int output, int row) {
        return continues(row) && Double.isFinite(measured[output][row + 1]) && !resets(output, row + 1);
    }

    /** The factor on the sensor's noise in the next row's reading; infinite where that reading tells nothing. */
    public double nextNoiseFactor(int output, int row) {
        return informs(output, row)
                ? summary(output).sensor().noiseFactor(measured[output][row + 1])
                : Double.POSITIVE_INFINITY;
    }

    /** Whether gaps are the rule in a signal, as where a historian kept only the readings that changed its trend. */
    public boolean sparse(int signal) {
        return Bridged.isSparse(measured[signal]);
    }

    public boolean complete(int row) {
        for (double[] values : measured) {
            if (!Double.isFinite(values[row])) {
                return false;
            }
        }
        return true;
    }

    /** How many complete rows have an earlier row in their run. */
    public int samples() {
        return Statistics.count(rows(), row -> age[row] > 0 && complete(row));
    }

    public int longestRun() {
        return Arrays.stream(age).max().orElse(-1) + 1;
    }

    /** The logged values, with NaN for those missing. The caller leaves them unchanged. */
    public double[] measured(int signal) {
        return measured[signal];
    }

    /** The values with gaps bridged. The caller leaves them unchanged. */
    public double[] filled(int signal) {
        return filled[signal];
    }

    /** Whether no gap was bridged. */
    public boolean unbroken() {
        return unbroken;
    }

    /** A regressor's value. Before its run a signal is taken to have held its first value. */
    public double value(Regressor regressor, int row) {
        double sum = 0;
        for (int lag = regressor.firstLag(); lag <= regressor.lastLag(); lag++) {
            sum += filled[regressor.signal()][row - Math.min(lag, age[row])];
        }
        return regressor.width() == 1 ? sum : sum / regressor.width();
    }

    /** The variance of the error of {@link #value}. The guess before a run is repeated, so its errors add up. */
    public double imputationVariance(Regressor regressor, int row) {
        if (unbroken && age[row] >= regressor.lastLag()) {
            return 0;
        }
        double sum = 0;
        for (int lag = regressor.firstLag(); lag <= regressor.lastLag(); lag++) {
            double spread = summary(regressor.signal()).spread();
            sum += lag > age[row]
                    ? regressor.lastLag() * spread * spread
                    : imputationVariance[regressor.signal()][row - lag];
        }
        return sum / regressor.width();
    }
}
