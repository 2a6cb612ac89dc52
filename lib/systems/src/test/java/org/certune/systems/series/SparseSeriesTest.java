package org.certune.systems.series;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.certune.core.plant.Regressor;
import org.junit.jupiter.api.Test;

class SparseSeriesTest {
    private static Series ramp(IntPredicate stored) {
        double[] values = IntStream.rangeClosed(0, 400)
                .mapToDouble(row -> stored.test(row) ? row : Double.NaN)
                .toArray();
        return Series.of(List.<double[][]>of(new double[][] {values}), 1);
    }

    @Test
    void isolatedReadingsStayOneRun() {
        Series series = ramp(row -> row % 40 == 0);
        assertThat(series.longestRun()).isEqualTo(401);
        assertThat(series.samples()).isEqualTo(10);
    }

    @Test
    void anOutageEndsTheRun() {
        assertThat(ramp(row -> row < 100 || row >= 140).runs()).hasSize(2);
    }

    @Test
    void aFilteredOutputsOutageKeepsTheRunAndAnInputsDoesNot() {
        double[] whole = ramp(row -> true).measured(0);
        double[] broken = whole.clone();
        Arrays.fill(broken, 100, 160, Double.NaN);
        var summaries = Series.summaries(List.<double[][]>of(new double[][] {whole, whole}), 2);

        Series outage = Series.of(List.<double[][]>of(new double[][] {broken, whole}), summaries, 1);

        assertThat(outage.longestRun()).isEqualTo(401);
        assertThat(outage.informs(0, 130)).isFalse();
        assertThat(outage.imputationVariance(new Regressor(0, 0, 0), 130))
                .isGreaterThan(Math.pow(summaries.get(0).spread(), 2));
        assertThat(Series.of(List.<double[][]>of(new double[][] {whole, broken}), summaries, 1)
                        .runs())
                .hasSize(2);
    }

    @Test
    void noiseFollowsTheLevelOfTheNextReading() {
        Series series = ramp(row -> row != 7);
        var profile = new NoiseProfile(new double[] {100, 200}, new double[] {1, 3});
        Series noisy = series.withSensor(0, new Sensor(-Double.MAX_VALUE, Double.MAX_VALUE, 0, false, profile));
        assertThat(IntStream.of(0, 6, 149, 300).mapToDouble(row -> noisy.nextNoiseFactor(0, row)))
                .containsExactly(1.0, Double.POSITIVE_INFINITY, 2.0, 3.0);
    }
}
