package org.certune.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.certune.core.Numbers;
import org.certune.engine.design.DesignResult;

/** What {@code design} and {@code information} print. */
final class DesignSummary {
    private DesignSummary() {}

    static List<String> lines(DesignResult result) {
        List<String> lines = new ArrayList<>();
        result.signal().ifPresent(lines::add);
        lines.add("Criterion " + result.criterion().name() + ": " + value(result.criterion()) + ", by "
                + result.method());
        if (result.criterion().value() != null) {
            lines.add("Expected standard deviations after " + result.length() + " samples:");
        }
        result.parameters()
                .forEach((name, unknown) -> unknown.standardDeviation()
                        .ifPresent(deviation -> lines.add("  " + name + " = " + Numbers.brief(unknown.nominal())
                                + " +/- " + Numbers.brief(deviation))));
        result.limits()
                .forEach((name, excess) -> lines.add("The limit on " + name
                        + (excess <= 0
                                ? " is kept."
                                : Double.isNaN(excess)
                                        ? " is not kept: the model becomes undefined."
                                        : " is exceeded by " + Numbers.brief(100 * excess) + "%.")));
        result.comparisons()
                .forEach((name, other) -> lines.add("A " + name + " input "
                        + other.lengthFactor()
                                .map(factor -> "scores " + value(other.criterion()) + ", and would have to be "
                                        + String.format(Locale.ROOT, "%.2f", factor) + " times as long")
                                .orElse("gives nothing to compare with")
                        + (other.withinLimits() ? "." : "; it breaks the limits.")));
        return lines;
    }

    private static String value(DesignResult.Criterion criterion) {
        return criterion.value() == null
                ? "cannot tell"
                : String.format(Locale.ROOT, "%.3f +/- %.3f", criterion.value(), criterion.standardError());
    }
}
