package org.certune.emulator.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.certune.emulator.check.SelectionPolicyTest.inUnitBand;

import org.certune.validation.Predictions;
import org.junit.jupiter.api.Test;

class CalibrationPolicyTest {
    private static final CalibrationPolicy POLICY = CalibrationPolicy.DEFAULT;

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
}
