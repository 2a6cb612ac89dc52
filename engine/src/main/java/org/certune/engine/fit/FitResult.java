package org.certune.engine.fit;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.certune.core.plant.Validation;
import org.certune.engine.emulator.EmulatorTables;
import org.certune.engine.result.Provenance;
import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;
import org.certune.systems.local.LocalBehavior;
import org.certune.validation.Objection;

/**
 * How well an emulator predicts data that it has not seen.
 *
 * @param emulator what was fitted, in words
 * @param local its gains and times at the operating point
 * @param objections why no loop that moves every input could be certified on it, in words; {@code refusals} are the same as values
 */
public record FitResult(
        String emulator,
        double period,
        HeldOut heldOut,
        Map<String, Accuracy> outputs,
        LocalBehavior local,
        List<String> objections,
        List<Objection> refusals,
        Object settings,
        Provenance provenance,
        @JsonIgnore EmulatorTables tables) {
    /** Which data were predicted. */
    public enum HeldOut {
        /** The study's {@code data.validation}. */
        @JsonProperty("validation")
        VALIDATION,
        /** Blocks of the log, each by a fit that left it out. */
        @JsonProperty("blocks")
        BLOCKS
    }

    /**
     * One output's errors, in the log's units.
     *
     * @param rows how many rows were predicted
     * @param spread the standard deviation of those rows, which is the error of knowing only their mean
     * @param horizon the most steps that a free run lasted
     */
    public record Accuracy(int rows, double spread, Validation.Score oneStep, Validation.Score freeRun, int horizon) {
        static Accuracy of(Validation validation) {
            double[] measured = Statistics.finite(validation.measured());
            return new Accuracy(
                    measured.length,
                    Columns.spread(measured, 0),
                    validation.oneStep(),
                    validation.freeRun(),
                    validation.horizon());
        }
    }
}
