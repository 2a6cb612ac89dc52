package org.certune.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.Workers;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.emulator.Plants.FirstOrder;
import org.certune.emulator.Plants.Response;
import org.certune.emulator.gp.Trend;
import org.certune.validation.Assessment;
import org.certune.validation.Gate;
import org.certune.validation.Objection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {
    @Test
    void anInputThatNeverMovesIsNamedAndOnlyBlocksLoopsThatDriveIt() {
        double[][] run = FirstOrder.usual().stepTest(250, 1);
        var signals = new Signals(List.of("y"), List.of("u", "spare"), List.of());
        Log log = new Log(signals, 1, List.<double[][]>of(new double[][] {run[0], run[1], new double[250]}));

        Emulator emulator = new GpLearner(Plants.DEFAULTS).fit(log, Workers.SERIAL, Progress.SILENT);

        Assessment assessment = Plants.assess(emulator, log);
        assertThat(assessment.against(Set.of("u"))).isEmpty();
        assertThat(assessment.against(Set.of("u", "spare"))).containsExactly(new Objection.ConstantInput("spare", 0));
        assertThat(emulator.describe()).doesNotContain("NaN");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "0, 0.02"})
    void aLoopHeldAtOneSetPointIsRefused(int lateBy, double rounding) {
        double[] memory = new double[2];
        double[][] run = new FirstOrder(0.9, u -> 0.1 * u, 1, 0.05, 0.01).run(400, 2, (row, y) -> {
            double seen = lateBy > 0 ? memory[1] : y;
            memory[1] = y;
            memory[0] -= 0.15 * seen;
            return memory[0] - 1.2 * seen;
        });
        Arrays.setAll(run[1], row -> rounding > 0 ? rounding * Math.rint(run[1][row] / rounding) : run[1][row]);

        assertThat(Plants.objections(Plants.fit(run), run)).startsWith(new Objection.OnlyFeedback("u"));
    }

    @Test
    void anInputThatIsLostInTheNoiseIsRefused() {
        double[][] run = new FirstOrder(0.9, u -> 1e-4 * u, 0, 0.05, 0.05).stepTest(300, 3);
        Emulator emulator = Plants.fit(run);

        assertThat(Plants.objections(emulator, run).get(0))
                .isInstanceOfAny(Objection.UnknownSign.class, Objection.NoSkill.class);
    }

    @Test
    void inputsThatAlwaysMoveTogetherAreRefused() {
        double[][] run = FirstOrder.usual().stepTest(250, 4);
        var signals = new Signals(List.of("y"), List.of("u", "twin"), List.of());
        Log log = new Log(signals, 1, List.<double[][]>of(new double[][] {run[0], run[1], run[1]}));

        Emulator emulator = new GpLearner(Plants.DEFAULTS).fit(log, Workers.SERIAL, Progress.SILENT);

        assertThat(Plants.assess(emulator, log).against(Set.of("u"))).containsExactly(new Objection.UnknownSign("u"));
    }

    @ParameterizedTest
    @CsvSource({"30, LINEAR", "30, ZERO", "2, LINEAR", "2, CONSTANT"})
    void identicalRowsFinishAndCertifyNothing(int rows, Trend mean) {
        double[][] run = new double[2][rows];
        Arrays.fill(run[0], 7.3);
        Arrays.fill(run[1], 0.1);

        Emulator emulator = Plants.fit(
                run, mean == Trend.LINEAR ? Plants.DEFAULTS : Plants.oneLag(mean, Map.of(), Optional.empty()));

        assertThat(Plants.objections(emulator, run)).startsWith(new Objection.ConstantInput("u", 0.1));
        // One transition says nothing of the noise, so there the paths need only be finite.
        assertThat(Response.of(emulator, 7.3, 0.1, 0.1, 20, true, 1).readings()[20][0])
                .isCloseTo(7.3, within(rows > 2 ? 0.5 : Double.MAX_VALUE));
    }

    @Test
    void aLogWithNoTransitionIsBadInput() {
        assertThatThrownBy(() -> Gate.requireUsable(Plants.log(new double[][] {{1, Double.NaN}, {0, 1}})))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no two rows");
    }

    @Test
    void aNoiseFreeLogPasses() {
        double[][] run = new FirstOrder(0.9, u -> 0.1 * u, 2, 0, 0).stepTest(200, 5);
        Emulator emulator = Plants.fit(run);

        assertThat(Plants.objections(emulator, run)).isEmpty();
        assertThat(Response.mean(emulator, 0.5, 80)[80]).isCloseTo(0.5, within(0.002));
    }
}
