package org.certune.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.certune.core.plant.Emulator;
import org.certune.emulator.Plants.FirstOrder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpenDeadTimeTest {
    private static final int DEAD_TIME = 100;

    /** Integral action alone moves the input so smoothly that a slow lag fits about as well as the dead time. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void someDrawnPlantsHaveNearlyTheTrueDeadTimeOfASmoothLog(int seed) {
        assertThat(deadTimes(Plants.fit(smoothLog(seed)))).anyMatch(drawn -> drawn > 0.85 * DEAD_TIME);
    }

    @Test
    void theDescriptionSaysWhereADeadTimeIsOpen() {
        assertThat(IntStream.rangeClosed(1, 6)
                        .mapToObj(seed -> Plants.fit(smoothLog(seed)).describe())
                        .anyMatch(text -> text.contains("leaves its dead time from u open")))
                .isTrue();
        assertThat(Plants.fit(FirstOrder.usual().stepTest(300, 1)).describe()).doesNotContain("dead time");
    }

    private static double[][] smoothLog(int seed) {
        var random = new SplittableRandom(seed);
        double[][] run = new double[2][1300];
        double state = 0;
        double load = 0;
        double input = 0;
        for (int row = 0; row < run[0].length; row++) {
            run[0][row] = state + 0.3 * random.nextGaussian();
            double setpoint = row < 20 ? 0 : row / 400 % 2 == 0 ? 4 : -3;
            input += 0.005 * (setpoint - run[0][row]);
            run[1][row] = input;
            load = 0.995 * load + 0.05 * random.nextGaussian();
            state += (load + (row < DEAD_TIME ? 0 : run[1][row - DEAD_TIME]) - state) / 12;
        }
        return run;
    }

    @Test
    void stepsLeaveOneDeadTime() {
        var plant = new FirstOrder(0.9, u -> 0.1 * u, 30, 0.005, 0.03);

        assertThat(deadTimes(Plants.fit(plant.stepTest(400, 1))))
                .singleElement()
                .isIn(29, 30);
    }

    /** Its answer could be that to a move before the log, behind a very long dead time, but nothing suggests one. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void oneStepFromRestOnASlowPlantLeavesNoLongDeadTime(int seed) {
        var plant = new FirstOrder(1 - 1 / 150.0, u -> u / 150, 5, 0, 0.5);

        assertThat(deadTimes(Plants.fit(plant.run(900, seed, (row, y) -> row < 100 ? 0 : 10))))
                .allMatch(drawn -> drawn < 25);
    }

    private static List<Integer> deadTimes(Emulator emulator) {
        return ((GpSnapshot) emulator.snapshot().data())
                .outputs().get(0).stream()
                        .map(fit -> fit.structure().taps().get(1).delay())
                        .toList();
    }
}
