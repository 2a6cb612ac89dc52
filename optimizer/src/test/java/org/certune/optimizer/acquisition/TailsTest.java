package org.certune.optimizer.acquisition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.certune.core.search.Prediction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TailsTest {
    /** References: ln F(z) and ln ∫F up to z, by mpmath with 60 digits. */
    @ParameterizedTest
    @CsvSource({
        "Infinity, 6, -9.86587645524376e-10, 1.79175946925411",
        "Infinity, 0.5, -0.368946415288656, -0.359827683745064",
        "Infinity, -1, -1.84102164500926, -2.48512102571264",
        "Infinity, -8, -35.0134371599146, -37.1223642616926",
        "Infinity, -40, -804.608442013754, -808.29856835662",
        "Infinity, -99, -4906.01416038773, -4910.60948421546",
        "Infinity, -101, -5106.03415705564, -5110.64947355486",
        "Infinity, -100000, -5000000012.43186, -5000000023.94479",
        "3, 4, -0.0141032124262948, 1.39402317147903",
        "3, -1, -1.63218922449412, -1.52328057379265",
        "3, -50, -11.639784763244, -8.42018939468464",
        "3, -1e+06, -41.3488082348518, -28.2264448574457",
        "45, -0.5, -1.1719713252871, -1.58810802193144",
        "45, -8, -22.4814746499267, -23.6821403361079",
        "45, -1000, -228.027897346203, -224.904288617038",
        "45, -1e+08, -746.108552334693, -731.472061224659",
        "254, -30, -195.799599876963, -197.685392624463",
        "254, -200, -647.020509258552, -647.249301061547"
    })
    void matchesManyDigitArithmetic(double freedom, double z, double logProbability, double logShortfall) {
        Prediction law = new Prediction(3, 2, freedom);
        assertThat(Tails.logProbabilityBelow(law, 3 + 2 * z))
                .isCloseTo(logProbability, within(1e-10 * Math.abs(logProbability)));
        assertThat(Tails.logExpectedShortfall(law, 3 + 2 * z) - Math.log(2))
                .isCloseTo(logShortfall, within(1e-10 * Math.abs(logShortfall)));
    }

    @Property(tries = 200, seed = "1")
    void theShortfallGrowsAtTheRateOfTheProbability(
            @ForAll @DoubleRange(min = -8, max = 8) double level, @ForAll @IntRange(min = 1, max = 60) int freedom) {
        boolean normal = freedom == 1;
        Prediction law = normal ? Prediction.normal(0, 1) : new Prediction(0, 1, freedom);
        double probability = normal
                ? NormalDistribution.of(0, 1).cumulativeProbability(level)
                : TDistribution.of(freedom).cumulativeProbability(level);
        double rise = Math.exp(Tails.logExpectedShortfall(law, level + 1e-5))
                - Math.exp(Tails.logExpectedShortfall(law, level - 1e-5));
        assertThat(rise / 2e-5).isCloseTo(probability, within(1e-6 * probability));
        assertThat(Math.exp(Tails.logProbabilityBelow(law, level))).isCloseTo(probability, within(1e-10 * probability));
    }
}
