package org.certune.engine.tune;

import java.util.Map;
import java.util.Optional;

/**
 * What a command found, before it is written out.
 *
 * @param given the options that the user set from outside the study
 * @param searchTables by file name, where there was a search
 * @param reused whether the certifying scenarios are those of the winner's own evaluation
 */
record Finding(
        Examination design,
        Map<String, Object> given,
        Optional<Cost> cost,
        Optional<Examination> start,
        int evaluations,
        Map<String, String> searchTables,
        boolean reused) {
    static Finding withoutSearch(Examination design, Map<String, Object> given) {
        return new Finding(design, given, Optional.empty(), Optional.empty(), 0, Map.of(), false);
    }
}
