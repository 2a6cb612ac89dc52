package org.certune.emulator.learn;

import java.util.List;
import java.util.Optional;
import org.certune.core.Help;
import org.certune.core.InputException;

/** Hyperparameters that the study gives for one output, in the log's units. Those left out are fitted. */
public record KnownScales(
        @Help("One for each regressor (each signal in order, newest lag first), or one for all.")
        List<Double> lengthScales,

        @Help("The prior standard deviation of the function.")
        Optional<Double> signalSd,

        @Help("The standard deviation of the noise on each transition.")
        Optional<Double> noiseSd) {
    public static final KnownScales NONE = new KnownScales(List.of(), Optional.empty(), Optional.empty());

    public KnownScales {
        lengthScales = List.copyOf(lengthScales);
        InputException.require(
                lengthScales.stream().allMatch(KnownScales::positive),
                "lengthScales",
                "must all be positive and finite");
        InputException.require(
                signalSd.stream().allMatch(KnownScales::positive), "signalSd", "must be positive and finite");
        InputException.require(
                noiseSd.stream().allMatch(sd -> sd == 0 || positive(sd)), "noiseSd", "must be finite and not negative");
    }

    private static boolean positive(double value) {
        return value > 0 && Double.isFinite(value);
    }

    /** Whether nothing is left to fit. */
    public boolean complete() {
        return !lengthScales.isEmpty() && signalSd.isPresent() && noiseSd.isPresent();
    }
}
