package org.certune.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.systems.series.Series;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlocksTest {
    private static Blocks blocks(IntToDoubleFunction input) {
        double[][] run = {
            new double[500], IntStream.range(0, 500).mapToDouble(input).toArray()
        };
        for (int row = 1; row < 500; row++) {
            run[0][row] = 0.8 * run[0][row - 1] + 0.2 * run[1][row - 1];
        }
        return new Blocks(Series.of(List.<double[][]>of(run), 2));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 30, 98, 100, 250})
    void everyFitSeesAnOnlyStepAndItsAnswerIsPredicted(int at) {
        Blocks blocks = blocks(row -> row < at ? 0 : 1);

        assertThat(blocks.partlyFitted()).isTrue();
        assertThat(IntStream.range(0, Blocks.COUNT).mapToObj(blocks::training))
                .allSatisfy(rows -> assertThat(rows.filled(0)).containsSubsequence(0, 0.2));
        assertThat(blocks.backtest(at / 100, 2)
                        .predict(new KnownLag(KnownLag.ONE_INPUT, 0), 500, Backtest.Kind.ROUGH)
                        .get(0)
                        .measured())
                .contains(0.2);
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 103})
    void aBlockThatHoldsAllTheRestBeforeAnOnlyStepStaysInTheFit(int at) {
        assertThat(blocks(row -> row < at ? 0 : 1).training(0).rows()).isEqualTo(500);
    }

    @Test
    void withAStepUpAndOneDownEveryBlockIsLeftOut() {
        assertThat(blocks(row -> row < 30 || row > 260 ? 0 : 1).partlyFitted()).isFalse();
    }
}
