package org.certune.logs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.logs.DataOptions.DateOrder;
import org.certune.numerics.Tabulate;

/** Reads a log's clock: plain numbers as they are, dates and times of day as seconds. */
final class TimeColumn {
    private final Table table;
    private final List<String> columns;
    private final List<String> dates = new ArrayList<>();
    private final List<Integer> dateStarts = new ArrayList<>();
    private final double[] seconds;
    private final int[] offsets;
    private boolean orderGuessed;

    private TimeColumn(Table table, List<String> columns) {
        this.table = table;
        this.columns = columns;
        this.seconds = new double[table.rows()];
        this.offsets = new int[table.rows()];
        for (int row = 0; row < seconds.length; row++) {
            seconds[row] = readStamp(row);
        }
    }

    static TimeAxis read(Table table, List<String> columns, Optional<DateOrder> order, Progress progress) {
        if (!areStamps(table, columns)) {
            double[] numbers = table.numbers(columns.get(0));
            Optional<TimeAxis> serial = SerialDates.axis(numbers);
            serial.ifPresent(axis -> progress.note(table.file().getFileName() + ": '" + columns.get(0)
                    + "' holds a spreadsheet's serial dates, so time is in seconds"));
            return serial.orElseGet(() -> TimeAxis.ofNumbers(numbers));
        }
        TimeColumn times = new TimeColumn(table, columns);
        if (times.dates.isEmpty()) {
            return new TimeAxis(times.acrossMidnights(), times::timeOfDay);
        }
        DateOrder settled = order.orElseGet(() -> times.dateOrder(progress));
        return new TimeAxis(times.dated(settled), text -> times.moment(text, settled));
    }

    private double timeOfDay(String text) {
        Timestamp stamp = Timestamp.parse(text)
                .filter(parsed -> parsed.date().isEmpty())
                .orElseThrow(() -> new InputException(
                        "the log has times of day without dates; write one such as 13:30, not " + Table.quoted(text)));
        return universal(stamp.seconds(), stamp);
    }

    /** A time with no offset is on the log's own clock, so it takes the offset of the row that is nearest to it. */
    private double universal(double local, Timestamp stamp) {
        return local
                - stamp.offset()
                        .orElseGet(() -> IntStream.range(0, seconds.length)
                                .boxed()
                                .min(Comparator.comparingDouble(row -> Math.abs(seconds[row] + offsets[row] - local)))
                                .map(row -> offsets[row])
                                .orElse(0));
    }

    /** Seconds from the midnight of the first row's date. */
    private double moment(String text, DateOrder order) {
        InputException.require(
                !orderGuessed,
                "day and month are ambiguous in the log; set data.dateOrder to day-first or month-first");
        Timestamp stamp = Timestamp.parse(text)
                .filter(parsed -> !parsed.date().isEmpty()
                        && Timestamp.day(parsed.date(), order).isPresent())
                .orElseThrow(() -> new InputException(
                        "the log has dates; write one such as 2024-11-27 13:30, not " + Table.quoted(text)));
        double days = Timestamp.day(stamp.date(), order).orElseThrow()
                - Timestamp.day(dates.get(0), order).orElseThrow();
        return universal(days * Timestamp.DAY + stamp.seconds(), stamp);
    }

    static boolean areStamps(Table table, List<String> columns) {
        return columns.size() == 2
                || IntStream.range(0, Math.min(table.rows(), TableFile.HEAD_ROWS))
                        .mapToObj(row -> table.text(columns.get(0), row))
                        .anyMatch(cell -> !Numerals.isNumber(cell)
                                && Timestamp.parse(cell).isPresent());
    }

    private double readStamp(int row) {
        String first = table.text(columns.get(0), row);
        String last = table.text(columns.get(columns.size() - 1), row);
        if (Numerals.isMissing(first) || Numerals.isMissing(last) || first.equals(columns.get(0))) {
            return Double.NaN;
        }
        String text = columns.size() == 1 ? first : first.contains(":") ? last + " " + first : first + " " + last;
        Timestamp stamp = Timestamp.parse(text).orElseThrow(() -> notATime(row, text));
        String current = dates.isEmpty() ? "" : dates.get(dates.size() - 1);
        if (!stamp.date().equals(current)) {
            if (stamp.date().isEmpty()) {
                throw notATime(row, text);
            }
            dates.add(stamp.date());
            dateStarts.add(row);
        }
        offsets[row] = stamp.offset().orElse(0);
        return stamp.seconds() - offsets[row];
    }

    private InputException notATime(int row, String text) {
        return table.fault(
                columns.get(0), row, Table.quoted(text) + " is not a date and time such as 2024-11-27 23:59:00");
    }

    /** With no dates, a jump of nearly a day is midnight. */
    private double[] acrossMidnights() {
        double previous = Double.NaN;
        double shift = 0;
        for (int row = 0; row < seconds.length; row++) {
            if (!Double.isNaN(seconds[row])) {
                double jump = seconds[row] - previous;
                if (Math.abs(jump) >= 0.75 * Timestamp.DAY && Math.abs(jump) < Timestamp.DAY) {
                    shift -= Math.copySign(Timestamp.DAY, jump);
                }
                previous = seconds[row];
                seconds[row] += shift;
            }
        }
        return seconds;
    }

    private DateOrder dateOrder(Progress progress) {
        double[] dayFirst = days(DateOrder.DAY_FIRST);
        double[] monthFirst = days(DateOrder.MONTH_FIRST);
        int validDayFirst = validDates(dayFirst);
        int validMonthFirst = validDates(monthFirst);
        if (validDayFirst < dates.size() || validMonthFirst < dates.size() || Arrays.equals(dayFirst, monthFirst)) {
            return validDayFirst >= validMonthFirst ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
        }
        for (int date = 1; date < dates.size(); date++) {
            if (dayFirst[date] - dayFirst[0] != monthFirst[date] - monthFirst[0]) {
                throw table.fault(
                        columns.get(0),
                        dateStarts.get(date),
                        "day and month are ambiguous in " + Table.quoted(dates.get(date))
                                + "; set data.dateOrder to day-first or month-first");
            }
        }
        progress.note(table.file().getFileName() + ": day and month are ambiguous in " + Table.quoted(dates.get(0))
                + ", but the times between rows are the same either way");
        orderGuessed = true;
        return DateOrder.DAY_FIRST;
    }

    private double[] days(DateOrder order) {
        return Tabulate.values(dates, date -> Timestamp.day(date, order).orElse(Double.NaN));
    }

    private static int validDates(double[] days) {
        return (int) Arrays.stream(days).takeWhile(Double::isFinite).count();
    }

    private double[] dated(DateOrder order) {
        double[] days = days(order);
        for (int date = 0; date < days.length; date++) {
            if (Double.isNaN(days[date])) {
                throw table.fault(
                        columns.get(0),
                        dateStarts.get(date),
                        Table.quoted(dates.get(date))
                                + " is not a date, or has day and month in another order than the rest");
            }
            int end = date + 1 < days.length ? dateStarts.get(date + 1) : seconds.length;
            for (int row = dateStarts.get(date); row < end; row++) {
                seconds[row] += (days[date] - days[0]) * Timestamp.DAY;
            }
        }
        return seconds;
    }
}
