package org.certune.bounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.certune.core.loop.Guarantee;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SampleSizeTest {
    @ParameterizedTest
    @CsvSource({
        "1, 0.1, 1e-4, 88, 88",
        "2, 0.1, 1e-4, 194, 113",
        "10, 0.1, 1e-4, 1146, 254",
        "5, 0.01, 1e-6, 7705, 2334"
    })
    void matchesTheReferenceTable(int measures, double epsilon, double delta, int union, int binomial) {
        assertThat(SampleSize.least(new Guarantee(epsilon, delta, Guarantee.Bound.UNION), measures))
                .isEqualTo(union);
        assertThat(SampleSize.least(new Guarantee(epsilon, delta, Guarantee.Bound.BINOMIAL), measures))
                .isEqualTo(binomial);
    }

    @Property(tries = 50, seed = "1")
    void blocksAreTheMostThatThePlainSumAllows(
            @ForAll @IntRange(min = 1, max = 1500) int scenarios, @ForAll @IntRange(min = 1, max = 30) int percent) {
        double epsilon = percent / 100.0;
        int expected = 0;
        double term = Math.pow(1 - epsilon, scenarios);
        for (double sum = term; sum <= 1.5e-3; sum += term) {
            term *= (scenarios - expected) * epsilon / ((expected + 1) * (1 - epsilon));
            expected++;
        }
        assertThat(SampleSize.blocks(new Guarantee(epsilon, 1.5e-3, Guarantee.Bound.BINOMIAL), scenarios))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @EnumSource
    void refusesWhatNoMachineCouldRun(Guarantee.Bound bound) {
        assertThatThrownBy(() -> SampleSize.least(new Guarantee(1e-12, 1e-9, bound), 2))
                .hasMessageContaining("billion");
    }
}
