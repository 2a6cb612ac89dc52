package org.certune.optimizer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.Trial;
import org.junit.jupiter.api.Test;

class ConvergenceTest {
    private static final SearchProblem SQUARE = Searches.problem(Searches.cube(2), 0, 40);

    @Test
    void stopsAtTheBottomOfABowlAndNotBefore() {
        List<Trial> trials = new ArrayList<>();
        while (!Searches.DEFAULT.converged(SQUARE, trials, Searches.SEED) && trials.size() < 40) {
            double[] x = Searches.DEFAULT.ask(SQUARE, trials, Searches.SEED);
            trials.add(new Trial(x, 1 + Math.pow(x[0] - 0.3, 2) + Math.pow(x[1] - 0.6, 2), new double[0]));
        }

        assertThat(trials).hasSizeLessThan(25).anyMatch(trial -> trial.objective() < 1.005);
    }

    /** The trials lie along one edge and differ wildly, so the model always hopes for more from the rest. */
    @Test
    void goesOnAfterManyFruitlessTrialsWhileTheModelExpectsMore() {
        List<Trial> trials = new ArrayList<>();
        for (int i = 0; i < 15; i++) {
            double value = i == 2 ? 1 : i % 2 == 0 ? 2 + i : 30 + i;
            trials.add(new Trial(new double[] {i / 15.0, 0}, value, new double[0]));
        }

        assertThat(Searches.DEFAULT.converged(SQUARE, trials, Searches.SEED)).isFalse();
    }
}
