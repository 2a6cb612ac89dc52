package org.certune.validation;

import static org.assertj.core.api.Assertions.assertThat;

import org.certune.core.plant.Band;
import org.certune.systems.series.Sensor;
import org.junit.jupiter.api.Test;

/** Five readings of a tank with a brim at 10: two hits and a miss there, and a hit and a miss below it. */
class PredictionsTest {
    private static final Predictions TANK = new Predictions(
            new double[] {10, 10, 10, 5, 8},
            new Band(new double[] {10, 10, 8, 5, 5}, new double[] {10, 10, 7, 4, 4}, new double[] {10, 10, 9, 6, 6}),
            new double[5]);

    @Test
    void aBandOfNoWidthNeedsNoWideningWhereItHits() {
        assertThat(TANK.shortfall(0, 2, 0.9)).isZero();
        assertThat(TANK.shortfall(0, 5, 1)).isEqualTo(3);
    }

    @Test
    void onlyTheHitsAtALimitAreLeftOutOfACalibration() {
        assertThat(TANK.clearOf(new Sensor(0, 10, 0, false, null)).measured()).containsExactly(10, 5, 8);
    }
}
