package org.certune.starter;

import static org.certune.starter.Vocabulary.CLOCK;
import static org.certune.starter.Vocabulary.COUNTER;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.logs.ColumnProfile;
import org.certune.logs.ColumnProfile.CellKind;
import org.certune.logs.DataOptions.TagColumns;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/**
 * The columns of a log that say when and in which experiment a row was taken, set apart from its signals.
 *
 * @param columns all the others, or the tags of an export with one value to a line, with the oldest row first
 * @param heldOut the column of a test record that stands beside a signal's own
 */
record LogStructure(
        List<ColumnProfile> time,
        Optional<ColumnProfile> run,
        Optional<Double> sampleTime,
        Optional<TagColumns> tags,
        List<ColumnProfile> columns,
        Map<ColumnProfile, ColumnProfile> heldOut) {
    private static final Pattern TEST = Pattern.compile("(?i)val(idation)?|test");
    private static final int MOST_TAGS = 200;
    /** The tags are compared over this many moments. */
    private static final int MOST_MOMENTS = 20_000;

    static LogStructure of(List<ColumnProfile> written, RoleHints hints) {
        List<ColumnProfile> time =
                hints.time().isEmpty() ? clock(written, hints) : RoleHints.find(hints.time(), written);
        List<ColumnProfile> rest = written.stream()
                .filter(column -> !time.contains(column) && (hints.name(column) || !isCounter(column)))
                .filter(column -> column.kind() == CellKind.NUMBERS || column.kind() == CellKind.TEXT)
                .toList();
        Optional<LogStructure> export = time.isEmpty() ? Optional.empty() : ofTags(time, rest);
        if (export.isPresent()) {
            return export.get();
        }
        Optional<ColumnProfile> run = rest.stream()
                .filter(column -> Vocabulary.RUN.names(column)
                        && !hints.name(column)
                        && runs(column) <= column.cells().size() / 2)
                .filter(column -> Stream.of(Vocabulary.SENSOR, Vocabulary.ACTUATOR, Vocabulary.CLOCK)
                        .noneMatch(words -> words.names(column)))
                .findFirst();
        Optional<ColumnProfile> step = rest.stream()
                .filter(column ->
                        Vocabulary.SAMPLE_TIME.names(column) && Behaviour.range(column) == 0 && column.values()[0] > 0)
                .findFirst();
        Map<ColumnProfile, ColumnProfile> heldOut = testRecord(rest);
        boolean newestFirst = !time.isEmpty() && Behaviour.direction(time.get(time.size() - 1)) < 0;
        int rows = written.get(0).cells().size();
        int[] order = IntStream.range(0, rows)
                .map(row -> newestFirst ? rows - 1 - row : row)
                .toArray();
        return new LogStructure(
                time,
                run,
                step.filter(column -> time.isEmpty()).map(column -> column.values()[0]),
                Optional.empty(),
                rest.stream()
                        .filter(column -> !run.equals(Optional.of(column)) && !step.equals(Optional.of(column)))
                        .filter(column -> hints.name(column) || !heldOut.containsValue(column))
                        .map(column -> column.select(column.heading(), column.reference(), order))
                        .toList(),
                heldOut);
    }

    private static long runs(ColumnProfile column) {
        return IntStream.range(1, column.cells().size())
                .filter(row -> !column.cells().get(row).isEmpty()
                        && !column.cells().get(row).equals(column.cells().get(row - 1)))
                .count();
    }

    /** Dates and times; or else numbers that tick, of which one that is called a clock comes first and a row's number last. */
    private static List<ColumnProfile> clock(List<ColumnProfile> columns, RoleHints hints) {
        for (List<CellKind> kinds : List.of(
                List.of(CellKind.DATES_AND_TIMES),
                List.of(CellKind.DATES, CellKind.TIMES),
                List.of(CellKind.TIMES),
                List.of(CellKind.DATES))) {
            List<ColumnProfile> found = kinds.stream()
                    .flatMap(kind -> columns.stream()
                            .filter(column -> column.kind() == kind)
                            .limit(1))
                    .toList();
            if (found.size() == kinds.size()) {
                return found;
            }
        }
        return columns.stream()
                .filter(column -> !hints.name(column)
                        && (CLOCK.names(column) || !(COUNTER.names(column) || Vocabulary.RUN.names(column))))
                .filter(column -> ticks(column, column.equals(columns.get(0))))
                .sorted(Comparator.comparing((ColumnProfile column) -> !CLOCK.names(column))
                        .thenComparing(
                                column -> Statistics.steps(column.values()).allMatch(step -> Math.abs(step) == 1)))
                .limit(1)
                .toList();
    }

    /** Even steps make a clock. Uneven ones that all go one way may be a temperature, unless name or place say otherwise. */
    private static boolean ticks(ColumnProfile column, boolean first) {
        // An input may be a ramp, but no sensor moves by the same step in every row.
        boolean signal = Stream.of(Vocabulary.INPUT, Vocabulary.OUTPUT, Vocabulary.ACTUATOR, Vocabulary.SETPOINT)
                        .anyMatch(words -> words.names(column))
                || (Vocabulary.SENSOR.names(column) && Behaviour.regularity(column) < 0.98);
        boolean timeUnit = column.heading().matches("(?i).*[(\\[](ms|s|sec|min|h)[)\\]]");
        if (timeUnit && Behaviour.regularity(column) > 0.9) {
            return true;
        }
        boolean named = CLOCK.names(column) && (!signal || column.heading().matches("(?i)t\\b.*"));
        double oneWay = Math.abs(Behaviour.direction(column));
        if (named) {
            return Behaviour.regularity(column) > 0.7 || oneWay > (signal && !first ? 0.999 : 0.9);
        }
        return !signal
                && (Behaviour.regularity(column) > 0.9
                        || (first
                                && oneWay == 1
                                && !Behaviour.isStepped(column)
                                && runs(column) > column.cells().size() / 10));
    }

    /** A row's number, or a second clock. */
    private static boolean isCounter(ColumnProfile column) {
        return (ticks(column, false) && !Vocabulary.RUN.names(column))
                || (COUNTER.names(column) && Behaviour.regularity(column) > 0.5);
    }

    /** An export of tags has one column of names that keep coming back, and one of numbers that move under each name. */
    private static Optional<LogStructure> ofTags(List<ColumnProfile> time, List<ColumnProfile> rest) {
        List<ColumnProfile> content = rest.stream()
                .filter(column -> !column.heading().matches("(?i).*(quality|status|unit).*"))
                .toList();
        for (ColumnProfile name : content) {
            long names = name.cells().stream().distinct().count();
            if (name.kind() != CellKind.TEXT
                    || LoopModes.isModeColumn(name)
                    || names < 2
                    || names > Math.min(MOST_TAGS, name.cells().size() / 5)) {
                continue;
            }
            List<ColumnProfile> values =
                    content.stream().filter(column -> movesUnder(name, column)).toList();
            if (!values.isEmpty()
                    && values.stream().allMatch(column -> Behaviour.distance(column, values.get(0)) == 0)) {
                return Optional.of(new LogStructure(
                        time,
                        Optional.empty(),
                        Optional.empty(),
                        Optional.of(
                                new TagColumns(name.reference(), values.get(0).reference())),
                        pivot(time, name, values.get(0)),
                        Map.of()));
            }
        }
        return Optional.empty();
    }

    /** Unlike a tag's number, which only repeats its name. */
    private static boolean movesUnder(ColumnProfile name, ColumnProfile column) {
        Map<String, Double> first = new HashMap<>();
        return IntStream.range(0, name.cells().size())
                .filter(row -> Double.isFinite(column.values()[row]))
                .anyMatch(row -> first.computeIfAbsent(name.cells().get(row), tag -> column.values()[row])
                        != column.values()[row]);
    }

    /** A column for each tag, which holds its value from one moment of the export to the next. */
    private static List<ColumnProfile> pivot(List<ColumnProfile> time, ColumnProfile name, ColumnProfile value) {
        double[] moments = Tabulate.values(
                name.cells().size(),
                row -> time.stream().mapToDouble(column -> column.values()[row]).sum());
        double[] grid = Arrays.stream(moments)
                .filter(Double::isFinite)
                .distinct()
                .sorted()
                .limit(MOST_MOMENTS)
                .toArray();
        List<ColumnProfile> columns = new ArrayList<>();
        for (String tag :
                name.cells().stream().filter(cell -> !cell.isEmpty()).distinct().toList()) {
            int[] lines = new int[grid.length];
            Arrays.fill(lines, -1);
            for (int row = 0; row < moments.length; row++) {
                int moment = name.cells().get(row).equals(tag) ? Arrays.binarySearch(grid, moments[row]) : -1;
                if (moment >= 0) {
                    lines[moment] = row;
                }
            }
            Arrays.setAll(lines, moment -> lines[moment] < 0 && moment > 0 ? lines[moment - 1] : lines[moment]);
            columns.add(value.select(tag, tag, lines));
        }
        return columns;
    }

    /** Pairs such as uEst and uVal, or y_train and y_test. */
    private static Map<ColumnProfile, ColumnProfile> testRecord(List<ColumnProfile> columns) {
        Map<ColumnProfile, ColumnProfile> pairs = new HashMap<>();
        for (ColumnProfile test : columns.stream()
                .filter(column -> TEST.matcher(column.heading()).find())
                .toList()) {
            columns.stream()
                    .filter(own -> Stream.of("est", "estimation", "train", "id")
                            .anyMatch(word -> TEST.matcher(test.heading())
                                    .replaceFirst(word)
                                    .equalsIgnoreCase(own.heading())))
                    .forEach(own -> pairs.put(own, test));
        }
        return pairs;
    }
}
