package org.certune.emulator.check;

import java.util.List;
import org.certune.emulator.model.OutputModel;

/**
 * A model of one output, with the fits that leave out each fold.
 *
 * @param byFold fitted to all but that fold's block
 */
record Contender(OutputModel whole, List<OutputModel> byFold) {
    Contender widened(double widening) {
        return new Contender(
                whole.withWidening(widening),
                byFold.stream().map(model -> model.withWidening(widening)).toList());
    }
}
