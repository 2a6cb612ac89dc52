package org.certune.inputdesign;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.design.SignalFamily;
import org.certune.core.design.SignalRequest;
import org.certune.core.design.SignalSpace;
import org.certune.core.search.Dimension;
import org.certune.core.search.Objective;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.Trial;
import org.certune.inputdesign.information.Estimate;
import org.certune.inputdesign.information.Gauge;
import org.certune.inputdesign.information.InformationMeter;

/**
 * The design of an input, as an objective for any search. It minimises the negated criterion, on common random numbers,
 * over the best space that screening found.
 */
public final class InputSearch implements Objective {
    /** The most coordinates that the search varies; any others stay where screening left them. */
    private static final int MOST_DIMENSIONS = 8;

    private static final double SCREENING_BUDGET = 3e9;
    private static final int FINALISTS = 3;
    private static final int WHITE_DRAWS = 15;
    private static final Interval UNIT = new Interval(0, 1);

    /**
     * The input that was chosen, scored on random numbers that had no part in choosing it.
     *
     * @param description what the signal is, in a sentence
     */
    public record Design(Assessment assessment, String description, List<Comparison> comparisons) {}

    /**
     * A customary signal of the same length, range and dwell time.
     *
     * @param lengthFactor how many times as long it must be to match the design; NaN if no length would do
     */
    public record Comparison(String name, Assessment assessment, double lengthFactor) {}

    private final Judge judge;
    private final Seed seed;
    private final int evaluations;
    private final List<Interval> ranges;
    private final int values;
    private final Bench bench;
    private final List<Candidate> screened;
    private final int[] varied;

    /** Screens the family's signals, which is much of the work. */
    public InputSearch(Judge judge, SignalFamily family, int evaluations, Seed seed, Progress progress) {
        List<String> inputs = judge.experiment.model().variables().inputs();
        this.judge = judge;
        this.seed = seed;
        this.evaluations = evaluations;
        this.values = judge.goal.length() / judge.experiment.limits().dwell();
        InputException.require(values >= 1, "limits.dwell", "the dwell time is longer than the experiment");
        this.ranges = InputException.within("signal", () -> family.ranges(inputs));
        this.bench = new Bench(judge, gauge(), seed.derive("search"));
        List<SignalSpace> spaces = InputException.within(
                "signal", () -> family.spaces(new SignalRequest(inputs, values, seed.derive("signal"), bench)));
        this.screened = new Screening(bench, seed.derive("screening"), judge.workers)
                .run(spaces, SCREENING_BUDGET * judge.experiment.estimator().effort(), progress);
        Candidate best = screened.get(0);
        if (!Double.isFinite(best.score())) {
            refuseIfHopeless(white(1));
        }
        this.varied = IntStream.concat(
                        best.moved().stream().mapToInt(Integer::intValue), IntStream.range(0, best.point().length))
                .distinct()
                .limit(MOST_DIMENSIONS)
                .sorted()
                .toArray();
    }

    /** Sets the estimator up on white noise, of less swing if the model cannot bear the whole. */
    private Gauge gauge() {
        InformationMeter meter = judge.meter(judge.experiment.estimator());
        for (double swing : new double[] {1, 0.3, 0.1}) {
            Gauge gauge = meter.gauge(white(swing), seed.derive("gauge"));
            if (gauge.works()) {
                return gauge;
            }
        }
        refuseIfHopeless(white(1));
        return meter.gauge(white(1), seed.derive("gauge"));
    }

    private void refuseIfHopeless(double[][] signal) {
        Estimate estimate = judge.meter(judge.experiment.estimator()).measure(signal, seed.derive("diagnosis"));
        InputException.require(
                estimate.isKnown(),
                "model",
                "no input that was tried can be scored. " + String.join(" ", estimate.warnings()));
    }

    private double[][] white(double swing) {
        List<Interval> narrowed = ranges.stream()
                .map(range -> new Interval(
                        range.low() + (1 - swing) * range.width() / 2, range.high() - (1 - swing) * range.width() / 2))
                .toList();
        return judge.experiment
                .limits()
                .hold(BinarySignals.white(narrowed, values, seed.derive("white")), judge.goal.length());
    }

