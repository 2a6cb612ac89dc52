package org.certune.pid;

import java.util.List;
import java.util.Map;
import org.certune.core.InputException;
import org.certune.core.Words;

/** How the three terms combine. */
public enum Form {
    /** kp (1 + 1 / (ti s) + td s / (1 + td s / N)), also called ISA or ideal. */
    STANDARD,
    /** kp + ki / s + kd s / (1 + kd s / (kp N)), also called independent gains. */
    PARALLEL,
    /** kp (1 + 1 / (ti s)) (1 + td s) / (1 + td s / N), also called interacting or classical. */
    SERIES;

    /** The keys of the integral and derivative terms. */
    List<String> terms() {
        return this == PARALLEL ? List.of("ki", "kd") : List.of("ti", "td");
    }

    /** Refuses settings that do not make a controller of this form. */
    void check(Map<String, Double> gains) {
        boolean banded = gains.containsKey("band");
        InputException.require(banded || gains.containsKey("kp"), "kp", "this key is missing; add it, or band");
        InputException.require(!banded || !gains.containsKey("kp"), "band", "give kp or band, not both");
        InputException.require(
                !gains.containsKey("ti") || !gains.containsKey("repeatsPerMinute"),
                "ti",
                "give ti or repeatsPerMinute, not both");
        for (String key : this == PARALLEL ? List.of("ti", "repeatsPerMinute", "td") : PARALLEL.terms()) {
            InputException.require(
                    !gains.containsKey(key),
                    key,
                    this == PARALLEL
                            ? "the parallel form takes ki and kd; use those, or another form"
                            : "the " + Words.of(this) + " form takes ti and td; use those, or add form: parallel");
        }
        double gain = gains.getOrDefault("kp", 1.0);
        InputException.require(gains.getOrDefault("ki", 0.0) * gain >= 0, "ki", "must have the sign of kp");
        double kd = gains.getOrDefault("kd", 0.0);
        InputException.require(
                kd == 0 || kd * gain > 0, "kd", "needs a kp of the same sign, since its filter is kd / (kp x filter)");
    }
}
