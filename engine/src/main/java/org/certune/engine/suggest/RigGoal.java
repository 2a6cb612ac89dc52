package org.certune.engine.suggest;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.certune.core.InputException;
import org.certune.core.search.Trial;
import org.certune.engine.study.Node;
import org.certune.engine.study.Study;
import org.certune.engine.tune.LoopOptions.MeasureOptions;
import org.certune.engine.tune.SearchOptions;

/**
 * What trials outside Certune are judged by.
 *
 * @param limits the {@code atMost} of each requirement, by the measure's name
 */
record RigGoal(List<String> measures, String minimized, Map<String, Double> limits) {
    private static final String SECTION = "measures";

    static RigGoal of(Study study, SearchOptions options) {
        Node section = study.root().child(SECTION);
        InputException.require(
                section instanceof Node.Mapping && !section.isBlank(),
                SECTION,
                "name what each trial measures, as in measures: {error: {}, overshoot: {atMost: 0.1}}");
        Map<String, Double> limits = new LinkedHashMap<>();
        section.children()
                .forEach((name, node) -> InputException.within(SECTION + "." + name, () -> limit(study, node))
                        .ifPresent(limit -> limits.put(name, limit)));
        List<String> names = List.copyOf(section.children().keySet());
        List<String> unlimited =
                names.stream().filter(name -> !limits.containsKey(name)).toList();
        return new RigGoal(names, names.get(options.minimized(names, unlimited)), limits);
    }

    /** A measure with a type is checked as {@code tune} would, so that a misspelt limit is never passed over. */
    private static OptionalDouble limit(Study study, Node measure) {
        return measure.children().containsKey("type")
                ? study.binder().bind(measure, MeasureOptions.class).value().atMost()
                : study.binder().bind(measure, UntypedMeasure.class).value().atMost();
    }

    /** A trial that lacks any measure has failed. */
    Trial trial(double[] point, ToDoubleFunction<String> measured) {
        boolean complete = measures.stream().mapToDouble(measured).allMatch(Double::isFinite);
        double[] excesses = limits.entrySet().stream()
                .mapToDouble(limit -> measured.applyAsDouble(limit.getKey()) - limit.getValue())
                .toArray();
        return new Trial(point, complete ? measured.applyAsDouble(minimized) : Double.NaN, excesses);
    }
}
