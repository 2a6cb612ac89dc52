package org.certune.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.certune.core.Workers;
import org.certune.core.plant.Log;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;
import org.certune.validation.Objection.PlantChanged;
import org.certune.validation.Objection.Unexplained;
import org.certune.validation.Objection.Unexplained.Pattern;
import org.certune.validation.Objection.WrongAnswer;
import org.junit.jupiter.api.Test;

class PredictiveCheckTest {
    private static final double NOISE = 0.03;
    private static final int ROWS = 400;

    /** What the true plant adds to 0.8·y in one step; {@code noise} is a draw of the emulator's. */
    private interface Forcing {
        double at(int row, double[] y, double[] u, double noise);
    }

    private static double[][] run(long seed, int rows, double feedback, Forcing forcing) {
        var random = new SplittableRandom(seed);
        double[] y = new double[rows + 1];
        double[] u = new double[rows + 1];
        double level = 0;
        for (int row = 0; row < rows; row++) {
            level = row % 12 == 0 ? random.nextDouble(-1, 1) : level;
            u[row] = level - feedback * y[row];
            y[row + 1] = 0.8 * y[row] + forcing.at(row, y, u, NOISE * random.nextGaussian());
        }
        return Columns.slice(new double[][] {y, u}, 0, rows);
    }

    private static List<Objection> check(double[][]... runs) {
        return PredictiveCheck.of(
                new KnownLag(KnownLag.ONE_INPUT, NOISE), new Log(KnownLag.ONE_INPUT, 1, List.of(runs)), Workers.SERIAL);
    }

    private static <T> T only(Class<T> kind, Forcing forcing) {
        List<Objection> found = check(run(1, ROWS, 0, forcing));
        assertThat(found).singleElement().isInstanceOf(kind);
        return kind.cast(found.get(0));
    }

    @Test
    void logsOfTheEmulatorsOwnPlantPassInOpenAndClosedLoop() {
        assertThat(IntStream.range(0, 30)
                        .filter(seed -> !check(run(seed, 120, seed % 3, (row, y, u, noise) -> 0.2 * u[row] + noise))
                                .isEmpty()))
                .hasSizeLessThanOrEqualTo(1);
    }

    @Test
    void aPlantThatIsQuieterThanItsEmulatorPasses() {
        assertThat(check(run(1, ROWS, 0, (row, y, u, noise) -> 0.2 * u[row] + noise / 3)))
                .isEmpty();
    }

    @Test
    void aChangeOfGainIsDatedAndSized() {
        PlantChanged change =
                only(PlantChanged.class, (row, y, u, noise) -> (row < 250 ? 0.16 : 0.24) * u[row] + noise);

        assertThat(change.time()).isCloseTo(250, within(30.0));
        assertThat(change.share()).isCloseTo(0.4, within(0.1));
    }

    /** The emulator is taken to predict as well as the noise allows, so its own errors show nothing. */
    @Test
    void aChangeThatTheEmulatorHidesIsFoundAndACurveIsNot() {
        double[][] changed = run(1, ROWS, 0, (row, y, u, noise) -> (row < 250 ? 0.2 : 0.3) * u[row] + noise);
        double[][] climbing = run(1, ROWS, 0, (row, y, u, noise) -> {
            u[row] += row < 250 ? -2 : 2;
            return 0.2 * u[row] + 0.01 * u[row] * u[row] + noise;
        });

        assertThat(switched(changed)).get().isInstanceOfSatisfying(PlantChanged.class, change -> {
            assertThat(change.time()).isCloseTo(250, within(30.0));
            assertThat(change.share()).isCloseTo(0.5, within(0.1));
        });
        assertThat(switched(climbing)).isEmpty();
    }

    @Test
    void aStepInTheLoadIsNoChangeOfTheAnswer() {
        assertThat(IntStream.range(0, 10)
                        .mapToObj(seed ->
                                run(seed, ROWS, 0, (row, y, u, noise) -> 0.2 * (u[row] + (row > 233 ? 1 : 0)) + noise)))
                .allMatch(run -> switched(run).isEmpty());
    }

    private static Optional<Objection> switched(double[][] run) {
        int[] rows = IntStream.range(30, ROWS).toArray();
        double[][] errors = {Tabulate.filled(rows.length, 1.1 * NOISE)};
        return SwitchedFit.of(
                        new Log(KnownLag.ONE_INPUT, 1, List.<double[][]>of(run)),
                        0,
                        new Innovations(errors, errors[0], rows, List.of()))
                .objection(1);
    }

    @Test
    void oneOddMoveIsNoChangeOfThePlant() {
        assertThat(check(run(
                        1, ROWS, 0, (row, y, u, noise) -> (row >= 345 && row < 370 ? 0.32 : 0.2) * u[row] + noise)))
                .noneMatch(PlantChanged.class::isInstance);
    }

    @Test
    void aDeadTimeThatDiffersBetweenFilesIsLaidToThem() {
        assertThat(check(
                        run(1, 200, 0, (row, y, u, noise) -> 0.2 * u[row] + noise),
                        run(2, 200, 0, (row, y, u, noise) -> 0.2 * u[Math.max(0, row - 2)] + noise)))
                .singleElement()
                .isInstanceOfSatisfying(
                        PlantChanged.class,
                        change -> assertThat(List.<Number>of(change.run(), change.time()))
                                .containsExactly(2, 0.0));
    }

    @Test
    void aDeadBandAndACurveAreToldApart() {
        double[] stem = new double[1];
        Forcing deadBand = (row, y, u, noise) -> {
            stem[0] = Math.max(u[row] - 0.25, Math.min(u[row] + 0.25, stem[0]));
            return 0.26 * stem[0] + noise;
        };

        assertThat(only(WrongAnswer.class, deadBand).cause()).isEqualTo(WrongAnswer.Cause.DIRECTION);
        assertThat(only(WrongAnswer.class, (row, y, u, noise) -> 0.2 * u[row] + 0.12 * (u[row] * u[row] - 0.33) + noise)
                        .cause())
                .isEqualTo(WrongAnswer.Cause.LEVEL);
    }

    @Test
    void eachKindOfNoiseIsNamed() {
        assertThat(only(Unexplained.class, (row, y, u, noise) -> 0.2 * u[row] + 1.5 * noise)
                        .pattern())
                .isEqualTo(Pattern.SIZE);
        assertThat(only(Unexplained.class, (row, y, u, noise) -> 0.2 * u[row] + (row == 77 ? 0.25 : noise))
                        .pattern())
                .isEqualTo(Pattern.SPIKES);
        assertThat(only(Unexplained.class, (row, y, u, noise) -> 0.2 * u[row] + (y[row] > 0.3 ? 1.6 : 0.7) * noise)
                        .pattern())
                .isEqualTo(Pattern.LEVEL);

        Unexplained cycle = only(
                Unexplained.class,
                (row, y, u, noise) -> 0.2 * u[row] + 0.8 * noise + 0.03 * Math.sin(2 * Math.PI * row / 18));
        assertThat(cycle.pattern()).isEqualTo(Pattern.SWINGS);
        assertThat(cycle.at()).isEqualTo(16);
    }
}
