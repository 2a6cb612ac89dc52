package org.certune.starter;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.logs.ColumnProfile;

/**
 * What the user has said of a log. Each column is a heading, a tag or a number from 1; what is left out is found.
 *
 * @param outputs the first is controlled, by the first of the inputs
 * @param averaging whether a level is to be kept within a band with the least valve movement
 */
public record RoleHints(
        List<String> outputs,
        List<String> inputs,
        List<String> disturbances,
        List<String> time,
        Optional<String> sheet,
        boolean averaging) {
    public static final RoleHints NONE =
            new RoleHints(List.of(), List.of(), List.of(), List.of(), Optional.empty(), false);

    /** The same hints with each column's number replaced by its reference. */
    RoleHints resolved(List<ColumnProfile> columns) {
        return new RoleHints(
                resolved(outputs, columns),
                resolved(inputs, columns),
                resolved(disturbances, columns),
                resolved(time, columns),
                sheet,
                averaging);
    }

    private static List<String> resolved(List<String> names, List<ColumnProfile> columns) {
        return names.stream()
                .map(name ->
                        columns.stream().noneMatch(column -> column.reference().equals(name))
                                        && name.matches("[1-9]\\d{0,4}")
                                        && Integer.parseInt(name) <= columns.size()
                                ? columns.get(Integer.parseInt(name) - 1).reference()
                                : name)
                .toList();
    }

    /** Whether the column is given as a signal. */
    boolean name(ColumnProfile column) {
        return Stream.of(outputs, inputs, disturbances).flatMap(List::stream).anyMatch(name -> isCalled(column, name));
    }

    static List<ColumnProfile> find(List<String> names, List<ColumnProfile> columns) {
        return names.stream()
                .map(name -> Stream.concat(
                                columns.stream()
                                        .filter(column -> column.reference().equals(name)),
                                columns.stream().filter(column -> isCalled(column, name)))
                        .findFirst()
                        .orElseThrow(() -> new InputException(
                                "there is no such column as '" + name + "'; there are " + listed(columns))))
                .toList();
    }

    private static boolean isCalled(ColumnProfile column, String name) {
        return column.reference().equalsIgnoreCase(name)
                || Vocabulary.withoutUnit(column).equalsIgnoreCase(name);
    }

    static String listed(List<ColumnProfile> columns) {
        return columns.stream()
                        .limit(20)
                        .map(column -> "'" + YamlText.printable(column.reference()) + "'")
                        .collect(Collectors.joining(", "))
                + (columns.size() > 20 ? " and " + (columns.size() - 20) + " more" : "");
    }
}
