package org.certune.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.certune.sampling.scenario.Values.constant;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Controller;
import org.certune.core.loop.LinearLaw;
import org.certune.core.loop.Plant;
import org.certune.core.plant.LocalModel;
import org.certune.sampling.scenario.Values;
import org.junit.jupiter.api.Test;

class LoopLinearizerTest {
    private static final int STEPS = 100;

    private static final ControlLaw PROPORTIONAL = new ControlLaw() {
        @Override
        public Controller start(Plant plant) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Optional<LinearLaw> linear(Plant plant, double[] point) {
            return Optional.of(
                    new LinearLaw(new double[0][0], new double[0][1], new double[1][0], new double[][] {{-1}}));
        }
    };

    /** The gains at which y⁺ = 0.5·y + d·u is linearised, after a run at one set point. */
    private static List<Double> gains(IntToDoubleFunction disturbance) {
        double[][] run = {
            new double[STEPS + 1],
            new double[STEPS + 1],
            IntStream.rangeClosed(0, STEPS).mapToDouble(disturbance).toArray()
        };
        var scenario = Values.scenarios(STEPS, constant(0), constant(0), Map.of("d", constant(0)))
                .draw(new Seed(0), 0);
        return new LoopLinearizer(new Lag(0).plant(), scenario, run, run)
                        .linearize(
                                PROPORTIONAL,
                                at -> new LocalModel(new double[] {0.5 * at[0] + at[2] * at[1]}, new double[][][] {
                                    {{0.5}, {at[2]}, {at[1]}}
                                }))
                        .stream()
                        .map(loop -> loop.plant().lastingSlope(0, 1))
                        .toList();
    }

    @Test
    void aSteadyDisturbanceGivesOneLoop() {
        assertThat(gains(step -> 2)).containsExactly(2.0);
    }

    @Test
    void theLowestAndHighestLevelsCountThoughTheRunEndsAtNeither() {
        assertThat(gains(step -> step < 23 ? 2 : step < 35 ? 1 : step < 61 ? 4 : 2))
                .containsExactlyInAnyOrder(1.0, 4.0, 2.0)
                .endsWith(2.0);
    }
}
