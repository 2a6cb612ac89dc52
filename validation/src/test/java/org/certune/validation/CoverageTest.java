package org.certune.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.certune.systems.series.Series;
import org.junit.jupiter.api.Test;

class CoverageTest {
    private static double[][] around(double middle) {
        return new double[][] {
            IntStream.range(0, 200)
                    .mapToDouble(row -> middle + 3 * Math.sin(0.1 * row))
                    .toArray()
        };
    }

    @Test
    void aStrayRowDoesNotStretchIt() {
        double[][] run = around(50);
        run[0][0] = 0;
        for (boolean output : new boolean[] {true, false}) {
            Coverage coverage = Coverage.of(Series.of(List.<double[][]>of(run), 1), 0, output);

            assertThat(coverage.edges()).containsExactly(new double[] {47, 53}, within(0.01));
            assertThat(coverage.distance(25)).isGreaterThan(0.25);
        }
    }

    @Test
    void theLandBetweenTwoRunsIsCoveredForAnInputButNotForAnOutput() {
        Series series = Series.of(List.of(around(10), around(90), around(12)), 1);

        assertThat(Coverage.of(series, 0, true).edges()).containsExactly(new double[] {7, 15, 87, 93}, within(0.01));
        assertThat(Coverage.of(series, 0, true).distance(50)).isGreaterThan(0.25);
        assertThat(Coverage.of(series, 0, true).distance(85)).isLessThanOrEqualTo(0.25);
        assertThat(Coverage.of(series, 0, false).distance(50)).isLessThanOrEqualTo(0.25);
    }
}
