package org.certune.engine.tune;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.Inline;
import org.certune.core.InputException;
import org.certune.core.loop.TuningObjective;
import org.certune.core.search.SearchStrategy;
import org.certune.engine.search.Searches;
import org.certune.engine.study.Spelling;

/** The sections that only {@code tune} reads. */
public record SearchOptions(
        @Help("The measure to make small. It may be left out where only one has no limit.")
        Optional<String> minimize,

        @Help("How the search goes.") @Default("{}") Search search) {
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

    /** The place of the minimised measure among {@code names}, of which {@code unlimited} have no limit. */
    public int minimized(List<String> names, List<String> unlimited) {
        String name = minimize.or(() -> Stream.of(unlimited, names)
                        .filter(some -> some.size() == 1)
                        .map(one -> one.get(0))
                        .findFirst())
                .orElseThrow(() -> new InputException(
                        "minimize", "say which measure to make small, as in minimize: " + names.get(0)));
        InputException.require(
                names.contains(name),
                "minimize",
                "there is no measure named '" + name + "'; " + Spelling.suggest(name, names));
        return names.indexOf(name);
    }
}
