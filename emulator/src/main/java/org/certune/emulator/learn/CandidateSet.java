package org.certune.emulator.learn;

import java.util.List;
import java.util.function.Supplier;

/**
 * The ways of modelling one output, for cross-validation to choose among.
 *
 * @param preferred the model with the most evidence
 * @param ties those with far longer dead times that the log allows as well, which free runs cannot rule out
 * @param linear one that cannot diverge by its kernel, and so shows for how long a free run means anything
 * @param nonlinear whether the evidence is clearly against that
 * @param alternatives fits the others, which is worth its time only where the preferred one predicts poorly
 * @param linearAlternatives fits only those of them that have no kernel
 */
public record CandidateSet(
        CandidateModel preferred,
        List<CandidateModel> ties,
        CandidateModel linear,
        boolean nonlinear,
        Supplier<List<CandidateModel>> alternatives,
        Supplier<List<CandidateModel>> linearAlternatives) {
    static CandidateSet only(CandidateModel model) {
        return new CandidateSet(model, List.of(), model, false, List::of, List::of);
    }
}
