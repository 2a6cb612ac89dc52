package org.certune.bounds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.certune.core.search.Score;
import org.certune.core.search.Trial;
import org.junit.jupiter.api.Test;

class CandidatesTest {
    /** Each row is a cost and the margin to the one requirement. */
    private static List<Trial> trials(double[]... rows) {
        return Stream.of(rows)
                .map(row -> new Trial(
                        new double[] {row[0]},
                        List.of(new Score("cost", row[0])),
                        List.of(new Score("limit", -row[1]))))
                .toList();
    }

    @Test
    void fallbacksGiveUpCostInSmallStepsFirst() {
        List<Trial> trials = trials(
                new double[] {310, 16},
                new double[] {89, 11},
                new double[] {53, 5},
                new double[] {41, 1.1},
                new double[] {37, 0.4},
                new double[] {35, 0.05},
                new double[] {34.8, 0.04},
                new double[] {30, -2});

        assertThat(Candidates.of(trials, 6)).containsExactly(6, 4, 3, 1);
    }

    @Test
    void aDesignWithSomeRoomIsTriedBeforeAFarWorseOne() {
        List<Trial> trials =
                trials(new double[] {106, 100}, new double[] {80, 3}, new double[] {71, 1.5}, new double[] {70, 0.1});

        assertThat(Candidates.of(trials, 3)).containsExactly(3, 2, 1, 0);
    }

    @Test
    void aWinnerWithTheMostRoomHasNoFallback() {
        assertThat(Candidates.of(trials(new double[] {1, 2}, new double[] {3, 1}), 0))
                .containsExactly(0);
    }
}
