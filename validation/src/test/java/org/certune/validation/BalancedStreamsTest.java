package org.certune.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.random.RandomGenerator;
import org.certune.core.Seed;
import org.certune.core.plant.Band;
import org.certune.numerics.Tabulate;
import org.junit.jupiter.api.Test;

class BalancedStreamsTest {
    /** The lag is y' = 0.8·y + 0.2·u + noise. Independent draws would put the centre 0.07 off, and the band ends at ±2.74. */
    @Test
    void aLinearPlantsForecastIsItsNoiseFreeResponse() {
        double[][] record = {new double[40], Tabulate.filled(40, 1)};
        Band band = Forecaster.forecast(new KnownLag(KnownLag.ONE_INPUT, 1), record, 1, new Seed(3))
                .get(0);
        assertThat(band.mean()).containsExactly(Tabulate.values(40, row -> 1 - Math.pow(0.8, row)), within(0.01));
        assertThat(band.high()[39] - band.mean()[39]).isCloseTo(1.645 / 0.6, within(0.4));
    }

    @Test
    void choicesHaveEqualSharesAndDoNotFollowEachOther() {
        List<RandomGenerator> streams = BalancedStreams.of(new Seed(1), 600);
        int[] first = new int[3];
        int alike = 0;
        for (RandomGenerator stream : streams) {
            int member = stream.nextInt(3);
            first[member]++;
            alike += stream.nextInt(3) == member ? 1 : 0;
        }
        assertThat(first).containsExactly(200, 200, 200);
        assertThat(alike).isBetween(150, 250);
    }
}
