package org.certune.validation;

import java.util.Arrays;
import java.util.Optional;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;

/**
 * One statistic, of the log and then of each of its replicas.
 *
 * @param scores 0 at their median and 1 at their 99th percentile, so that one with a long tail drowns no other
 * @param objection what it would mean; empty where the log's value is too small to matter
 */
record Discrepancy(double[] scores, Optional<Objection> objection) {
    static Discrepancy of(double[] values, boolean matters, Objection objection) {
        Quantiles all = Quantiles.of(values);
        double median = all.median();
        double tail = all.at(0.99) - median;
        return new Discrepancy(
                Tabulate.map(values, value -> tail > 0 ? (value - median) / tail : 0),
                Optional.of(objection).filter(found -> matters));
    }

    double score() {
        return scores[0];
    }

    double replicasBest() {
        return Arrays.stream(scores).skip(1).max().orElseThrow();
    }
}