    @Override
    public SearchProblem problem() {
        Candidate best = screened.get(0);
        List<String> names = best.space().coordinates();
        List<double[]> starts = screened.stream()
                .filter(candidate -> candidate.space().equals(best.space()))
                .map(candidate -> Arrays.stream(varied)
                        .mapToObj(k -> candidate.point()[k])
                        .toList())
                .distinct()
                .limit(Math.min(evaluations, varied.length == names.size() ? FINALISTS : 1))
                .map(start -> start.stream().mapToDouble(Double::doubleValue).toArray())
                .toList();
        return new SearchProblem(
                Arrays.stream(varied)
                        .<Dimension>mapToObj(k -> new Dimension.Range(names.get(k), UNIT, false, false))
                        .toList(),
                constraints().size(),
                evaluations,
                starts,
                true);
    }

    /** The name of each constraint. */
    public List<String> constraints() {
        return judge.limits.names();
    }

    @Override
    public Trial evaluate(double[] point, int index) {
        double[][] signal = screened.get(0).space().signal(whole(point));
        return new Trial(point, -bench.score(signal, Bench.Care.TRIAL), bench.excesses(signal));
    }

    /**
     * Compares the search's recommendation with its best trials and the best of each other space, on fresh random
     * numbers, and scores the winner on yet others.
     */
    public Design finish(List<Trial> trials, int recommended) {
        SignalSpace searched = screened.get(0).space();
        Stream<Candidate> tried = Stream.concat(
                        Stream.of(trials.get(recommended)),
                        trials.stream()
                                .filter(Trial::feasible)
                                .sorted(Comparator.comparingDouble(Trial::objective))
                                .limit(FINALISTS))
                .distinct()
                .map(trial -> new Candidate(searched, whole(trial.point()), 0, 0, List.of()));
        Set<SignalSpace> seen = new HashSet<>(Set.of(searched));
        Stream<Candidate> others = screened.stream().filter(candidate -> seen.add(candidate.space()));
        Bench fresh = bench.fresh();
        Candidate winner = Stream.concat(tried, others)
                .map(candidate -> new Candidate(
                        candidate.space(),
                        candidate.point(),
                        fresh.score(candidate.values(), Bench.Care.FINAL),
                        LimitCheck.violation(
                                judge.limits.forResult(bench.held(candidate.values()), seed.derive("finalists"))),
                        List.of()))
                .min(Candidate.BEST_FIRST)
                .orElseThrow();
        Assessment assessment = judge.assess(bench.held(winner.values()), seed.derive("result"));
        return new Design(
                assessment,
                winner.space().describe(winner.point()),
                List.of(
                        compare("white binary", bench.held(typicalWhite()), assessment),
                        compare("PRBS", bench.held(BinarySignals.prbs(ranges, values)), assessment)));
    }

    /** The middle one of several draws, since a short one can be lucky or unlucky. */
    private double[][] typicalWhite() {
        List<double[][]> draws = IntStream.range(0, WHITE_DRAWS)
                .mapToObj(draw ->
                        BinarySignals.white(ranges, values, seed.derive("white").derive(draw)))
                .toList();
        List<double[]> information = bench.information(draws, false);
        return IntStream.range(0, WHITE_DRAWS)
                .boxed()
                .sorted(Comparator.comparingDouble(draw -> bench.score(information.get(draw))))
                .map(draws::get)
                .toList()
                .get(WHITE_DRAWS / 2);
    }

    private Comparison compare(String name, double[][] signal, Assessment design) {
        Assessment customary = judge.assess(
                signal, seed.derive(name), judge.experiment.estimator().rougher());
        return new Comparison(
                name,
                customary,
                customary.estimate().isKnown()
                        ? judge.goal.lengthFactor(
                                customary.estimate().information(),
                                design.estimate().value())
                        : Double.NaN);
    }

    private double[] whole(double[] point) {
        double[] whole = screened.get(0).point().clone();
        for (int k = 0; k < varied.length; k++) {
            whole[varied[k]] = point[k];
        }
        return whole;
    }
}
