package org.certune.starter;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoublePredicate;
import java.util.regex.Pattern;
import org.certune.logs.ColumnProfile;
import org.certune.logs.Mode;

/** Knows a loop's mode column by its words, which begin alike in most languages, or by what the input does under each. */
final class LoopModes {
    private static final Pattern AUTOMATIC =
            Pattern.compile("(?iu)a|aut\\p{L}*\\.?|r?[ck]as\\p{L}*\\.?|авт\\p{L}*|自[动動]");
    private static final Pattern MANUAL = Pattern.compile("(?iu)m|(man|hand)\\p{L}*\\.?|руч\\p{L}*|手[动動]");

    private static final int MOST_MODES = 4;
    private static final int FEWEST_ROWS = 20;

    private LoopModes() {}

    static Optional<Mode> find(List<ColumnProfile> columns, ColumnProfile input) {
        List<ColumnProfile> telling = columns.stream()
                .filter(column -> byBehaviour(column, input).isPresent())
                .toList();
        return Naming.ownPartner(
                        input, columns.stream().filter(LoopModes::isModeColumn).toList())
                .map(LoopModes::byWords)
                .or(() -> Naming.ownPartner(input, telling).flatMap(column -> byBehaviour(column, input)));
    }

    /** Under some of its few words or codes the input moves in most rows, and under the others in hardly any. */
    private static Optional<Mode> byBehaviour(ColumnProfile column, ColumnProfile input) {
        if (column.kind() != ColumnProfile.CellKind.TEXT && !Vocabulary.MODE.names(column)) {
            return Optional.empty();
        }
        Map<String, DoubleSummaryStatistics> moves = new TreeMap<>();
        for (int row = 1; row < column.cells().size() && moves.size() <= MOST_MODES; row++) {
            moves.computeIfAbsent(column.cells().get(row), word -> new DoubleSummaryStatistics())
                    .accept(input.values()[row] == input.values()[row - 1] ? 0 : 1);
        }
        moves.remove("");
        List<String> automatic = words(moves, share -> share > 0.5);
        List<String> manual = words(moves, share -> share < 0.1);
        boolean clear = moves.size() < MOST_MODES
                && !automatic.isEmpty()
                && !manual.isEmpty()
                && automatic.size() + manual.size() == moves.size();
        return clear ? Optional.of(new Mode(column.reference(), automatic, manual)) : Optional.empty();
    }

    private static List<String> words(Map<String, DoubleSummaryStatistics> moves, DoublePredicate share) {
        return moves.entrySet().stream()
                .filter(word -> word.getValue().getCount() >= FEWEST_ROWS
                        && share.test(word.getValue().getAverage()))
                .map(Map.Entry::getKey)
                .toList();
    }

    static boolean isModeColumn(ColumnProfile column) {
        List<String> filled =
                column.cells().stream().filter(cell -> !cell.isEmpty()).toList();
        long known = filled.stream()
                .filter(AUTOMATIC.asMatchPredicate().or(MANUAL.asMatchPredicate()))
                .count();
        return column.kind() == ColumnProfile.CellKind.TEXT && known > 0.7 * filled.size();
    }

    private static Mode byWords(ColumnProfile column) {
        List<String> words = column.cells().stream().distinct().toList();
        return new Mode(
                column.reference(),
                words.stream().filter(AUTOMATIC.asMatchPredicate()).toList(),
                words.stream().filter(MANUAL.asMatchPredicate()).toList());
    }
}
