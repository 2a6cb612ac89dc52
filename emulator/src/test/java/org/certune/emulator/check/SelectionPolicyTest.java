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
    void aRivalsBandIsWidenedForOneBadBlockThoughItCoversEnoughOverall() {
        Predictions free = inUnitBand(row -> row < 40 ? 2 : 0.5);

        assertThat(POLICY.recalibrate(1, free)).isEqualTo(1);
        assertThat(POLICY.recalibrateRival(1, free)).isEqualTo(2);
    }

    @Test
    void aShortStretchOfLargeErrorsDoesNotWidenARivalsBand() {
        assertThat(POLICY.recalibrateRival(1, inUnitBand(row -> row < 20 ? 3 : 0.9)))
                .isEqualTo(1);
    }

    @Test
    void aBandThatWasWidenedIsTakenAllTheWayToNinetyPercent() {
        Predictions free = inUnitBand(row -> row < 60 ? 1.5 : 0.5);

        assertThat(POLICY.recalibrate(1, free)).isEqualTo(1);
        assertThat(POLICY.recalibrate(2, free)).isEqualTo(3);
    }

    @Test
    void onlyARivalsBandIsNarrowed() {
        Predictions free = inUnitBand(row -> 0.5);

        assertThat(POLICY.recalibrate(1, free)).isEqualTo(1);
        assertThat(POLICY.recalibrateRival(1, free)).isEqualTo(0.5);
    }

    @Test
    void aWideningThatOvershotIsTakenHalfWayBackAndNeverBelowNone() {
        Predictions free = inUnitBand(row -> 0.25);

        assertThat(POLICY.recalibrateRival(4, free)).isEqualTo(2);
        assertThat(POLICY.recalibrateRival(1.5, free)).isEqualTo(1);
    }

    @Test
    void aRivalThatWinsOnlyInOneBlockDoesNotReplaceThePreferredModel() {
        Predictions preferred = inUnitBand(row -> row < 100 ? 4 : 0.7);

        assertThat(POLICY.replaces(inUnitBand(row -> 1.2), preferred)).isFalse();
        assertThat(POLICY.replaces(inUnitBand(row -> 0.7), preferred)).isTrue();
        assertThat(POLICY.replaces(inUnitBand(row -> 1.2), inUnitBand(row -> Double.NaN)))
                .isTrue();
    }

    private static Predictions inUnitBand(IntToDoubleFunction error) {
        var band = new Band(new double[ROWS], Tabulate.filled(ROWS, -1), Tabulate.filled(ROWS, 1));
        return new Predictions(Tabulate.values(ROWS, error), band, new double[ROWS]);
    }
}
