package org.certune.logs;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.certune.core.InputException;

/**
 * The units that a log states, for results in an engineer's words. No number is ever converted by them.
 *
 * @param signals by short name, for those whose heading ends in a unit in brackets
 * @param time of the clock; seconds where it holds dates
 */
public record Units(Map<String, String> signals, Optional<String> time) {
    private static final Pattern BRACKETED = Pattern.compile("[(\\[]\\s*([^()\\[\\]]{1,12}?)\\s*[)\\]]\\s*$");

    private static final Map<String, Double> IN_AN_HOUR =
            Map.of("ms|msec", 3.6e6, "s|secs?|seconds?", 3600.0, "mins?|minutes?", 60.0, "h|hrs?|hours?", 1.0);

    /** Of a log that has been read. */
    public static Units of(DataOptions options, Path studyFolder) {
        Map<String, String> signals = new LinkedHashMap<>();
        headings(options, studyFolder)
                .forEach((name, heading) -> bracketed(heading).ifPresent(unit -> signals.put(name, unit)));
        return new Units(signals, options.time().isEmpty() ? Optional.empty() : ofClock(options, studyFolder));
    }

    /** The columns' full names in the first file, by short name. A column without a heading goes by its short name. */
    public static Map<String, String> headings(DataOptions options, Path studyFolder) {
        List<ColumnName> columns = options.signalColumns();
        Map<String, String> headings = new LinkedHashMap<>();
        Optional<TableLayout> layout = options.tags().isPresent()
                ? Optional.empty()
                : Optional.of(TableLayout.of(studyFolder.resolve(options.files().get(0)), options.sheet(), columns));
        for (String name : options.signals().all()) {
            ColumnName column = columns.get(headings.size());
            String heading =
                    layout.map(wide -> wide.heading(wide.place(column))).orElse(column.name());
            headings.put(name, heading.isBlank() ? name : heading);
        }
        return headings;
    }

    private static Optional<String> ofClock(DataOptions options, Path studyFolder) {
        List<ColumnName> clock =
                options.time().stream().map(name -> new ColumnName("", name)).toList();
        try {
            TableLayout layout =
                    TableLayout.of(studyFolder.resolve(options.files().get(0)), options.sheet(), clock);
            Table head = Table.read(layout, clock, Optional.empty(), TableFile.HEAD_ROWS);
            return TimeColumn.areStamps(head, options.time())
                            || SerialDates.axis(head.numbers(options.time().get(0)))
                                    .isPresent()
                    ? Optional.of("s")
                    : bracketed(layout.heading(layout.place(clock.get(0))));
        } catch (InputException unclear) {
            // The first rows alone may not settle how numbers are written.
            return Optional.empty();
        }
    }

    private static Optional<String> bracketed(String heading) {
        return Optional.of(BRACKETED.matcher(heading))
                .filter(Matcher::find)
                .map(found -> found.group(1))
                .filter(unit -> !unit.matches("[-\\d]+"));
    }

    /** How many of the clock's units make an hour, where that is known. */
    public Optional<Double> timeInAnHour() {
        return IN_AN_HOUR.entrySet().stream()
                .filter(known -> time.orElse("").toLowerCase(Locale.ROOT).matches(known.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }
}
