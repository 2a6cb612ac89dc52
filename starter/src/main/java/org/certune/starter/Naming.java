package org.certune.starter;

import static org.certune.starter.Vocabulary.ACTUATOR;
import static org.certune.starter.Vocabulary.INPUT;
import static org.certune.starter.Vocabulary.OUTPUT;
import static org.certune.starter.Vocabulary.SENSOR;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.certune.logs.ColumnProfile;

/** What headings say of which columns are inputs, and which belong to one loop. */
final class Naming {
    private Naming() {}

    /** Q1 and T1 belong together, but "Steam valve" and "Steam temperature" need not. */
    static boolean isTagged(ColumnProfile input, ColumnProfile output) {
        return !tagNumber(input).isEmpty() && tagNumber(input).equals(tagNumber(output));
    }

    private static String tagNumber(ColumnProfile column) {
        return Vocabulary.withoutUnit(column).replaceAll("\\D", "");
    }

    /** A set point or a mode, unless its number is another loop's. */
    static Optional<ColumnProfile> ownPartner(ColumnProfile column, List<ColumnProfile> candidates) {
        return partner(column, candidates)
                .filter(other -> tagNumber(other).isEmpty() || tagNumber(column).isEmpty() || isTagged(column, other));
    }

    /** The only candidate, or else the one whose heading has most in common with that of {@code column}. */
    static Optional<ColumnProfile> partner(ColumnProfile column, List<ColumnProfile> candidates) {
        long most = candidates.stream()
                .mapToLong(other -> sharedWords(column, other))
                .max()
                .orElse(0);
        List<ColumnProfile> best = candidates.stream()
                .filter(other -> sharedWords(column, other) == most)
                .toList();
        return best.size() == 1 ? Optional.of(best.get(0)) : Optional.empty();
    }

    /** CV is the control variable, unless there is an MV too; and an "input temperature" is only an inlet's. */
    static boolean isNamedInput(ColumnProfile column, List<ColumnProfile> signals) {
        String heading = column.heading();
        if (heading.matches("(?i)cv\\d*")
                && signals.stream().anyMatch(other -> other.heading().matches("(?i)mv\\d*"))) {
            return false;
        }
        boolean mayBeSensor = !INPUT.names(column) || heading.matches("(?i).*(input|entrada).*");
        return heading.matches("(?i).*(control\\w*|pid)\\W*out.*")
                || ((INPUT.names(column) || ACTUATOR.names(column))
                        && !OUTPUT.names(column)
                        && !(mayBeSensor && SENSOR.names(column)));
    }

    /** How many words and numbers two headings have in common; two for TIC1.PV and TIC1.OP. */
    private static long sharedWords(ColumnProfile one, ColumnProfile other) {
        Set<String> words = ownWords(one);
        return ownWords(other).stream().filter(words::contains).count();
    }

    private static Set<String> ownWords(ColumnProfile column) {
        return Arrays.stream(Vocabulary.spaced(column).split(" "))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toSet());
    }
}
