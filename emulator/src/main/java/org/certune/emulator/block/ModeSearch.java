package org.certune.emulator.block;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.certune.emulator.trait.Resonance;
import org.certune.numerics.Vectors;

/**
 * Looks for a {@link Resonance} in one driver's path. For a given pole the errors are linear in θ, so each pole has a
 * Gaussian posterior and a Bayes factor in closed form. At a frequency that the log barely excited the posterior is the
 * prior, and some drawn plants ring there: a stochastic embedding of the model's error.
 */
record ModeSearch(ScoreTest test, int driver) {
    private static final double[] DAMPINGS = {0.04, 0.15, 0.5};
    private static final double SHORTEST_PERIOD = 2.5;
    private static final double LONGEST_PERIOD = 150;

    /** The prior deviation of each part of θ. A mode in series has |θ| = 1. */
    private static final double AMPLITUDE = 0.7;

    private record Pole(double period, double damping, ScoreTest.Weights weights) {
        Resonance with(double[] theta) {
            return new Resonance(period, damping, theta[0], theta[1]);
        }

        Resonance draw(RandomGenerator random) {
            double[] theta = {random.nextGaussian(), random.nextGaussian()};
            weights.precision().backward(theta);
            Vectors.addScaled(1, weights.mean(), theta, 0, 2);
            return with(theta);
        }
    }

    Optional<ScoreTest.Scored> best() {
        return scan().stream()
                .max(Comparator.comparingDouble(pole -> pole.weights.evidence()))
                .map(pole -> new ScoreTest.Scored(
                        test.fit.model().with(driver, pole.with(pole.weights.mean())), pole.weights.evidence()));
    }

    /** Draws for a path in which none was found; most are none. */
    List<Resonance> unseen(RandomGenerator random) {
        List<Pole> poles = scan();
        return Unseen.draws(
                Unseen.SHARE, poles, pole -> pole.weights.evidence(), pole -> pole.draw(random), Resonance.NONE);
    }

    /** Each pole of a grid, whose neighbours are within a bandwidth of it. */
    private List<Pole> scan() {
        double longest = Math.min(LONGEST_PERIOD, test.fit.filter().series().longestRun() / 5.0);
        BlockModel model = test.fit.model();
        List<Pole> poles = new ArrayList<>();
        for (double damping : DAMPINGS) {
            for (double period = SHORTEST_PERIOD; period < longest; period *= 1 + 2 * damping) {
                double at = period;
                test.weights(
                                AMPLITUDE,
                                model.with(driver, new Resonance(period, damping, 1, 0)),
                                model.with(driver, new Resonance(period, damping, 0, 1)))
                        .ifPresent(weights -> poles.add(new Pole(at, damping, weights)));
            }
        }
        return poles;
    }
}
