package org.certune.emulator.learn;

import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.certune.emulator.model.Noise;

/** Settles the noise of a model whose weights are fitted. */
record NoiseFitter(StateFitter fitter) {
    /** Process noise, as a share of the sensor's, that adds nothing to the errors of a fast plant. */
    private static final double FAINT_PROCESS = 0.05;

    /** The noise that best explains the errors of a model whose weights were fitted otherwise. */
    Noise noiseOf(StateModel model) {
        StateFitter.Problem problem = fitter.problem(model.structure());
        StateModel noisy = model.withNoise(fitter.blank(model.structure()).noise());
        for (int round = 0; round < StateFitter.ROUGH_ROUNDS; round++) {
            noisy = fitter.noiseSearch().improve(noisy, problem.linearise(noisy, problem.filter(noisy)), new int[] {0});
        }
        return noisy.noise();
    }

    /** The model's noise, with the sensor's raised for as long as that explains the errors better. */
    Noise withEnoughSensorNoise(StateModel model) {
        StateFitter.Problem problem = fitter.problem(model.structure());
        Noise old = model.noise();
        DoubleFunction<Noise> noise = sd -> new Noise(sd, old.processSd(), old.driftKickSd(), old.driftSteps());
        DoubleUnaryOperator cost =
                sd -> problem.filter(model.withNoise(noise.apply(sd))).cost(problem.logged());
        var start = new ScaleSearch.Point(old.sensorSd(), cost.applyAsDouble(old.sensorSd()));
        return noise.apply(
                ScaleSearch.improve(start, old.sensorSd(), fitter.sensor().high(), cost)
                        .scale());
    }

    /**
     * In a plant that settles within a step, white noise in the process reads just as the sensor's does. Every sensor has
     * noise, so it gets all of it unless the log shows otherwise.
     */
    StateModel preferringSensorNoise(StateModel model) {
        Noise old = model.noise();
        if (old.processSd() < old.sensorSd()) {
            return model;
        }
        double white = fitter.sensor().clamp(Math.hypot(old.sensorSd(), old.processSd()));
        StateModel moved = fitter.fitWeights(
                model.withNoise(new Noise(white, FAINT_PROCESS * white, old.driftKickSd(), old.driftSteps())),
                StateFitter.TOUCH_UP_ROUNDS);
        return moved.cost() < model.cost() + EvidencePolicy.DEFAULT.tap() ? moved : model;
    }

    /** The model under {@link NoiseSearch#withMedianLoad}. */
    StateModel withMedianLoad(StateModel model) {
        StateFitter.Problem problem = fitter.problem(model.structure());
        Noise noise = fitter.noiseSearch().withMedianLoad(model, problem.linearise(model, problem.filter(model)));
        return noise.equals(model.noise())
                ? model
                : fitter.fitWeights(model.withNoise(noise), StateFitter.TOUCH_UP_ROUNDS);
    }
}
