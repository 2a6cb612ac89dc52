package org.certune.inputdesign;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.design.SignalFamily;
import org.certune.core.design.SignalRequest;
import org.certune.core.design.SignalSpace;
import org.certune.core.search.Trial;
import org.certune.inputdesign.information.InformationEstimate;
import org.certune.inputdesign.information.MonteCarloInformation;
import org.certune.inputdesign.information.PilotRun;
import org.certune.inputdesign.search.Screening;
import org.certune.inputdesign.search.SearchPolicy;
import org.certune.inputdesign.search.SignalCandidate;
import org.certune.inputdesign.search.SignalSearch;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/** The design of an input, in three stages: {@link #screen}, any search of the {@link #objective}, {@link #finish}. */
public record InputSearch(
        DesignProblem problem, List<Interval> ranges, PilotRun pilot, SignalSearch objective, Seed seed) {
    /**
     * The input that was chosen, scored on random numbers that had no part in choosing it.
     *
     * @param description what the signal is, in a sentence
     * @param comparisons customary signals of the same length, range and dwell time
     */
    public record Design(
            double[][] signal,
            SignalAssessment assessment,
            String description,
            Map<String, SignalAssessment> comparisons) {}

    /** Screens the family's signals, which is much of the work. */
    public static InputSearch screen(
            DesignProblem problem, SignalFamily family, int evaluations, Seed seed, Progress progress) {
        List<String> inputs = problem.options().model().variables().inputs();
        List<String> limits = problem.limits().names();
        InputException.require(problem.holds() >= 1, "limits.dwell", "the dwell time is longer than the experiment");
        List<Interval> ranges = InputException.within("signal", () -> family.ranges(inputs));
        SearchAssessor assessor = new SearchAssessor(problem, pilot(problem, ranges, seed), seed.derive("search"));
        SignalRequest request = new SignalRequest(inputs, problem.holds(), seed.derive("signal"), assessor);
        List<SignalSpace> spaces = InputException.within("signal", () -> family.spaces(request));
        List<SignalCandidate> screened = new Screening(assessor, seed.derive("screening"), problem.workers())
                .run(spaces, problem.options().estimator().effort(), progress);
        if (!Double.isFinite(screened.get(0).score())) {
            requireScorable(problem, white(problem, ranges, 1, seed), seed);
        }
        return new InputSearch(
                problem, ranges, assessor.pilot(), new SignalSearch(assessor, screened, limits, evaluations), seed);
    }

    /** Chooses the filter on white noise, of less swing if the model cannot bear the whole. */
    private static PilotRun pilot(DesignProblem problem, List<Interval> ranges, Seed seed) {
        MonteCarloInformation monteCarlo = problem.monteCarlo(problem.options().estimator());
        for (double swing : new double[] {1, 0.3, 0.1}) {
            PilotRun pilot = monteCarlo.pilot(white(problem, ranges, swing, seed), seed.derive("pilot"));
            if (pilot.succeeded()) {
                return pilot;
            }
        }
        requireScorable(problem, white(problem, ranges, 1, seed), seed);
        return monteCarlo.pilot(white(problem, ranges, 1, seed), seed.derive("pilot"));
    }

    private static void requireScorable(DesignProblem problem, double[][] signal, Seed seed) {
        InformationEstimate estimate =
                problem.monteCarlo(problem.options().estimator()).measure(signal, seed.derive("diagnosis"));
        InputException.require(
                estimate.isKnown(),
                "model",
                "no input that was tried can be scored. " + String.join(" ", estimate.warnings()));
    }

    private static double[][] white(DesignProblem problem, List<Interval> ranges, double swing, Seed seed) {
        List<Interval> narrowed = ranges.stream()
                .map(range -> new Interval(
                        range.low() + (1 - swing) * range.width() / 2, range.high() - (1 - swing) * range.width() / 2))
                .toList();
        return problem.held(BinarySignals.white(narrowed, problem.holds(), seed.derive("white")));
    }

    /** Compares the finalists on fresh random numbers, and scores the winner on yet others. */
    public Design finish(List<Trial> trials, int recommended) {
        SearchAssessor fresh =
                new SearchAssessor(problem, pilot, seed.derive("search").derive("fresh"));
        SignalCandidate winner = objective.winner(
                trials,
                recommended,
                fresh,
                own -> problem.limits().forResult(problem.held(own), seed.derive("finalists")));
        double[][] signal = problem.held(winner.signal());
        SignalAssessment assessment = problem.assess(signal, seed.derive("result"));
        double target = Objects.requireNonNullElse(assessment.criterion().value(), Double.NaN);
        Map<String, SignalAssessment> comparisons = new LinkedHashMap<>();
        BiConsumer<String, double[][]> compare = (name, other) -> comparisons.put(
                name,
                problem.assess(
                        problem.held(other),
                        seed.derive(name),
                        problem.options().estimator().rougher(),
                        target));
        compare.accept("white binary", medianWhite(fresh));
        compare.accept("PRBS", BinarySignals.prbs(ranges, problem.holds()));
        return new Design(signal, assessment, winner.space().describe(winner.point()), comparisons);
    }

    private double[][] medianWhite(SearchAssessor assessor) {
        List<double[][]> draws = Tabulate.list(
                SearchPolicy.STANDARD.whiteDraws(),
                draw -> BinarySignals.white(
                        ranges, problem.holds(), seed.derive("white").derive(draw)));
        List<double[]> information = assessor.information(draws, false);
        return Statistics.ranking(draws.size(), draw -> assessor.score(information.get(draw)))
                .map(draws::get)
                .toList()
                .get(draws.size() / 2);
    }
}
