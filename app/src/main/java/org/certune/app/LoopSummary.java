package org.certune.app;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.certune.core.Numbers;
import org.certune.engine.tune.LoopResult;

/** Says in plain words what is promised and what the promise rests on. */
final class LoopSummary {
    private LoopSummary() {}

    static List<String> lines(LoopResult result) {
        List<String> lines = new ArrayList<>();
        String settings = settings(result.parameters());
        if (result.certificate().isPresent()) {
            LoopResult.Certificate certificate = result.certificate().get();
            lines.add("Certified" + (settings.isEmpty() ? "." : ": " + settings));
            lines.add("With confidence " + complement(certificate.delta()) + ", all of these hold together in at least "
                    + complement(certificate.epsilon()) + " of scenarios:");
            certificate
                    .levels()
                    .forEach((name, level) -> lines.add("  " + name + " <= "
                            + (result.requirements().containsKey(name) ? Numbers.exact(level) : roundedUp(level)) + " ("
                            + spread(result, name) + ")"));
            lines.add(basis(result.basis(), certificate, result.evaluations()));
        } else {
            lines.add("Not certified.");
            result.reasons().forEach(reason -> lines.add("  " + reason));
            lines.add((result.evaluations() > 0 ? "The nearest miss" : "The design tried")
                    + (settings.isEmpty() ? ":" : ": " + settings));
            result.measures().keySet().forEach(name -> lines.add("  " + name + ": " + spread(result, name)));
        }
        result.start().ifPresent(start -> lines.add(comparison(start, result)));
        lines.add("Emulator: " + result.basis().emulator());
        troubledSteps(result.steps()).ifPresent(lines::add);
        if (result.certified()) {
            result.basis().controller().forEach(fact -> lines.add("  " + fact));
        }
        return lines;
    }

    private static String basis(LoopResult.Basis basis, LoopResult.Certificate certificate, int evaluations) {
        return "This rests on " + certificate.scenarios() + " scenarios of " + basis.steps() + " steps, of which "
                + certificate.bad() + " were bad (" + certificate.allowedBad() + " allowed). They ran on an emulator, "
                + (basis.noise() ? "with the log's noise" : "WITHOUT the log's noise")
                + ", so the promise holds for a plant that still behaves as it did in the log."
                + (basis.searchScenariosReused()
                        ? " The search saw these scenarios, so delta is multiplied by its " + evaluations
                                + " evaluations."
                        : "");
    }

    private static String comparison(LoopResult.Start start, LoopResult result) {
        String name = result.minimize().orElseThrow();
        return "The start (" + settings(start.parameters()) + ") on the same scenarios: " + name + " "
                + spread(Objects.requireNonNull(start.measures().get(name))) + "; " + start.bad() + " bad."
                + (start.acceptable() ? "" : " It cannot be certified.")
                + (start.acceptable() && !start.bettered() ? " The search found nothing better." : "");
    }

    private static Optional<String> troubledSteps(Map<String, Long> steps) {
        String troubled = steps.entrySet().stream()
                .filter(entry -> !entry.getKey().equals("ok") && entry.getValue() > 0)
                .map(entry -> entry.getValue() + " " + entry.getKey())
                .collect(Collectors.joining(", "));
        long total = steps.values().stream().mapToLong(Long::longValue).sum();
        return Optional.of(troubled)
                .filter(text -> !text.isEmpty())
                .map(text -> "Of " + total + " controller steps: " + text + ".");
    }

    private static String settings(Map<String, Object> parameters) {
        return parameters.entrySet().stream()
                .map(entry -> entry.getKey() + " = "
                        + (entry.getValue() instanceof Double number ? Numbers.exact(number) : entry.getValue()))
                .collect(Collectors.joining(", "));
    }

    private static String spread(LoopResult result, String measure) {
        return spread(Objects.requireNonNull(result.measures().get(measure)));
    }

    private static String spread(LoopResult.Spread spread) {
        Function<Optional<Double>, String> shown =
                value -> value.map(Numbers::brief).orElse("failed");
        return "median " + shown.apply(spread.median()) + ", 90th percentile " + shown.apply(spread.p90()) + ", worst "
                + shown.apply(spread.worst());
    }

    /** A level is never shown below what was certified. */
    private static String roundedUp(double level) {
        return Numbers.exact(BigDecimal.valueOf(level)
                .round(new MathContext(4, RoundingMode.CEILING))
                .doubleValue());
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
