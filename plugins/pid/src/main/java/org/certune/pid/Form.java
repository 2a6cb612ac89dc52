package org.certune.pid;

import java.util.List;
import java.util.Locale;
import org.certune.core.InputException;

/** How the three terms combine. */
public enum Form {
    /** kp (1 + 1 / (ti s) + td s / (1 + td s / N)), also called ISA or ideal. */
    STANDARD,
    /** kp + ki / s + kd s / (1 + kd s / (kp N)), also called independent gains. */
    PARALLEL,
    /** kp (1 + 1 / (ti s)) (1 + td s) / (1 + td s / N), also called interacting or classical. */
    SERIES;

    /** The keys of the integral and derivative terms, as places in {@link Gains#KEYS}. */
    List<Integer> terms() {
        return this == PARALLEL ? List.of(Gains.KI, Gains.KD) : List.of(Gains.TI, Gains.TD);
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Refuses {@link Gains#values} that do not make a controller of this form. */
    void check(double[] gains) {
        boolean banded = !Double.isNaN(gains[Gains.BAND]);
        InputException.require(banded || !Double.isNaN(gains[Gains.KP]), "kp", "this key is missing; add it, or band");
        InputException.require(!banded || Double.isNaN(gains[Gains.KP]), "band", "give kp or band, not both");
        for (int key = Gains.TI; key < gains.length; key++) {
            InputException.require(
                    Double.isNaN(gains[key]) || terms().contains(key),
                    Gains.KEYS.get(key),
                    this == PARALLEL
                            ? "the parallel form takes ki and kd; use those, or another form"
                            : "the " + word() + " form takes ti and td; use those, or add form: parallel");
        }
        double gain = banded ? 1 : gains[Gains.KP];
        InputException.require(Gains.orNeutral(gains, Gains.KI) * gain >= 0, "ki", "must have the sign of kp");
        double kd = Gains.orNeutral(gains, Gains.KD);
        InputException.require(
                kd == 0 || kd * gain > 0, "kd", "needs a kp of the same sign, since its filter is kd / (kp x filter)");
    }
}
