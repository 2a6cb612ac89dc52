package org.certune.emulator;

import java.util.List;
import org.certune.core.InputException;
import org.certune.core.plant.Signals;
import org.certune.core.plant.Validation;
import org.certune.emulator.check.Objection;
import org.certune.emulator.model.DataRange;
import org.certune.emulator.model.OutputFit;

/**
 * A fitted emulator as plain data. This is a stored format: a change to it or to its parts needs a new version.
 *
 * @param outputs each output's committee, the best first
 * @param horizon how many steps a free run says anything for
 */
public record EmulatorSnapshot(
        int formatVersion,
        Signals signals,
        double period,
        int transitions,
        List<List<OutputFit>> outputs,
        DataRange range,
        int horizon,
        List<Validation> validation,
        List<Objection> objections) {
    static final int FORMAT_VERSION = 1;

    public EmulatorSnapshot {
        InputException.require(
                formatVersion == FORMAT_VERSION,
                "",
                "the saved emulator has format " + formatVersion + ", and this version reads " + FORMAT_VERSION
                        + "; fit it again");
    }
}
