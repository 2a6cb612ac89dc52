package org.certune.emulator.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class KalmanGainTest {
    @Test
    void aFreeRunOfAnIntegratorIsSteeredOnlyByItsFirstReadings() {
        assertThat(gainAfter(10, new Noise(1, 0, 0, 1))).isPositive();
        assertThat(gainAfter(200, new Noise(1, 0, 0, 1))).isZero();
        assertThat(gainAfter(200, new Noise(1, 0.01, 0, 1))).isPositive();
    }

    private static double gainAfter(int steps, Noise noise) {
        var filter = new KalmanGain(1, noise, 1);
        filter.restart();
        for (int step = 0; step < steps; step++) {
            filter.advance(new double[] {1}, 0, 1);
        }
        return filter.gain()[0];
    }
}
