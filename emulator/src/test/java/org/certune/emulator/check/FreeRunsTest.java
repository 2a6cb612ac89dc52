package org.certune.emulator.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.certune.core.plant.Band;
import org.certune.numerics.Tabulate;
import org.certune.validation.Predictions;
import org.junit.jupiter.api.Test;

class FreeRunsTest {
    private static final int ROWS = 100;
    private static final FreeRuns PREFERRED = runs(1, 1);

    @Test
    void aClearGainOfTheMeanCountsOnlyIfTheEnsembleGainsToo() {
        assertThat(runs(0.7, 0.9).replaces(PREFERRED)).isTrue();
        assertThat(runs(0.7, 1.1).replaces(PREFERRED)).isFalse();
        assertThat(runs(0.9, 0.9).replaces(PREFERRED)).isFalse();
    }

    @Test
    void aLuckyEnsembleDoesNotMakeUpForAWorseMean() {
        assertThat(runs(0.9, 0.6).replaces(PREFERRED)).isTrue();
        assertThat(runs(1.1, 0.6).replaces(PREFERRED)).isFalse();
    }

    @Test
    void aCommitteesMemberIsNearTheBestByBothErrors() {
        assertThat(runs(1.2, 1.2).nearlyAsGoodAs(PREFERRED)).isTrue();
        assertThat(runs(1.3, 1).nearlyAsGoodAs(PREFERRED)).isFalse();
        assertThat(runs(1, 1.3).nearlyAsGoodAs(PREFERRED)).isFalse();
    }

    @Test
    void aBetterCentreDoesNotMakeUpForPlantsThatRunAway() {
        var runaway = new FreeRuns(erring(0.5), erring(0.5), 1e6);
        assertThat(runaway.replaces(PREFERRED)).isFalse();
        assertThat(runaway.nearlyAsGoodAs(PREFERRED)).isFalse();
        assertThat(PREFERRED.replaces(runaway)).isTrue();
    }

    private static FreeRuns runs(double meanError, double ensembleError) {
        return new FreeRuns(erring(meanError), erring(ensembleError), 0);
    }

    private static Predictions erring(double error) {
        var band = new Band(new double[ROWS], Tabulate.filled(ROWS, -1), Tabulate.filled(ROWS, 1));
        return new Predictions(Tabulate.filled(ROWS, error), band, new double[ROWS]);
    }
}
