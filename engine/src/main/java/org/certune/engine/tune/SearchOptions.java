package org.certune.engine.tune;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.Inline;
import org.certune.core.InputException;
import org.certune.core.Shorthand;
import org.certune.core.loop.TuningObjective;
import org.certune.core.search.SearchStrategy;
import org.certune.engine.search.Searches;

/** The sections that only {@code tune} reads. */
public record SearchOptions(
        @Help(
                "The measure to make small, or several with their weights. It may be left out where only one has no limit.")
        Optional<Minimize> minimize,

        @Help("How the search goes.") @Default("{}") Search search) {
    /** A measure's name, or a weight for each of several. */
    public record Minimize(
            @Shorthand Optional<String> measure, @Inline Map<String, Double> weights) {}

    /** The {@code search} section. */
    public record Search(
            @Help("How many designs are tried; 40, or 10 for each parameter if that is more.")
            OptionalInt evaluations,

            @Help("How a design's scenarios are scored.") @Default("common-scenarios")
            TuningObjective objective,

            @Inline @Default("bayesian") SearchStrategy strategy) {
        public Search {
            evaluations.ifPresent(Searches::checkBudget);
        }

        /** The budget for a search over this many parameters. */
        public int budget(int parameters) {
            return evaluations.orElse(Math.max(40, 10 * parameters));
        }
    }

    /** What is minimised, given every measure by name. */
    public Cost cost(Map<String, ? extends Limited> measures) {
        Map<String, Double> terms = new LinkedHashMap<>();
        minimize.flatMap(Minimize::measure).ifPresent(name -> terms.put(name, 1.0));
        minimize.ifPresent(given -> terms.putAll(given.weights()));
        return Cost.of(terms.isEmpty() ? Map.of(onlyCandidate(measures), 1.0) : terms, measures);
    }

    private static String onlyCandidate(Map<String, ? extends Limited> measures) {
        List<String> names = List.copyOf(measures.keySet());
        List<String> unlimited = measures.entrySet().stream()
                .filter(entry -> Double.isInfinite(entry.getValue().signedLimit()))
                .map(Map.Entry::getKey)
                .toList();
        return Stream.of(unlimited, names)
                .filter(some -> some.size() == 1)
                .map(one -> one.get(0))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "minimize", "say which measure to make small, as in minimize: " + names.get(0)));
    }
}
