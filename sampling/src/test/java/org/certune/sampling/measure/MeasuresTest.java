package org.certune.sampling.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.core.loop.Measure;
import org.certune.core.loop.NoValue;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Trajectory;
import org.certune.sampling.Lag;
import org.certune.sampling.measure.SignalMeasure.MeanAbsoluteError;
import org.certune.sampling.measure.SignalMeasure.MeanSquaredError;
import org.certune.sampling.measure.SignalMeasure.Overshoot;
import org.certune.sampling.measure.SignalMeasure.Peak;
import org.certune.sampling.measure.SignalMeasure.TimeWeightedError;
import org.certune.sampling.measure.SignalMeasure.TotalVariation;
import org.junit.jupiter.api.Test;

/** Every expected value is worked out by hand from one short loop, whose period is 2. */
class MeasuresTest {
    private static final Plant PLANT = new Lag(0).plant();
    private static final SignalMeasure.Options Y = new SignalMeasure.Options("y");
    private static final Trajectory RUN = new Trajectory(
            new double[][] {{0, 12, 9, 10, 10, 3.5, 5}, {3, 1, 1, 1, -1, 0, 0}, new double[7]},
            new double[][] {{10, 10, 10, 10, 5, 5, 5}},
            new double[] {0, 1, 0});

    private static double of(Measure measure) {
        return measure.on(PLANT).applyAsDouble(RUN);
    }

    @Test
    void errorsRunOverStepsOneToT() {
        assertThat(of(new MeanAbsoluteError().create(Y))).isEqualTo(9.5 / 6);
        assertThat(of(new MeanSquaredError().create(Y))).isEqualTo(32.25 / 6);
        assertThat(of(new TimeWeightedError().create(Y))).isEqualTo(2 * (2 * 2 + 4 * 1 + 8 * 5 + 10 * 1.5));
    }

    @Test
    void extremesIncludeStepZero() {
        assertThat(of(new Peak().create(new SignalMeasure.Options("u")))).isEqualTo(3);
        assertThat(of(new Outside().create(new Outside.Options("y", new Interval(3, 11)))))
                .isEqualTo(3);
        assertThat(of(new Outside().create(new Outside.Options("y", new Interval(Double.NEGATIVE_INFINITY, 13)))))
                .isEqualTo(-1);
    }

    @Test
    void overshootFollowsTheDirectionOfEachStep() {
        assertThat(of(new Overshoot().create(Y))).isEqualTo(2);
    }

    @Test
    void settlingIsTheSlowestStep() {
        assertThat(of(new SettlingTime().create(new SettlingTime.Options("y", OptionalDouble.empty()))))
                .isEqualTo(6);
        assertThat(of(new SettlingTime().create(new SettlingTime.Options("y", OptionalDouble.of(1.6)))))
                .isEqualTo(4);
    }

    private static double settling(IntToDoubleFunction error) {
        Trajectory run = new Trajectory(
                new double[][] {IntStream.rangeClosed(0, 200).mapToDouble(error).toArray()},
                new double[1][201],
                new double[] {error.applyAsDouble(0)});
        return new SettlingTime()
                .create(new SettlingTime.Options("y", OptionalDouble.of(0.1)))
                .on(PLANT)
                .applyAsDouble(run);
    }

    @Test
    void anOffsetOrALastingOscillationHasNoSettlingTime() {
        assertThatThrownBy(() -> settling(step -> 0.4))
                .isInstanceOfSatisfying(
                        NoValue.class, none -> assertThat(none.shortfall()).isEqualTo(0.75));
        // It ends on the set point, as it crosses it.
        assertThatThrownBy(() -> settling(step -> Math.sin(step * Math.PI / 50)))
                .isInstanceOf(NoValue.class);
        // It swings across the band at every step, and happens to end within it.
        assertThatThrownBy(() -> settling(step -> step == 200 ? 0 : step % 2 - 0.5))
                .isInstanceOf(NoValue.class);
        assertThat(settling(step -> step < 195 ? 1 : 0)).isEqualTo(390);
    }

    @Test
    void inputsAreMeasuredFromRest() {
        assertThat(of(new InputEffort().create(new InputEffort.Options("u", OptionalDouble.empty()))))
                .isEqualTo(9.0 / 6);
        assertThat(of(new TotalVariation().create(new SignalMeasure.Options("u"))))
                .isEqualTo(7);
    }

    @Test
    void anErrorNeedsAnOutputWithASetPoint() {
        assertThatThrownBy(() -> new MeanAbsoluteError().create(Y).on(new Plant(new Lag(0), Lag.LIMITS, Set.of())))
                .hasMessageContaining("no set point");
    }

    @Test
    void aStartJustOffTheSetPointDoesNotHideALoadsExcursion() {
        for (double start : new double[] {-0.001, 0, 0.001}) {
            Trajectory loaded =
                    new Trajectory(new double[][] {{start, -0.4, 0.1}}, new double[1][3], new double[] {start});
            assertThat(new Overshoot().create(Y).on(PLANT).applyAsDouble(loaded))
                    .isEqualTo(0.4);
        }
    }
}
