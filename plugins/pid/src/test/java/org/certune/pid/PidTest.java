package org.certune.pid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Controller;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Reading;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PidTest {
    private static final double PERIOD = 0.5;
    private static final double NO_INTEGRAL = Double.POSITIVE_INFINITY;

    /** A PID reads only the names and the period. */
    private record NamesOnly(Signals signals, double period, List<Regressor> regressors) implements Dynamics {
        @Override
        public MeanFunction mean() {
            throw new UnsupportedOperationException();
        }

        @Override
        public SamplePaths paths(PathStart start) {
            throw new UnsupportedOperationException();
        }
    }

    private static Plant plant(double low, double high) {
        Signals signals = new Signals(List.of("level", "heat", "spare"), List.of("pump", "lamp"), List.of("feed"));
        Interval limits = new Interval(low, high);
        return new Plant(new NamesOnly(signals, PERIOD, List.of()), List.of(limits, limits), Set.of(0, 1));
    }

    private static Loop loop(String measure, String drive, double kp, double ti, double td) {
        return new Loop(measure, drive, kp, ti, td, 10, 1, 1, Map.of());
    }

    private static ControlLaw single(Loop loop) {
        return new Pid().create(new Pid.Options(Optional.of(loop), Map.of()));
    }

    private static ControlLaw several(Loop first, Loop second) {
        return new Pid().create(new Pid.Options(Optional.empty(), new TreeMap<>(Map.of("a", first, "b", second))));
    }

    private static Reading reading(double level, double setpoint, double feed) {
        return new Reading(new double[] {level, 1, 0}, new double[] {feed}, new double[][] {{setpoint, 3, Double.NaN}});
    }

    @Test
    void followsTheStandardFormOnARamp() {
        Controller controller = single(loop("level", "pump", -2, 40, 3)).start(plant(-1e6, 1e6));
        double[] inputs = {7, 4};
        double time = 0;
        for (int step = 0; step <= 200; step++) {
            time = step * PERIOD;
            controller.step(reading(-0.1 * time, 0, 0), inputs);
        }
        double integralOfError = 0.1 * time * (time + PERIOD) / 2;
        assertThat(inputs)
                .containsExactly(new double[] {7 - 2 * (0.1 * time + integralOfError / 40 + 0.3), 4}, within(1e-9));
    }

    @Test
    void startsWithoutABumpAtItsSetPoint() {
        Loop weighted = new Loop("level", "pump", 3, 10, 4, 8, 0.4, 0.2, Map.of("feed", 2.0));
        Controller controller = single(weighted).start(plant(0, 10));
        double[] inputs = {2.7, 0};
        for (int step = 0; step < 5; step++) {
            controller.step(reading(120, 120, 30), inputs);
            assertThat(inputs[0]).isCloseTo(2.7, within(1e-12));
        }
        controller.step(reading(120, 120, 31), inputs);
        assertThat(inputs[0]).as("feed-forward").isCloseTo(4.7, within(1e-12));
    }

    @Test
    void anErrorAtTheStartActsThroughTheGainAndNotTheDerivative() {
        double[] inputs = {2, 0};
        single(loop("level", "pump", 1.5, NO_INTEGRAL, 20)).start(plant(0, 10)).step(reading(5, 6, 0), inputs);
        assertThat(inputs[0]).isEqualTo(3.5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, -1})
    void doesNotWindUp(double gain) {
        Controller controller = single(loop("level", "pump", 0.5 * gain, 2, 0)).start(plant(0, 1));
        double[] inputs = {0, 0};
        double level = 0;
        for (int step = 0; step < 200; step++) {
            controller.step(reading(level, gain * (step < 100 ? 2 : 0.5), 0), inputs);
            if (step == 99) {
                assertThat(inputs[0]).isEqualTo(1);
            } else if (step == 100) {
                assertThat(inputs[0]).as("leaves the limit at once").isLessThan(0.5);
            }
            level = 0.8 * level + 0.2 * gain * inputs[0];
        }
        assertThat(level).isCloseTo(0.5 * gain, within(1e-3));
    }

    @Property(tries = 40, seed = "1")
    void theDescriptionIsEnoughToRebuildIt(@ForAll long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        ControlLaw law = single(new Loop(
                "level",
                "pump",
                random.nextDouble(-2, 2),
                random.nextInt(4) == 0 ? NO_INTEGRAL : random.nextDouble(0.5, 20),
                random.nextInt(3),
                random.nextDouble(2, 20),
                random.nextDouble(),
                random.nextDouble(),
                random.nextBoolean() ? Map.of() : Map.of("feed", random.nextGaussian())));
        Plant plant = plant(-1, 3);
        Controller controller = law.start(plant);
        Equations plc = new Equations(law.describe(plant));
        plc.run("Settings");
        plc.values.put("u", 1.0);
        double[] inputs = {1, 0};
        for (int step = 0; step < 60; step++) {
            Reading reading = reading(random.nextGaussian(), step < 30 ? 2 : -1, random.nextGaussian());
            plc.values.putAll(
                    Map.of("y", reading.outputs()[0], "r", reading.setpoint(0), "[feed]", reading.disturbances()[0]));
            if (step == 0) {
                plc.run("At the start");
            }
            plc.run("Every period");
            controller.step(reading, inputs);
            assertThat(inputs[0]).isCloseTo(plc.values.get("u"), within(1e-10));
        }
    }

    @Test
    void severalLoopsEachMoveTheirOwnInput() {
        double[] inputs = {1, 1};
        several(loop("level", "lamp", 2, NO_INTEGRAL, 0), loop("heat", "pump", 3, NO_INTEGRAL, 0))
                .start(plant(0, 10))
                .step(reading(5, 6, 0), inputs);
        assertThat(inputs).containsExactly(7, 3);
    }

    @Test
    void faultsNameTheirKey() {
        Loop level = loop("level", "pump", 1, 1, 0);
        assertRefused(() -> loop("level", "pump", 1, 0, 0), "ti");
        assertRefused(() -> loop("level", "pump", 1, 1, -1), "td");
        assertRefused(() -> single(loop("spare", "pump", 1, 1, 0)).start(plant(0, 1)), "measure");
        assertRefused(() -> several(level, loop("heat", "pump", 1, 1, 0)).start(plant(0, 1)), "loops.b.drive");
        assertRefused(() -> new Pid.Options(Optional.of(level), Map.of("a", level)), "loops");
        assertRefused(() -> new Pid.Options(Optional.empty(), Map.of()), "");
    }

    private static void assertRefused(Supplier<?> work, String key) {
        assertThatThrownBy(work::get)
                .isInstanceOfSatisfying(
                        InputException.class, fault -> assertThat(fault.key()).isEqualTo(key));
    }
}
