package org.certune.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.Signals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaPlantTest {
    private static final Signals SIGNALS = new Signals(List.of("a", "b"), List.of("u"), List.of());

    private static MeanFunction plant(Map<String, String> next, Map<String, String> rate, double period) {
        return new FormulaPlant()
                .create(new FormulaPlant.Options(Map.of(), Map.of(), next, rate))
                .mean(SIGNALS, period);
    }

    /** The output's next value, then its slope along each signal. */
    private static double[] step(MeanFunction plant, int output, double a, double b, double u) {
        double[] next = new double[1];
        double[][] slopes = new double[3][1];
        plant.evaluate(output, new double[][] {{a}, {b}, {u}}, 1, next, slopes);
        return new double[] {next[0], slopes[0][0], slopes[1][0], slopes[2][0]};
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 50, 1e4, 1e8})
    void aCascadeIsIntegratedHoweverStiff(double k) {
        MeanFunction plant = plant(Map.of(), Map.of("a", k + " * (u - a)", "b", "a - b"), 1);
        double byA = (Math.exp(-1) - Math.exp(-k)) / (k - 1);
        double byB = Math.exp(-1);
        double byU = 1 - byA - byB;
        assertThat(step(plant, 1, 2, 3, 5))
                .containsExactly(new double[] {2 * byA + 3 * byB + 5 * byU, byA, byB, byU}, within(2e-5));
    }

    @Test
    void anOscillatorKeepsItsPhaseOverSeveralTurns() {
        assertThat(step(plant(Map.of(), Map.of("a", "b", "b", "-a"), 20), 0, 1, 0, 0))
                .containsExactly(new double[] {Math.cos(20), Math.cos(20), Math.sin(20), 0}, within(1e-4));
    }

    @Test
    void aTankDrainsToEmptyAndAnOutputWithANextValueHoldsMeanwhile() {
        MeanFunction plant = plant(Map.of("b", "b + dt * u"), Map.of("a", "-b * sqrt(max(a, 0))"), 2);
        assertThat(step(plant, 0, 9, 1, 4)).containsExactly(new double[] {4, 2.0 / 3, -4, 0}, within(1e-4));
        assertThat(step(plant, 0, 0.25, 1, 4)[0]).isCloseTo(0, within(1e-6));
        assertThat(step(plant, 1, 9, 1, 4)).containsExactly(9, 0, 1, 2);
    }

    @Test
    void aLaneThatBlowsUpSpoilsNoOther() {
        MeanFunction plant = plant(Map.of(), Map.of("a", "a^2"), 1);
        double[] next = new double[3];
        plant.evaluate(
                0, new double[][] {{0.5, 2, Double.NaN}, new double[3], new double[3]}, 3, next, new double[3][3]);
        assertThat(next[0]).isEqualTo(step(plant, 0, 0.5, 0, 0)[0]).isCloseTo(1, within(1e-5));
        assertThat(next[1]).isNaN();
        assertThat(next[2]).isNaN();
    }

    @Test
    void onlyOutputsHaveFormulas() {
        assertThatThrownBy(() -> plant(Map.of("u", "1"), Map.of(), 1)).hasMessageContaining("no output named 'u'");
    }
}
