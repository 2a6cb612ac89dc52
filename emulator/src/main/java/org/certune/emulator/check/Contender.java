package org.certune.emulator.check;

import java.util.List;
import org.certune.emulator.learn.Finalist;
import org.certune.emulator.model.OutputModel;

/**
 * A finalist, with the fits that leave out each fold.
 *
 * @param byFold fitted to all but that fold's block
 * @param widening the calibration of its band
 */
record Contender(Finalist finalist, List<OutputModel> byFold, double widening) {
    Contender widened(double factor) {
        return new Contender(finalist, byFold, factor);
    }
}
