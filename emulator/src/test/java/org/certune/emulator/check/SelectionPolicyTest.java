package org.certune.emulator.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntToDoubleFunction;
import org.certune.core.plant.Band;
import org.certune.numerics.Tabulate;
import org.certune.validation.Predictions;
import org.junit.jupiter.api.Test;

class SelectionPolicyTest {
    private static final SelectionPolicy POLICY = SelectionPolicy.DEFAULT;
    private static final int ROWS = 500;

    @Test
    void aRivalThatWinsOnlyInOneBlockDoesNotReplaceThePreferredModel() {
        Predictions preferred = inUnitBand(row -> row < 100 ? 4 : 0.7);

        assertThat(POLICY.replaces(inUnitBand(row -> 1.2), preferred)).isFalse();
        assertThat(POLICY.replaces(inUnitBand(row -> 0.7), preferred)).isTrue();
        assertThat(POLICY.replaces(inUnitBand(row -> 1.2), inUnitBand(row -> Double.NaN)))
                .isTrue();
    }

    static Predictions inUnitBand(IntToDoubleFunction error) {
        var band = new Band(new double[ROWS], Tabulate.filled(ROWS, -1), Tabulate.filled(ROWS, 1));
        return new Predictions(Tabulate.values(ROWS, error), band, new double[ROWS]);
    }
}
