package org.certune.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.certune.core.Numbers;
import org.certune.engine.design.DesignResult;
import org.certune.inputdesign.SignalAssessment;

/** What {@code design} and {@code information} say, in the summary and in the report. */
public final class DesignWording {
    private DesignWording() {}

    public static List<String> summary(DesignResult result) {
        List<String> lines = new ArrayList<>();
        result.estimates().ifPresent(estimates -> {
            lines.add("Estimated from the data:");
            lines.addAll(EstimatePage.lines(estimates));
        });
        result.signal().ifPresent(lines::add);
        lines.add(criterion(result));
        if (result.assessment().criterion().value() != null) {
            lines.add("Expected standard deviations after " + result.length() + " samples:");
        }
        result.assessment()
                .parameters()
                .forEach((name, unknown) -> unknown.standardDeviation()
                        .ifPresent(deviation -> lines.add("  " + name + " = " + Numbers.brief(unknown.nominal())
                                + " +/- " + Numbers.brief(deviation))));
        lines.addAll(limits(result));
        lines.addAll(comparisons(result));
        return lines;
    }

    static String criterion(DesignResult result) {
        return "Criterion " + result.assessment().criterion().name() + ": "
                + value(result.assessment().criterion()) + ", by "
                + result.assessment().method();
    }

    static List<String> limits(DesignResult result) {
        return Lines.each(result.assessment().limits(), (name, excess) -> "The limit on " + name + standing(excess));
    }

    private static String standing(double excess) {
        if (Double.isNaN(excess)) {
            return " is not kept: the model becomes undefined.";
        }
        return excess <= 0 ? " is kept." : " is exceeded by " + Numbers.brief(100 * excess) + "%.";
    }

    static List<String> comparisons(DesignResult result) {
        return Lines.each(result.comparisons(), DesignWording::comparison);
    }

    private static String comparison(String name, SignalAssessment other) {
        return "A " + name + " input "
                + other.lengthFactor()
                        .map(factor -> "scores " + value(other.criterion()) + ", and would have to be "
                                + String.format(Locale.ROOT, "%.2f", factor) + " times as long")
                        .orElse("cannot match it at any length, or cannot be scored")
                + (other.withinLimits() ? "." : "; it breaks the limits.");
    }

    private static String value(SignalAssessment.Criterion criterion) {
        return criterion.value() == null
                ? "cannot tell"
                : String.format(Locale.ROOT, "%.3f +/- %.3f", criterion.value(), criterion.standardError());
    }
}
