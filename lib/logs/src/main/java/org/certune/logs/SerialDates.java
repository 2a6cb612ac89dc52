package org.certune.logs;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.logs.DataOptions.DateOrder;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/**
 * A clock in days since 1900, as a spreadsheet saves dates that have lost their format. It is one if it lies between
 * 1982 and 2064 and its step is a usual sample time in seconds; none of those is a round number of days.
 */
final class SerialDates {
    private static final double[] SAMPLE_TIMES = {
        0.1, 0.2, 0.25, 0.5, 1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30, 60, 120, 180, 240, 300, 360, 600, 900, 1200, 1800,
        3600
    };

    private SerialDates() {}

    /** In seconds from the first row's midnight, if {@code days} are serial dates. */
    static Optional<TimeAxis> axis(double[] days) {
        double[] known = Statistics.finite(days);
        if (known.length < 3 || Arrays.stream(known).anyMatch(day -> day < 30_000 || day > 60_000)) {
            return Optional.empty();
        }
        // Short spans pass between gaps; long ones average the rounding out.
        OptionalDouble sampleTime = IntStream.of(1, 20, 500)
                .mapToDouble(rows -> medianStep(known, Math.min(rows, known.length / 2)) * Timestamp.DAY)
                .flatMap(step -> DoubleStream.of(SAMPLE_TIMES).filter(usual -> Math.abs(step / usual - 1) < 0.005))
                .findFirst();
        double midnight = Math.floor(known[0]);
        // Five decimals of a day are 0.86 s, which would otherwise look like an uneven clock.
        double tick = sampleTime.orElse(1) >= 1 ? 1 : 0.05;
        DoubleUnaryOperator seconds = day -> tick * Math.rint((day - midnight) * Timestamp.DAY / tick);
        return sampleTime.stream()
                .mapToObj(step -> new TimeAxis(
                        Arrays.stream(days).map(seconds).toArray(), text -> seconds.applyAsDouble(serial(text))))
                .findFirst();
    }

    private static double medianStep(double[] days, int rows) {
        return Quantiles.of(Tabulate.values(days.length - rows, row -> Math.abs(days[row + rows] - days[row]) / rows))
                .median();
    }

    private static double serial(String text) {
        if (Numerals.isNumber(text)) {
            return Numerals.parse(text, DataOptions.DecimalMark.POINT);
        }
        Optional<Timestamp> stamp =
                Timestamp.parse(text).filter(parsed -> parsed.date().matches("\\d{4}\\D.*"));
        OptionalDouble day = stamp.map(parsed -> Timestamp.day(parsed.date(), DateOrder.DAY_FIRST))
                .orElse(OptionalDouble.empty());
        InputException.require(
                day.isPresent(), "the log has dates; write one such as 2024-11-27 13:30, not " + Table.quoted(text));
        return day.getAsDouble()
                - Timestamp.SERIAL_EPOCH.toEpochDay()
                + stamp.orElseThrow().seconds() / Timestamp.DAY;
    }
}
