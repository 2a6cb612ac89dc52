package org.certune.emulator.model;

import java.util.Arrays;
import java.util.List;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Sensor;
import org.certune.systems.series.Series;
import org.jspecify.annotations.Nullable;

/**
 * The least and the greatest logged value of each signal, and each output's sensor.
 *
 * @param summaries of the log, by which any history is read; format 1 has none
 */
public record DataRange(
        double[] low,
        double[] high,
        List<Sensor> sensors,
        @Nullable List<Series.Summary> summaries) {
    public static DataRange of(Series series, int outputs) {
        return new DataRange(
                Tabulate.values(
                        series.signals(),
                        s -> Arrays.stream(series.filled(s)).min().orElse(0)),
                Tabulate.values(
                        series.signals(),
                        s -> Arrays.stream(series.filled(s)).max().orElse(0)),
                Tabulate.list(outputs, s -> series.summary(s).sensor()),
                Tabulate.list(series.signals(), series::summary));
    }

    /** The value at this share of a signal's range. */
    double at(int signal, double share) {
        return low[signal] + share * (high[signal] - low[signal]);
    }

    /** One run of the same plant, {@code [signal][row]}. */
    Series read(double[][] run) {
        List<double[][]> runs = List.<double[][]>of(run);
        return Series.of(runs, summaries == null ? Series.summaries(runs, run.length) : summaries, sensors.size());
    }
}
