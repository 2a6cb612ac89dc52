package org.certune.app.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.certune.core.Numbers;
import org.certune.engine.tune.Limitations;
import org.certune.engine.tune.LoopResult;
import org.certune.engine.tune.TravelPrice;

/** The sentences that the summary and the report share. */
public final class LoopWording {
    private LoopWording() {}

    public static String promise(LoopResult.Certificate certificate) {
        return "In simulation, on models learnt from the log, all of these hold together in at least "
                + complement(certificate.epsilon()) + " of scenarios:";
    }

    /** What that means for the one plant that the user has. The estimate is rounded down, and never reads as certainty. */
    public static String ownPlant(LoopResult result) {
        long percent =
                Math.min(99, (long) (100 * result.plantShare().orElseThrow().share()));
        return "Of the plants that the log allows, about " + percent + "% keep this promise in "
                + complement(result.certificate().orElseThrow().epsilon())
                + " of their own runs. The log cannot say which of them is yours.";
    }

    /** The verdict on a certified result, before its settings. */
    public static String headline(LoopResult result) {
        if (keepsToday(result)) {
            return "Keep today's tuning, which is certified";
        } else if (result.start().filter(LoopResult.Start::keep).isPresent()) {
            return "Keep today's tuning (" + settings(result.start().get().parameters())
                    + "). The best design that this log can certify is no better";
        }
        return result.front()
                .map(front -> "Certified, as point " + result.recommended().orElseThrow() + " of " + front.size()
                        + " on a trade-off")
                .orElse(result.requirements().isEmpty() ? "Certified (the study sets no requirement)" : "Certified");
    }

    /** Whether the result is today's tuning itself. */
    static boolean keepsToday(LoopResult result) {
        return result.start()
                .filter(start -> result.parameters()
                        .entrySet()
                        .containsAll(start.parameters().entrySet()))
                .isPresent();
    }

    /** Why there is no certificate and the way to a better log. */
    public static List<String> reasons(LoopResult result) {
        return Stream.concat(
                        result.reasons().stream(),
                        Stream.of(
                                "`certune plan` on this study designs the next plant test, and says whether it will help."))
                .toList();
    }

    /** What stood between a search and a better design, a sentence for each. */
    public static List<String> limitations(LoopResult result) {
        if (result.limitedBy().isEmpty()) {
            return List.of();
        }
        Limitations limits = result.limitedBy().get();
        MeasureWording words = new MeasureWording(result);
        List<String> lines = new ArrayList<>();
        if (!limits.log().isEmpty()) {
            lines.add("The log limits the answer: better designs leave it. They need a test that takes "
                    + limits.log().stream()
                            .map(beyond -> beyond.signal() + " over " + words.range(beyond.signal(), beyond.needed())
                                    + " (logged: " + words.range(beyond.signal(), beyond.logged()) + ")")
                            .collect(Collectors.joining(" and "))
                    + ". `certune plan` on this study designs one.");
        }
        if (!limits.requirements().isEmpty()) {
            lines.add((limits.requirements().size() == 1 ? "The requirement on " : "The requirements on ")
                    + String.join(" and ", limits.requirements())
                    + (limits.requirements().size() == 1
                            ? " limits the answer: better designs break it."
                            : " limit the answer: better designs break them."));
        }
        limits.priced()
                .forEach(name -> lines.add("The study sets no limit on " + name
                        + ", so a design with twice the travel had to be " + Math.round(100 * TravelPrice.FOR_DOUBLING)
                        + "% better. Give " + name + " an atMost to choose for yourself."));
        limits.ranges().stream()
                .collect(Collectors.groupingBy(
                        Limitations.RangeEnd::option,
                        LinkedHashMap::new,
                        Collectors.mapping(
                                end -> (end.high() ? "above " : "below ") + Numbers.exact(end.end()),
                                Collectors.joining(" or "))))
                .forEach((option, beyond) -> lines.add(
                        "The range of " + option + " limits the answer: a value " + beyond + " may do better."));
        return lines.isEmpty() ? List.of("No requirement, range or lack of data limited the answer.") : lines;
    }

    public static String basis(LoopResult.Basis basis, LoopResult.Certificate certificate, int evaluations) {
        return "This rests on " + certificate.scenarios() + " scenarios of " + basis.steps() + " steps"
                + (basis.cases().size() > 1 ? " in " + basis.cases().size() + " cases" : "") + ", of which "
                + certificate.bad() + " broke the promise or left the log (" + certificate.allowedBad()
                + " allowed). They ran on an emulator, "
                + (basis.noise() ? "with the log's noise" : "WITHOUT the log's noise")
                + ", so the promise holds for a plant that still behaves as it did in the log."
                + " The confidence, " + complement(certificate.delta())
                + ", is only that these scenarios were enough: it is not the chance that the plant keeps the promise."
                + (basis.searchScenariosReused()
                        ? " The search saw these scenarios, so delta is multiplied by its " + evaluations
                                + " evaluations."
                        : "");
    }

    public static String comparison(LoopResult.Start start, LoopResult result) {
        if (keepsToday(result) && result.front().isPresent()) {
            return "Today's tuning is on the front: every other point gives something up.";
        } else if (keepsToday(result) && result.certified()) {
            return "None of the " + result.evaluations()
                    + " designs that were tried is both certifiable and enough better to be worth a change.";
        }
        String today = "Today's tuning (" + settings(start.parameters()) + ")";
        String bad = (start.keep() ? " leaves the log in " : " is bad in ") + start.bad() + " of " + start.scenarios()
                + " of the same scenarios, too many for a certificate.";
        double before = start.cost().median().orElse(Double.NaN);
        double after = start.resultCost().median().orElse(Double.NaN);
        if (!start.acceptable() || !result.certified() || result.front().isPresent() || !(before > 0 && after >= 0)) {
            return today + (start.acceptable() ? " meets the requirements in the same scenarios." : bad);
        }
        return today + " meets the requirements; the result's "
                + result.minimize().orElseThrow() + " is typically " + Math.round(100 * Math.abs(after / before - 1))
                + (after <= before ? "% lower." : "% higher.");
    }

    public static Optional<String> troubledSteps(Map<String, Long> steps) {
        String troubled = steps.entrySet().stream()
                .filter(entry -> !entry.getKey().equals("ok") && entry.getValue() > 0)
                .map(entry -> entry.getValue() + " " + entry.getKey())
                .collect(Collectors.joining(", "));
        long total = steps.values().stream().mapToLong(Long::longValue).sum();
        return Optional.of(troubled)
                .filter(text -> !text.isEmpty())
                .map(text -> "Of " + total + " controller steps: " + text + ".");
    }

    public static String settings(Map<String, Object> parameters) {
        return Lines.assigned(parameters, LoopWording::value);
    }

    static String value(Object setting) {
        return setting instanceof Double number ? Numbers.exact(number) : String.valueOf(setting);
    }

    static String statistic(Optional<Double> value) {
        return value.map(number -> number.isInfinite() ? "unlimited" : Numbers.brief(number))
                .orElse("no value");
    }

    private static String complement(double share) {
        return BigDecimal.ONE
                        .subtract(BigDecimal.valueOf(share).round(new MathContext(12)))
                        .movePointRight(2)
                        .stripTrailingZeros()
                        .toPlainString()
                + "%";
    }
}
