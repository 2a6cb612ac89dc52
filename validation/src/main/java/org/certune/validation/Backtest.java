package org.certune.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.plant.Band;
import org.certune.core.plant.Log;
import org.certune.core.plant.Predictor;
import org.certune.core.plant.Signals;
import org.certune.core.plant.Validation;
import org.certune.numerics.Span;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/**
 * Predicts the rows [from, to) of a series, in windows that each start from the measurements before them.
 *
 * @param leadIn how many rows at the start of a run are only history; a short run gives a quarter of its rows
 * @param leastHistory how many rows of history the regressors need; a short run gives up to half
 * @param mostWindows beyond this many, windows are taken at even intervals
 */
public record Backtest(Series series, int from, int to, int leadIn, int leastHistory, int mostWindows) {
    private static final Seed SEED = new Seed(0).derive("backtest");
    /** Windows shorter than this are many, and each needs fewer members. */
    private static final int SHORT = 20;

    /** One less than a multiple of 20, as a {@link Forecaster} needs. */
    private static final int MEMBERS = 139;

    private static final int FEW_MEMBERS = 39;

    /** The rows at the start of each run of a whole record that are only history. */
    public static final int RECORD_HISTORY = 50;

    private static final int RECORD_WINDOWS = 500;

    public enum Kind {
        ONE_STEP,
        FREE,
        /** Free runs of a small ensemble, enough to show how wide the band is. */
        ROUGH,
        /** Free runs of one plant without noise, to compare models that have no uncertainty. */
        SINGLE
    }

    /** For each output, how a plant predicts another record. The first rows of each run are history, and the rest runs free. */
    public static List<Validation> ofRecord(Predictor plant, Log record, int horizon) {
        Series series = Series.of(record);
        Backtest whole = new Backtest(
                series, 0, series.rows(), RECORD_HISTORY, Math.min(RECORD_HISTORY, plant.memory()), RECORD_WINDOWS);
        return validations(
                plant.signals(),
                series,
                whole.predict(plant, horizon, Kind.ONE_STEP),
                whole.predict(plant, horizon, Kind.FREE),
                whole.longest(horizon));
    }

    public static List<Validation> validations(
            Signals signals, Series series, List<Predictions> oneStep, List<Predictions> free, int horizon) {
        return Tabulate.list(
                free.size(),
                j -> new Validation(
                        signals.outputs().get(j),
                        oneStep.get(j).score(),
                        free.get(j).score(),
                        free.get(j).relativeError(series.summary(j).mean()),
                        horizon,
                        free.get(j).measured(),
                        free.get(j).band()));
    }

    /** The most steps in one free run. */
    public int longest(int horizon) {
        return windows(horizon).stream().mapToInt(Span::length).max().orElse(0);
    }

    /** For each output, free runs of at most {@code horizon} steps, or one-step predictions of the same rows. */
    public List<Predictions> predict(Predictor plant, int horizon, Kind kind) {
        List<List<Predictions>> windows = windows(horizon).stream()
                .map(window -> predict(plant, window, kind))
                .filter(outputs -> !outputs.isEmpty())
                .toList();
        return byOutput(windows, plant.signals().outputs().size());
    }

    /** Joins the predictions of several stretches. */
    public static List<Predictions> byOutput(List<List<Predictions>> parts, int outputs) {
        return Tabulate.list(
                outputs,
                j -> Predictions.join(parts.stream().map(part -> part.get(j)).toList()));
    }

    private List<Span> windows(int horizon) {
        List<Span> all = new ArrayList<>();
        for (Span run : series.spans()) {
            int history = Math.max(Math.min(leadIn, run.length() / 4), Math.min(leastHistory, (run.length() + 1) / 2));
            all.addAll(new Span(Math.max(from, run.from() + history), Math.min(run.to(), to)).pieces(horizon));
        }
        int count = Math.min(mostWindows, all.size());
        return Tabulate.list(count, i -> all.get((int) ((long) i * all.size() / count)));
    }

    private List<Predictions> predict(Predictor plant, Span window, Kind kind) {
        int lanes = kind == Kind.FREE && window.length() >= SHORT ? MEMBERS : FEW_MEMBERS;
        Forecaster forecaster = new Forecaster(plant, kind == Kind.SINGLE ? 1 : lanes);
        Series known = series.slice(window.from() - Math.min(series.age(window.from()), plant.reach()), window.to());
        int history = known.rows() - window.length();
        if (history < 1) {
            return List.of();
        }
        double[][] record = record(known, plant.signals());
        List<Band> bands =
                forecaster.predict(record, kind == Kind.ONE_STEP ? known.rows() : history, SEED.derive(window.from()));
        return Tabulate.list(bands.size(), j -> compare(bands.get(j), known, j, history));
    }

    /** One run as a plant follows it: the outputs as they were read, and the rest with their gaps filled. */
    static double[][] record(Series run, Signals signals) {
        return Tabulate.rows(signals.count(), s -> s < signals.outputs().size() ? run.measured(s) : run.filled(s));
    }

    private static Predictions compare(Band band, Series known, int output, int history) {
        double[] readings = known.measured(output);
        double[] held = Tabulate.filled(readings.length, known.filled(output)[history - 1]);
        int[] rows = IntStream.range(history, readings.length)
                .filter(row -> Double.isFinite(readings[row]))
                .toArray();
        return new Predictions(readings, band, held).rows(rows);
    }
}
