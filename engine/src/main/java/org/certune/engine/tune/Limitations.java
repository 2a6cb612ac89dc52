package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.bounds.Candidates;
import org.certune.core.Interval;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.Signals;
import org.certune.core.search.Dimension;
import org.certune.core.search.Trial;
import org.certune.numerics.Pareto;
import org.certune.sampling.ClosedLoop;

/**
 * What kept a search from a better design. The evidence is in the trials that did better and were infeasible: what one of
 * them broke, and nothing besides, stands between the result and that trial.
 *
 * @param requirements the measures whose limits bind
 * @param ranges the options that lie at an end of their ranges
 * @param log the signals that a better design takes beyond the log
 * @param priced the measures of travel that have no limit, and whose {@link TravelPrice} the result pays
 */
public record Limitations(List<String> requirements, List<RangeEnd> ranges, List<Excursion> log, List<String> priced) {
    /** An option within this share of its range from an end is at that end. */
    private static final double NEAR_END = 0.01;

    /** A requirement binds where a design has less than this share of the largest margin to it. */
    private static final double AT_THE_LIMIT = 0.02;

    private static final int PROBE_SCENARIOS = 16;

    public record RangeEnd(String option, boolean high, double end) {}

    /** A better design takes the signal over {@code needed}, and a test must cover that much. */
    public record Excursion(String signal, Interval logged, Interval needed) {}

    /** Of the result, or of all the points of its front. */
    public static Limitations of(LoopSimulator simulator, SearchHistory history, List<Certification> designs) {
        List<Evaluation> witnesses = designs.stream()
                .flatMap(design -> witnesses(history, design.point()))
                .toList();
        Set<String> outside =
                witnesses.stream().flatMap(tried -> tried.outside().stream()).collect(Collectors.toSet());
        Set<String> requirements = new LinkedHashSet<>();
        Set<RangeEnd> ranges = new LinkedHashSet<>();
        witnesses.forEach(tried -> requirements.addAll(tried.broken()));
        for (Certification design : designs) {
            atTheirLimits(history, design.point()).forEach(requirements::add);
            ranges.addAll(ends(history.dimensions(), design.point()));
        }
        Certification first = designs.get(0);
        List<Excursion> log = outside.isEmpty()
                ? List.of()
                : excursions(
                        simulator,
                        simulator.loop(history.bestBeyondTheLog(), first.loop().seed()),
                        outside);
        List<String> priced = TravelPrice.of(simulator).stream()
                .filter(price -> price.isPaid(first.outcomes()))
                .map(TravelPrice::name)
                .toList();
        return new Limitations(List.copyOf(requirements), List.copyOf(ranges), log, priced);
    }

    /** The better trials that had a single fault or, with none such, the one that had fewest. */
    private static Stream<Evaluation> witnesses(SearchHistory history, double[] design) {
        double[] costs = history.trialAt(design).costs();
        List<Evaluation> better = history.evaluations().stream()
                .filter(tried -> tried.failure().isEmpty()
                        && causes(tried) > 0
                        && Pareto.covers(tried.trial().costs(), costs))
                .sorted(Comparator.comparingInt(Limitations::causes))
                .toList();
        return better.stream()
                .limit(Math.max(
                        1, better.stream().filter(tried -> causes(tried) == 1).count()));
    }

    private static Stream<String> atTheirLimits(SearchHistory history, double[] design) {
        Trial trial = history.trialAt(design);
        double[] margins = Candidates.margins(trial, history.trials());
        return IntStream.range(0, margins.length - 1)
                .filter(r -> margins[r] < AT_THE_LIMIT)
                .mapToObj(r -> trial.excesses().get(r).name());
    }

    private static int causes(Evaluation tried) {
        return tried.broken().size() + Math.min(1, tried.outside().size());
    }

    /** Zero switches a term off, and is seldom an end that could be moved. */
    private static List<RangeEnd> ends(List<Dimension> dimensions, double[] point) {
        List<RangeEnd> ends = new ArrayList<>();
        for (Dimension.Range range : SearchSlice.ranges(dimensions)) {
            double value = point[dimensions.indexOf(range)];
            if (value <= range.at(NEAR_END)) {
                ends.add(new RangeEnd(range.name(), false, range.bounds().low()));
            } else if (value >= range.at(1 - NEAR_END)) {
                ends.add(new RangeEnd(range.name(), true, range.bounds().high()));
            }
        }
        return ends.stream().filter(end -> end.end() != 0).toList();
    }

    /** Those that trials were blamed for, and the inputs that go beyond the log with them, since a test is set by its inputs. */
    private static List<Excursion> excursions(LoopSimulator simulator, ClosedLoop loop, Set<String> blamed) {
        List<Trajectory> runs =
                SampleRuns.of(loop, PROBE_SCENARIOS, simulator.workers()).all();
        Signals signals = loop.plant().signals();
        return IntStream.range(0, signals.count())
                .mapToObj(signal -> {
                    DoubleSummaryStatistics span = simulator.fitted().log().statistics(signal);
                    Interval logged = new Interval(span.getMin(), span.getMax());
                    runs.forEach(run -> Arrays.stream(run.values()[signal]).forEach(span));
                    return new Excursion(signals.all().get(signal), logged, new Interval(span.getMin(), span.getMax()));
                })
                .filter(beyond -> blamed.contains(beyond.signal)
                        || (signals.inputs().contains(beyond.signal) && !beyond.needed.equals(beyond.logged)))
                .toList();
    }
}
