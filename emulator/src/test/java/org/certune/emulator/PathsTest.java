package org.certune.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.plant.Band;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.Snapshot;
import org.certune.emulator.Plants.FirstOrder;
import org.certune.emulator.Plants.Response;
import org.certune.emulator.gp.Trend;
import org.certune.numerics.Columns;
import org.certune.validation.CoveredEmulator;
import org.certune.validation.Forecaster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The contract of {@link Emulator}, for both kinds of process. */
class PathsTest {
    private static final double[][] RUN =
            new FirstOrder(0.8, u -> 0.2 * Math.sin(1.5 * u), 0, 0.005, 0).stepTest(150, 1);
    private static final Map<Trend, Emulator> FITTED = new EnumMap<>(Trend.class);

    private static EmulatorOptions options(Trend mean) {
        return mean == Trend.LINEAR ? Plants.DEFAULTS : Plants.oneLag(mean, Map.of(), Optional.empty());
    }

    private static Emulator emulator(Trend mean) {
        return FITTED.computeIfAbsent(mean, trend -> Plants.fit(RUN, options(trend)));
    }

    @ParameterizedTest
    @CsvSource({"LINEAR, 20", "ZERO, 20", "ZERO, 80"})
    void aLaneIsTheSameInAnyBatchAndAfterARestore(Trend mean, int steps) {
        Emulator restored = new GpLearner(options(mean)).restore(new Snapshot.Reader() {
            @Override
            public int version() {
                return GpSnapshot.VERSION;
            }

            @Override
            public <R extends Record> R read(Class<R> type) {
                return type.cast(emulator(mean).snapshot().data());
            }
        });

        double[][] batch = Response.of(emulator(mean), 0, 0, 0.5, steps, true, 1, 2, 3, 4, 5, 6, 7)
                .readings();
        double[][] alone = Response.of(restored, 0, 0, 0.5, steps, true, 6).readings();

        assertThat(alone[steps][0]).isEqualTo(batch[steps][5]).isNotEqualTo(batch[steps][4]);
    }

    @ParameterizedTest
    @CsvSource({"LINEAR, 500", "ZERO, 50", "ZERO, 500"})
    void aPathThatSettlesStaysSettled(Trend mean, int steps) {
        double[][] readings =
                Response.of(emulator(mean), 0, 0, 0.5, steps, false, 1).readings();

        assertThat(readings[steps][0])
                .isCloseTo(Math.sin(0.75), within(0.05))
                .isCloseTo(readings[steps - 1][0], within(1e-4));
    }

    @ParameterizedTest
    @EnumSource(names = {"LINEAR", "ZERO"})
    void theMeanIsRightAndItsSlopesAgreeWithDifferences(Trend mean) {
        Emulator emulator = emulator(mean);
        MeanFunction function = emulator.mean();
        int size = emulator.regressors().size();
        // Lane 0 is the point; lane 1 + i has regressor i moved.
        double[][] points = new double[size][size + 1];
        for (int i = 0; i < size; i++) {
            Arrays.fill(points[i], 0.3);
            points[i][i + 1] += 1e-5;
        }
        double[] next = new double[size + 1];
        double[][] slopes = new double[size][size + 1];

        function.evaluate(0, points, size + 1, next, slopes);

        assertThat(next[0]).isCloseTo(0.24 + 0.2 * Math.sin(0.45), within(0.01));
        for (int i = 0; i < size; i++) {
            assertThat(slopes[i][0]).isCloseTo((next[i + 1] - next[0]) / 1e-5, within(1e-4));
        }
    }

    @Test
    void leavingTheDataNamesTheSignal() {
        Emulator emulator = CoveredEmulator.of(emulator(Trend.LINEAR), Plants.log(RUN));

        assertThat(Response.of(emulator, 0, 0, 0.5, 40, true, 1).paths().leftData(0))
                .isEmpty();
        assertThat(Response.of(emulator, 9, 0, 0.5, 40, true, 1).paths().leftData(0))
                .hasValue(0);
        assertThat(Response.of(emulator, 0, 0, 2, 2, true, 1).paths().leftData(0))
                .as("a brief kick")
                .isEmpty();
        assertThat(Response.of(emulator, -0.7, 0, 2, 4, true, 1).paths().leftData(0))
                .hasValue(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"LINEAR", "ZERO"})
    void aForecastSetsOffFromItsHistory(Trend mean) {
        double[][] record = Columns.copy(RUN);
        Arrays.fill(record[0], 120, 150, Double.NaN);
        record[0][117] = Double.NaN;

        Band band =
                Forecaster.forecast(emulator(mean), record, 120, new Seed(1)).get(0);

        assertThat(band.mean()[119]).isEqualTo(RUN[0][119]);
        assertThat(Arrays.copyOfRange(band.mean(), 120, 150))
                .containsExactly(Arrays.copyOfRange(RUN[0], 120, 150), within(0.04));
        assertThat(band.high()[120] - band.low()[120]).isBetween(0.012, band.high()[149] - band.low()[149]);
    }

    @Test
    void theFitDoesNotDependOnTheWorkers() {
        Workers parallel = new Workers() {
            @Override
            public <T> List<T> map(int count, IntFunction<T> task) {
                return IntStream.range(0, count).parallel().mapToObj(task).toList();
            }
        };

        Emulator emulator = new GpLearner(Plants.DEFAULTS).fit(Plants.log(RUN), parallel, Progress.SILENT);

        assertThat(emulator.snapshot())
                .usingRecursiveComparison()
                .isEqualTo(emulator(Trend.LINEAR).snapshot());
    }
}
