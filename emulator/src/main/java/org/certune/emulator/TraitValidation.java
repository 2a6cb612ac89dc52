package org.certune.emulator;

import java.util.List;
import java.util.function.Function;
import org.certune.core.Workers;
import org.certune.core.plant.CrossValidated;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.Predictor;
import org.certune.core.plant.Validation;
import org.certune.emulator.block.TraitLearner;
import org.certune.emulator.check.CrossValidation;
import org.certune.emulator.trait.PlantWithTraits;
import org.certune.emulator.trait.Traits;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;
import org.certune.validation.Blocks;
import org.certune.validation.CrossValidator;

/** Cross-validates the dynamics with their traits around them, so that the figures are about the log as it was read. */
final class TraitValidation {
    /** A curve can ease almost any misfit a little, so it must leave at most this share of the error without it. */
    private static final double CURVE_MARGIN = 0.8;

    /** A valve can matter much to a loop and little to a free run, so other traits stay unless they do harm. */
    private static final double OTHER_MARGIN = 1.05;

    private TraitValidation() {}

    /** The first of the rivals has traits that the second, if there is one, lacks. Held-out free runs decide. */
    static Emulator choose(List<TraitLearner.Result> rivals, Function<TraitLearner.Result, GpEmulator.Validated> fit) {
        GpEmulator.Validated rich = fit.apply(rivals.get(0));
        if (rivals.size() == 1) {
            return rich;
        }
        GpEmulator.Validated plain = fit.apply(rivals.get(1));
        double margin = rivals.get(0).traits().outputs().stream()
                .mapToDouble(output -> output.curves().isEmpty() ? OTHER_MARGIN : CURVE_MARGIN)
                .reduce(1, (a, b) -> a * b);
        return error(rich) < margin * error(plain) ? rich : plain;
    }

    private static double error(CrossValidated emulator) {
        return emulator.crossValidation().outputs().stream()
                .mapToDouble(Validation::relativeError)
                .reduce(1, (a, b) -> a * b);
    }

    /** {@code logged} are the rows on which the models were chosen, with their traits. */
    static CrossValidated.Result of(CrossValidation chosen, Traits traits, Series logged, Workers workers) {
        List<Predictor> plants =
                Tabulate.list(Blocks.COUNT, fold -> new PlantWithTraits(chosen.plantWithout(fold), traits));
        return new CrossValidator(new Blocks(logged), chosen.settling(), plants, workers).result(chosen.horizon());
    }
}
