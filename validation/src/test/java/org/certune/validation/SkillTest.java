package org.certune.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.certune.core.plant.Band;
import org.certune.core.plant.Validation;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;
import org.junit.jupiter.api.Test;

/** The gate's verdict on free runs of an output of ±1, whose centre errs by 0.1. */
class SkillTest {
    private static final int ROWS = 100;
    private static final double[] OUTPUT = Tabulate.values(ROWS, row -> row % 2 == 0 ? 1 : -1);

    @Test
    void aGoodCentreDoesNotMakeUpForPlantsThatRunAway() {
        assertThat(objection(0.2)).isEmpty();
        assertThat(objection(2.5)).isEmpty();
        assertThat(objection(1000))
                .get()
                .isInstanceOfSatisfying(
                        Objection.NoSkill.class, poor -> assertThat(poor.rmse()).isBetween(990.0, 1000.0));
    }

    private static Optional<Objection> objection(double halfWidth) {
        var band = new Band(
                Tabulate.map(OUTPUT, y -> y + 0.1),
                Tabulate.map(OUTPUT, y -> y - halfWidth),
                Tabulate.map(OUTPUT, y -> y + halfWidth));
        Series log = Series.of(List.<double[][]>of(new double[][] {OUTPUT, OUTPUT}), 2);
        List<Predictions> free = List.of(new Predictions(OUTPUT, band, new double[ROWS]));
        List<Validation> outputs = Backtest.validations(KnownLag.ONE_INPUT, log, free, free, ROWS);
        return Gate.aboutPredictions(outputs, new Blocks(log));
    }
}
