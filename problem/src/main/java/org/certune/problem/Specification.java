package org.certune.problem;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Guarantee;
import org.certune.core.loop.Outcomes;
import org.certune.core.plant.Signals;
import org.certune.core.search.Score;
import org.certune.core.search.Trial;
import org.certune.validation.Refusal;

/**
 * What a study asks of its measures, whether they come from scenarios or from a rig. It alone knows their order and signs.
 *
 * @param stated what {@code minimize} names, which may be nothing
 */
public record Specification(List<MeasureSpec> measures, List<Cost> stated) {
    private static final int MOST_OBJECTIVES = 3;

    /** A measure is promised from below if its limit says so or, with no limit, if it is a margin or has a negative weight. */
    public static Specification of(Map<String, ? extends Limited> limits, List<Minimize> minimize) {
        InputException.require(
                minimize.size() <= MOST_OBJECTIVES,
                "minimize",
                "a trade-off is between two or three measures, and this lists " + minimize.size()
                        + "; give the others an atMost, or add some up, as in [{a: 1, b: 2}, c]");
        List<Map<String, Double>> sums = minimize.stream()
                .map(Minimize::terms)
                .filter(terms -> !terms.isEmpty())
                .toList();
        InputException.require(Set.copyOf(sums).size() == sums.size(), "minimize", "it lists the same measure twice");
        List<MeasureSpec> measures = new ArrayList<>();
        limits.forEach((name, measure) -> {
            boolean maximized =
                    measure.largerIsBetter() || sums.stream().anyMatch(terms -> terms.getOrDefault(name, 0.0) < 0);
            boolean floor = measure.atMost().isEmpty()
                    && (maximized || measure.atLeast().isPresent());
            measures.add(new MeasureSpec(name, floor, floor ? measure.atLeast() : measure.atMost()));
        });
        return new Specification(
                measures, sums.stream().map(terms -> Cost.of(terms, measures)).toList());
    }

    /** What a search minimises. Where only one measure has no limit, or there is only one, the study need not say. */
    public List<Cost> objectives() {
        if (!stated.isEmpty()) {
            return stated;
        }
        List<MeasureSpec> unlimited =
                measures.stream().filter(measure -> measure.limit().isEmpty()).toList();
        InputException.require(
                unlimited.size() == 1 || measures.size() == 1,
                "minimize",
                "say which measure to make small, as in minimize: "
                        + measures.get(0).name());
        return List.of(Cost.of(
                Map.of((unlimited.isEmpty() ? measures : unlimited).get(0).name(), 1.0), measures));
    }

    public boolean isTradeOff() {
        return stated.size() > 1;
    }

    /** Refuses a search that would make a margin small. */
    public void checkDirections(Map<String, ? extends Limited> limits) {
        for (Cost cost : objectives()) {
            cost.weights().forEach((m, weight) -> {
                String name = measures.get(m).name();
                InputException.require(
                        measures.get(m).orient(weight) < 0
                                || !Objects.requireNonNull(limits.get(name)).largerIsBetter(),
                        "minimize",
                        "a larger '" + name + "' is better; to make it large, write minimize: {" + name + ": -1}");
            });
        }
    }

    public List<String> names() {
        return measures.stream().map(MeasureSpec::name).toList();
    }

    public List<MeasureSpec> requirements() {
        return measures.stream().filter(measure -> measure.limit().isPresent()).toList();
    }

    public Goal goal(Guarantee guarantee) {
        return new Goal(
                measures.stream().mapToDouble(MeasureSpec::orientedLimit).toArray(), guarantee);
    }

    /** The user's value of each measure that is {@code wanted}, from the oriented values of all. */
    public Map<String, Double> named(double[] oriented, Predicate<MeasureSpec> wanted) {
        Map<String, Double> named = new LinkedHashMap<>();
        IntStream.range(0, oriented.length)
                .filter(m -> wanted.test(measures.get(m)))
                .forEach(m -> named.put(measures.get(m).name(), measures.get(m).orient(oriented[m])));
        return named;
    }

    /** The trial in which each measure was read once. One that lacks any has failed. */
    public Trial trial(double[] point, ToDoubleFunction<String> measured) {
        boolean complete = names().stream().mapToDouble(measured).allMatch(Double::isFinite);
        ToDoubleFunction<MeasureSpec> oriented = measure -> measure.orient(measured.applyAsDouble(measure.name()));
        return new Trial(
                point,
                objectives().stream()
                        .map(cost -> new Score(
                                cost.name(),
                                complete ? cost.of(m -> oriented.applyAsDouble(measures.get(m))) : Double.NaN))
                        .toList(),
                requirements().stream()
                        .map(measure -> measure.excess(oriented.applyAsDouble(measure)))
                        .toList());
    }

    /** What made scenarios bad: the requirements, then the signals that left the data, then failures. */
    public List<Refusal> causesOfBad(Outcomes outcomes, Signals signals) {
        List<Refusal> causes = new ArrayList<>();
        for (MeasureSpec measure : requirements()) {
            double[] values = outcomes.values()[measures.indexOf(measure)];
            count(outcomes, s -> !outcomes.failed(s) && values[s] > measure.orientedLimit())
                    .ifPresent(n -> causes.add(new Refusal.BrokenRequirement(
                            measure.name(), measure.floor(), measure.limit().orElseThrow(), n)));
        }
        IntStream.range(0, signals.count())
                .forEach(signal -> count(outcomes, s -> outcomes.leftBy()[s] == signal)
                        .ifPresent(n -> causes.add(
                                new Refusal.OutsideTheLog(signals.all().get(signal), n))));
        count(outcomes, outcomes::failed)
                .ifPresent(n -> causes.add(new Refusal.FailedRuns(n, outcomes.firstFailure())));
        return causes;
    }

    /** Empty where there is none. */
    private static Optional<Integer> count(Outcomes outcomes, IntPredicate scenarios) {
        return Optional.of((int)
                        IntStream.range(0, outcomes.count()).filter(scenarios).count())
                .filter(n -> n > 0);
    }
}
