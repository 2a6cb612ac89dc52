package org.certune.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.certune.optimizer.Searches.GAUSSIAN;
import static org.certune.optimizer.Searches.IMPROVEMENT;
import static org.certune.optimizer.Searches.values;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Minimise x subject to x ≥ 0.6, with an opening of 101 sites that solves every step of ADMM to 0.005. */
class ConsensusTest {
    private static final int OPENING = 101;

    private static Consensus after(int trials) {
        List<double[]> sites = IntStream.range(0, OPENING + trials)
                .mapToObj(i -> values(i % OPENING / 100.0))
                .toList();
        double[] objective = sites.stream().mapToDouble(site -> site[0]).toArray();
        double[] constraint = Arrays.stream(objective).map(x -> 0.6 - x).toArray();
        return new Consensus(
                sites, objective, List.of(constraint), new Admmbo.Options(GAUSSIAN, IMPROVEMENT, 2, 2, 20));
    }

    @Test
    void theSearchesTakeTurns() {
        assertThat(IntStream.range(0, 9).map(trials -> after(trials).replay(OPENING)))
                .containsExactly(0, 0, 1, 1, 0, 0, 1, 1, 0);
    }

    @Test
    void theFirstStepMinimisesTheObjectivePlusThePull() {
        Consensus admm = after(0);
        admm.replay(OPENING);
        // From the safest site, z = 1, the least of x + (x − 1)² is at 0.5.
        assertThat(admm.bestForObjective(OPENING)).isEqualTo(50);
    }

    @Test
    void theMultiplierBringsXAndItsCopyToTheConstrainedOptimum() {
        Consensus admm = after(40);
        admm.replay(OPENING);
        assertThat(admm.bestForObjective(OPENING)).isEqualTo(60);
        assertThat(admm.bestForCopy(0, OPENING)).isEqualTo(60);
    }
}
