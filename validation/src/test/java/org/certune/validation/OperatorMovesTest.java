package org.certune.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.plant.Log;
import org.certune.core.plant.LoopStretch;
import org.certune.core.plant.Signals;
import org.junit.jupiter.api.Test;

class OperatorMovesTest {
    private static double level(int row) {
        return row / 25 % 2 * 5 + 0.1 * Math.sin(7.0 * row * row);
    }

    private static double[] column(IntToDoubleFunction value) {
        return IntStream.range(0, 100).mapToDouble(value).toArray();
    }

    private static Log loop(IntToDoubleFunction setpoint, boolean automatic) {
        double[][] signals = {column(OperatorMovesTest::level), column(row -> -level(row))};
        return new Log(
                new Signals(List.of("y"), List.of("u"), List.of()),
                1,
                List.<double[][]>of(signals),
                List.of(new LoopStretch(signals, Map.of(0, column(setpoint)), Map.of(0, automatic))),
                List.of(),
                Map.of(),
                false,
                0);
    }

    @Test
    void onlyAnOperatorsSetPointMovesCountAsExcitation() {
        assertThat(OperatorMoves.exciteEveryInput(loop(row -> Math.rint(level(row)), true)))
                .isTrue();
        assertThat(OperatorMoves.exciteEveryInput(loop(OperatorMovesTest::level, true)))
                .as("tracking")
                .isFalse();
        assertThat(OperatorMoves.exciteEveryInput(loop(row -> 0.9 * level(row), true)))
                .as("from a master")
                .isFalse();
        assertThat(OperatorMoves.exciteEveryInput(loop(row -> row < 10 ? 2 : 2.1, true)))
                .as("too small")
                .isFalse();
    }

    @Test
    void aLoopInAutomaticAtOneSetPointIsNotExcited() {
        assertThat(OperatorMoves.neverReach(loop(row -> 2, true), 0)).isTrue();
        assertThat(OperatorMoves.neverReach(loop(row -> 2, false), 0))
                .as("moves in manual")
                .isFalse();
        assertThat(OperatorMoves.neverReach(loop(row -> row < 10 ? 2 : 2.1, true), 0))
                .isFalse();
    }
}
