package org.certune.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.search.Dimension;
import org.certune.core.search.Trial;
import org.certune.host.study.Node;
import org.certune.host.study.Tunable;
import org.certune.host.study.Tunables;
import org.certune.logs.Table;
import org.certune.results.ResultTable;

/** The trials that a user has made, from a table with a column for each tuned path and each measure. */
public record TrialTable(List<Trial> trials, Map<String, double[]> measured) {
    private static final int MOST_TRIALS = 10_000;

    public static TrialTable read(Path file, Tunables tunables, Specification specification) {
        List<String> columns = Stream.concat(tunables.all().stream().map(Tunable::name), specification.names().stream())
                .toList();
        for (Tunable tunable : tunables.all()) {
            InputException.require(
                    !specification.names().contains(tunable.name()),
                    "measures." + tunable.name(),
                    "a tuned option has this name too, and each needs a column of its own; rename the measure");
        }
        InputException.require(
                Files.exists(file) && (Files.isDirectory(file) || file.toFile().length() > 0),
                file + " is missing or empty; begin it with the line "
                        + new ResultTable(columns, List.of()).csv().strip());
        Table table = Table.read(file, columns);
        InputException.require(
                table.rows() <= MOST_TRIALS,
                file + " is past the limit of " + MOST_TRIALS + " trials; keep the best and the latest");
        List<double[]> coordinates = tunables.all().stream()
                .map(tunable -> coordinates(table, tunable))
                .toList();
        Map<String, double[]> measured = new LinkedHashMap<>();
        specification.names().forEach(name -> measured.put(name, table.numbers(name)));
        List<Trial> trials = IntStream.range(0, table.rows())
                .mapToObj(row -> specification.trial(
                        coordinates.stream().mapToDouble(column -> column[row]).toArray(),
                        name -> Objects.requireNonNull(measured.get(name))[row]))
                .toList();
        return new TrialTable(trials, measured);
    }

    /** A value outside its range is kept, since ranges are often narrowed between trials. */
    private static double[] coordinates(Table table, Tunable tunable) {
        if (!(tunable.dimension() instanceof Dimension.Range range)) {
            return choices(table, tunable);
        }
        double[] values = table.completeNumbers(tunable.name());
        for (int row = 0; row < values.length; row++) {
            if (range.log() && values[row] <= 0) {
                throw table.fault(tunable.name(), row, "it is tuned on a log scale, so it must be above 0");
            }
        }
        return values;
    }

    private static double[] choices(Table table, Tunable tunable) {
        String name = tunable.name();
        List<Object> choices = tunable.choices().stream().map(Node::plain).toList();
        double[] numbers =
                choices.stream().allMatch(Number.class::isInstance) ? table.completeNumbers(name) : new double[0];
        List<String> cells = choices.stream().map(ResultTable::cell).toList();
        double[] indices = new double[table.rows()];
        Arrays.setAll(indices, row -> {
            String text = table.text(name, row);
            IntPredicate exact = i -> numbers.length > 0
                    ? ((Number) choices.get(i)).doubleValue() == numbers[row]
                    : cells.get(i).equals(text);
            // A spreadsheet writes true as TRUE, and drops the apostrophe that keeps a text from being run.
            IntPredicate loose =
                    i -> cells.get(i).equalsIgnoreCase(text) || cells.get(i).equals("'" + text);
            return Stream.of(exact, loose)
                    .flatMapToInt(match -> IntStream.range(0, cells.size()).filter(match))
                    .findFirst()
                    .orElseThrow(() -> table.fault(name, row, "it must be one of " + String.join(", ", cells)));
        });
        return indices;
    }
}
