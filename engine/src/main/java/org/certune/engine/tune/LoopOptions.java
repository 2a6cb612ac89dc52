package org.certune.engine.tune;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.certune.core.Default;
import org.certune.core.Help;
import org.certune.core.Inline;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Guarantee;
import org.certune.core.loop.Measure;
import org.certune.core.loop.ScenarioRunner;
import org.certune.core.plant.Signals;
import org.certune.sampling.scenario.ScenarioOptions;

/** The sections that say what loop is run and how it is judged. */
public record LoopOptions(
        @Help("The range of each input, [low, high].") Map<String, Interval> limits,

        @Help("The duration, start state, set points and disturbances.")
        ScenarioOptions scenario,

        @Help("What judges a closed loop, by name.") Map<String, MeasureOptions> measures,
        @Help("The promise to be made.") @Default("{}") Guarantee guarantee,
        @Help("What runs the scenarios.") @Default("local") ScenarioRunner runner) {
    /** One entry of {@code measures}. */
    public record MeasureOptions(
            @Help("Makes the measure a requirement.") OptionalDouble atMost,
            @Inline Measure measure) {
        public MeasureOptions {
            InputException.require(Double.isFinite(atMost.orElse(0)), "atMost", "the limit must be finite");
        }
    }

    public LoopOptions {
        InputException.require(
                !measures.isEmpty(),
                "measures",
                "name at least one, as in measures: {tracking: {type: mean-absolute-error, signal: NAME}}");
        limits.forEach(
                (name, range) -> InputException.require(range.width() > 0, "limits." + name, "the ends must differ"));
    }

    List<String> measureNames() {
        return List.copyOf(measures.keySet());
    }

    Goal goal() {
        return new Goal(
                measures.values().stream()
                        .mapToDouble(measure -> measure.atMost().orElse(Double.POSITIVE_INFINITY))
                        .toArray(),
                guarantee);
    }

    /** Each input's range, in order. */
    List<Interval> inputLimits(Signals signals) {
        limits.keySet().forEach(name -> signals.input(name, "limits." + name));
        return signals.inputs().stream()
                .map(name -> limits.getOrDefault(name, Interval.UNBOUNDED))
                .toList();
    }
}
