package org.certune.sampling.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.certune.sampling.scenario.Values.constant;
import static org.certune.sampling.scenario.Values.uniform;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.plant.Log;
import org.certune.sampling.Lag;
import org.junit.jupiter.api.Test;

class ScenariosTest {
    private static List<double[]> disturbances(int steps, Map<String, Value> given) {
        Scenarios scenarios = Values.scenarios(steps, constant(0), constant(0), given);
        return IntStream.range(0, 2000)
                .mapToObj(i -> scenarios.draw(new Seed(0).derive(i), 0).disturbances()[0])
                .toList();
    }

    @Test
    void aScheduleIsInTimeAndAPreviewOnlyLengthensIt() {
        Value schedule = Values.schedule(
                new Value.Change(0, constant(1)), new Value.Change(3, constant(2)), new Value.Change(8, uniform(5, 6)));
        Scenarios scenarios = Values.scenarios(4, constant(0), schedule, Map.of());
        double[] plain = scenarios.draw(new Seed(3), 0).setpoints()[0];

        assertThat(plain).startsWith(1, 1, 2, 2).hasSize(5);
        assertThat(plain[4]).isBetween(5.0, 6.0);
        assertThat(scenarios.draw(new Seed(3), 2).setpoints()[0])
                .containsExactly(1, 1, 2, 2, plain[4], plain[4], plain[4]);
    }

    @Test
    void aReadingThatTheLogHeldDelaysEachLoopByUpToItsAge() {
        double[] ramp = {0, 1, 2};
        Log held = new Log(
                Lag.SIGNALS,
                2,
                List.<double[][]>of(new double[][] {ramp, ramp, ramp}),
                List.of(),
                List.of(),
                Map.of(),
                false,
                1.5);
        var options = new ScenarioOptions(
                8,
                ScenarioOptions.Noise.RESIDUAL,
                Map.of("y", constant(0), "u", constant(0)),
                Map.of(),
                Map.of(),
                Map.of(),
                Map.of());
        Scenarios scenarios = new Scenarios(options, held, Lag.LIMITS);

        var firstStep = IntStream.range(0, 500)
                .mapToDouble(
                        i -> scenarios.draw(new Seed(i), 0).actuators().get(0).move(1))
                .summaryStatistics();

        assertThat(firstStep.getMin()).isCloseTo(1 - 1.5 / 2, within(0.02));
        assertThat(firstStep.getMax()).isCloseTo(1, within(0.02));
    }

    @Test
    void aStepComesAtARandomTime() {
        Value step = Values.any(null, List.of(), new Value.Step(uniform(0, 20), constant(0), constant(1)), null);
        List<double[]> courses = disturbances(10, Map.of("d", step));

        assertThat(courses).allSatisfy(course -> assertThat(course).isSorted());
        assertThat(courses.stream().mapToDouble(course -> course[3]).average().orElseThrow())
                .isCloseTo(0.3, within(0.03));
    }

    @Test
    void anAutoregressiveDisturbanceHasItsSpreadAndMemoryFromTheStart() {
        List<double[]> courses =
                disturbances(5, Map.of("d", Values.any(null, List.of(), null, new Value.Autoregressive(7, 2, 10))));
        for (int lag : new int[] {0, 5}) {
            double covariance = courses.stream()
                    .mapToDouble(course -> (course[0] - 7) * (course[lag] - 7))
                    .average()
                    .orElseThrow();
            assertThat(covariance).isCloseTo(4 * Math.exp(-lag * 2 / 10.0), within(0.35));
        }
    }

    @Test
    void anUnnamedDisturbanceReplaysEveryStretchAndNoneAcrossAJoin() {
        List<double[]> courses = disturbances(3, Map.of());

        assertThat(courses).allSatisfy(course -> assertThat(course[3]).isEqualTo(course[0] + 3));
        assertThat(courses.stream().map(course -> (int) course[0]).distinct())
                .containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 100, 101);
    }

    @Test
    void aShortLogPlaysBackwardsWithoutAJump() {
        assertThat(disturbances(12, Map.of()).get(0)).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6);
    }
}
