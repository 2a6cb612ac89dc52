package org.certune.emulator.learn;

import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.systems.identify.IdentificationPolicy;

/**
 * What each choice in a model must gain in log likelihood.
 *
 * @param tap between Akaike's price and Schwarz's, since too few taps are the worse fault
 * @param choice for a spacing or the like
 * @param coordinate for a kernel that acts along one more coordinate, or is not the default one
 * @param clearly the lead that chance does not give, so that the loser is not worked on any further
 * @param converged the gain below which an iteration is the last; it moves no weight by half its deviation
 */
record EvidencePolicy(double tap, double choice, double coordinate, double clearly, double converged) {
    static final EvidencePolicy DEFAULT =
            new EvidencePolicy(IdentificationPolicy.PARAMETER_PRICE, IdentificationPolicy.CHOICE_PRICE, 2, 15, 0.1);

    /**
     * A dead time d has a prior in proportion to 1 / (1 + d), since its size is known only by its order. An input's second
     * tap is free where it stands for part of a step of dead time, and its uncertainty then covers that of the dead time.
     * Taps of opposite signs are a zero instead, which could pass for a dead time, and is rarer than one.
     */
    double price(Structure structure, double[] weights) {
        double price = 0;
        for (Taps taps : structure.taps()) {
            int level = 1 + structure.firstOf(taps.signal());
            boolean free = taps.signal() != structure.output()
                    && taps.count() > 1
                    && Math.abs(weights[level + 1]) < Math.abs(weights[level]);
            price += tap * (taps.count() - (free ? 1 : 0)) + Math.log1p(taps.delay());
            price += taps.spacing() > 1 || taps.doubling() ? choice : 0;
        }
        return price;
    }
}
