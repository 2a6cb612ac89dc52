package org.certune.sampling.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ActuatorTest {
    private static final double FAST = Double.POSITIVE_INFINITY;

    private static double[] follow(Actuator actuator, double... commands) {
        return DoubleStream.of(commands).map(actuator::move).toArray();
    }

    @Test
    void backlashSwallowsASmallReversal() {
        assertThat(follow(new Actuator(10, 1, FAST, 1, 0), 10.5, 14, 12.5, 11)).containsExactly(10, 13, 13, 12);
    }

    @Test
    void aRateLimitRamps() {
        assertThat(follow(new Actuator(10, 0, 2, 1, 0), 15, 15, 15, 0)).containsExactly(12, 14, 15, 13);
    }

    @Test
    void gainAndDeadTimeActOnTheMoveFromRestAsTheirLinearFormSays() {
        assertThat(follow(new Actuator(10, 0, FAST, 2, 1.25), 11, 10, 10, 10)).containsExactly(10, 11.5, 10.5, 10);
        assertThat(new Actuator(10, 0, FAST, 2, 1.25).slopesOfCommand(new double[] {1}))
                .containsExactly(0, 1.5, 0.5);
    }
}
