package org.certune.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.certune.core.loop.SignalGuard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuardTest {
    /** A composition that was logged from 94 to 98, moved by at most 0.3, and was certified from 96 to 97. */
    private static final SignalGuard GUARD = new Extent(94, 98, 0.3).measurementGuard(new Extent(96, 97, 0.2));

    /** A letter for each value: believed, believed but outside, or refused. */
    private static String verdicts(SignalGuard guard, double... values) {
        SignalWatch watch = new SignalWatch("y", guard, null);
        List<String> notes = new ArrayList<>();
        return DoubleStream.of(values)
                .mapToObj(value -> !watch.believes(value, notes) ? "-" : watch.isOutside(notes) ? "o" : "b")
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource({
        "96 -9999 32767 1e30 0 -0.0 -99 NaN 96.1, b-------b",
        "96 -9999 -9999 -9999 -9999 -9999 96, b-----b",
        "96 0 0 0 0 0 96, b-----b",
        "-9999 0 96, --b",
        "96 80 96 80 80 96, b-b--b",
        "96 80 110 80 110 96, b----b",
        "96 80 80 80 80 96 96 96, b--oo--b",
        "96 94 92 90 88 86 86, b--oooo",
        "96 80 -9999 80 80, b---o",
        "96 96.8 97.6 97, bbob",
        "20 20.5, oo"
    })
    void believesWhatAPlantCanDo(String values, String expected) {
        double[] course =
                Stream.of(values.split(" ")).mapToDouble(Double::parseDouble).toArray();
        assertThat(verdicts(GUARD, course)).isEqualTo(expected);
    }

    @Test
    void anAngleIsContinuousAndItsSetPointIsTakenTheShortWay() {
        SignalGuard guard = new Extent(340, 380, 2)
                .measurementGuard(new Extent(350, 370, 2))
                .wrappingAt(360);
        SignalWatch heading = new SignalWatch("y", guard, null);
        SignalWatch setpoint = new SignalWatch("y.setpoint", guard, heading);
        List<String> notes = new ArrayList<>();

        assertThat(DoubleStream.of(2, 0, 358, -9999, 999, 180, 1, 362)
                        .map(value -> heading.believes(value, notes) ? heading.believed() : -1)
                        .toArray())
                .containsExactly(362, 360, 358, -1, -1, -1, 361, 362);
        assertThat(setpoint.believes(10, notes)).isTrue();
        assertThat(setpoint.believed()).isEqualTo(370);
    }

    @Test
    void followsAGradualExcursionAnywhere() {
        assertThat(verdicts(
                        GUARD,
                        DoubleStream.iterate(96.01, y -> y + 0.8).limit(2000).toArray()))
                .doesNotContain("-");
    }

    @Test
    void anErrorCodeIsRefusedEvenWithinAJump() {
        Extent speed = new Extent(0, 30_000, 20_000);
        assertThat(verdicts(speed.measurementGuard(speed), 29_000, 32767, 0, -9999, 9999))
                .isEqualTo("b-b-b");
    }

    @Test
    void aSetPointMayStepAndASignalThatNeverMovedMayMove() {
        Extent asked = new Extent(96, 96.7, 0);
        SignalGuard setpoint = new Extent(94, 98, 0.3).setpointGuard(asked, asked);
        assertThat(verdicts(setpoint, 96, 96.7, 90, -9999, 96)).isEqualTo("bbo-b");
        Extent still = Extent.of(0, 0, 0);
        assertThat(verdicts(still.measurementGuard(still), 0, 500, -9999, 1e30)).isEqualTo("bo--");
    }

    @Test
    void freshScenariosOfTheCertifiedKindNeverTripIt() {
        RandomGenerator random = new SplittableRandom(1);
        Extent certified = Extent.of(Stream.generate(() -> loadStep(random)).limit(200));
        SignalGuard guard = certified.measurementGuard(certified);
        for (int run = 0; run < 1000; run++) {
            assertThat(verdicts(guard, loadStep(random))).doesNotContain("-");
        }
    }

    /** A load of random size acts on the reading at once, and is then removed by a controller. */
    private static double[] loadStep(RandomGenerator random) {
        double load = random.nextGaussian(0, 2);
        double[] course = new double[60];
        for (int row = 0; row < course.length; row++) {
            course[row] = 50 + (row < 10 ? 0 : load * Math.pow(0.9, row - 10)) + random.nextGaussian(0, 0.05);
        }
        return course;
    }
}
