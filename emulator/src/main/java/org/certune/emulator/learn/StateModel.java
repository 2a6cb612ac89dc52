package org.certune.emulator.learn;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import org.certune.emulator.gp.InducingBasis;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;

/**
 * One output's state-space model while it is being fitted.
 *
 * @param weights as {@link InducingBasis#function} takes them
 * @param cost minus the log probability of the readings and the weights, with the kernel's weights integrated out
 */
record StateModel(
        Structure structure, InducingBasis basis, WeightPrior prior, Noise noise, double[] weights, double cost) {
    /** What each tap must gain in log likelihood: between Akaike's price and Schwarz's, as too few is the worse fault. */
    private static final double TAP_PRICE = 2.5;
    /** What a dead time or a spacing must gain, being the best of many. */
    private static final double CHOICE_PRICE = 3;

    /** The cost with the structure's price; lower is better. */
    double score() {
        double score = cost;
        for (Taps taps : structure.taps()) {
            // An input's second tap is free: with it, the uncertainty of the weights covers that of the dead time.
            boolean free = taps.count() > 1 && taps.signal() != structure.output();
            score += TAP_PRICE * (taps.count() - (free ? 1 : 0));
            score += (taps.delay() > 0 ? CHOICE_PRICE : 0) + (taps.spacing() > 1 || taps.doubling() ? CHOICE_PRICE : 0);
        }
        return score;
    }

    /** The best of these, and the first of equals. */
    static StateModel best(Collection<StateModel> models) {
        return Collections.min(models, Comparator.comparingDouble(StateModel::score));
    }

    StateModel withWeights(double[] changed, double newCost) {
        return new StateModel(structure, basis, prior, noise, changed, newCost);
    }

    StateModel withNoise(Noise changed) {
        return new StateModel(structure, basis, prior, changed, weights, Double.POSITIVE_INFINITY);
    }

    /** A linear start for another structure, with the weights of the levels and differences that both have. */
    StateModel movedTo(Structure other) {
        double[] moved = new double[1 + other.size()];
        moved[0] = weights[0];
        for (Taps taps : other.taps()) {
            int shared =
                    Math.min(taps.count(), structure.taps().get(taps.signal()).count());
            System.arraycopy(
                    weights, 1 + structure.firstOf(taps.signal()), moved, 1 + other.firstOf(taps.signal()), shared);
        }
        return new StateModel(other, InducingBasis.none(other.size()), prior, noise, moved, Double.POSITIVE_INFINITY);
    }
}
