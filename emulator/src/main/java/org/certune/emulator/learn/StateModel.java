package org.certune.emulator.learn;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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

    /** The cost with the structure's price; lower is better. */
    double score() {
        return cost + EvidencePolicy.DEFAULT.price(structure, weights);
    }

    /** The best of these, and the first of equals. */
    static StateModel best(Collection<StateModel> models) {
        return Collections.min(models, Comparator.comparingDouble(StateModel::score));
    }

    /** The best few of these, the best first. */
    static List<StateModel> best(Collection<StateModel> models, int count) {
        return models.stream()
                .sorted(Comparator.comparingDouble(StateModel::score))
                .limit(count)
                .toList();
    }

    /** How many of the weights belong to the linear trend. */
    int affine() {
        return weights.length - basis.size();
    }

    StateModel withWeights(double[] changed, double newCost) {
        return new StateModel(structure, basis, prior, noise, changed, newCost);
    }

    StateModel withNoise(Noise changed) {
        return new StateModel(structure, basis, prior, changed, weights, Double.POSITIVE_INFINITY);
    }

    int delay(int signal) {
        return structure.taps().get(signal).delay();
    }

    /** A start for another dead time of one signal. */
    StateModel withDelay(int signal, int delay) {
        return movedTo(structure.with(structure.taps().get(signal).withDelay(delay)));
    }

    /** A start for another structure, with the kernel and with the weights of the levels and differences that both have. */
    StateModel movedTo(Structure other) {
        int[] origins = new int[other.size()];
        double[] moved = new double[1 + origins.length + basis.size()];
        moved[0] = weights[0];
        int place = 0;
        for (Taps taps : other.taps()) {
            int shared = structure.taps().get(taps.signal()).count();
            for (int tap = 0; tap < taps.count(); tap++, place++) {
                origins[place] = tap < shared ? structure.firstOf(taps.signal()) + tap : -1;
                moved[1 + place] = tap < shared ? weights[1 + origins[place]] : 0;
            }
        }
        System.arraycopy(weights, affine(), moved, 1 + origins.length, basis.size());
        double width = prior.linear() * trendWidth(other) / trendWidth(structure);
        return new StateModel(
                other,
                basis.rearranged(origins),
                prior.rearranged(origins).withLinear(width),
                noise,
                moved,
                Double.POSITIVE_INFINITY);
    }

    /**
     * The prior deviation of a linear weight, in spreads of the output for each spread of the signal: nearly flat. The
     * coefficients of a stable polynomial can double with each order.
     */
    static double trendWidth(Structure structure) {
        return Math.scalb(5.0, Math.max(0, structure.order() - 3));
    }
}
