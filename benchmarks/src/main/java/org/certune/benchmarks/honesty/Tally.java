package org.certune.benchmarks.honesty;

import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** One plant's audits, pooled. */
record Tally(String plant, List<Audit> audits) {
    /** The studies' ε. */
    private static final double MOST_BROKEN = 0.1;

    private static final double LEAST_CERTIFIED = 0.8;
    private static final double LOOSEST = 2;

    boolean meetsTargets() {
        return certified().size() >= LEAST_CERTIFIED * audits.size()
                && broken().average().orElseThrow() <= MOST_BROKEN
                && tightness(0.5) <= LOOSEST;
    }

    String row() {
        String start = "| " + plant + " | " + certified().size() + " of " + audits.size();
        return certified().isEmpty()
                ? start + " | | | | |"
                : start
                        + String.format(
                                Locale.ROOT,
                                " | %.1f%% | %.0f%% | %.2f | %.2f |",
                                100 * broken().average().orElseThrow(),
                                100 * broken().max().orElseThrow(),
                                tightness(0.5),
                                tightness(1));
    }

    private List<Audit> certified() {
        return audits.stream().filter(Audit::certified).toList();
    }

    private DoubleStream broken() {
        return certified().stream().mapToDouble(audit -> (double) audit.broken() / Audit.TRUE_RUNS);
    }

    private double tightness(double quantile) {
        double[] sorted =
                certified().stream().mapToDouble(Audit::tightness).sorted().toArray();
        return sorted[Math.min(sorted.length - 1, (int) (quantile * sorted.length))];
    }
}
