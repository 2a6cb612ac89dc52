package org.certune.inputdesign.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.design.SignalSpace;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.core.search.SearchStrategy;
import org.certune.core.search.Trial;
import org.certune.inputdesign.search.Screening;
import org.certune.inputdesign.search.SignalCandidate;
import org.certune.inputdesign.search.SignalSearch;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/** Plans the plant test that most improves a study's certificate. It knows the plant only by the emulator's sample paths. */
public record TestPlanner(PlanningCase study, PlantTestOptions options, Seed seed, Workers workers, Progress progress) {
    /**
     * How much work a plan takes.
     *
     * @param plants for the linear model, several for each of its components; twice as many others check the limits
     * @param screening as an effort, for one input
     * @param jointScreening for several, whose signals have more coordinates and take longer to score
     * @param evaluations of the search that follows screening
     */
    private record Policy(int plants, double screening, double jointScreening, int evaluations) {}

    private static final Policy POLICY = new Policy(128, 0.25, 1, 12);

    /** Refuses what can be told before any fit, for a test that starts from {@code rest}. */
    public static void check(PlantTestOptions options, Log log, double[] rest, int scenarioSteps) {
        Signals signals = log.signals();
        options.inputs().forEach((name, range) -> {
            String key = "experiment.inputs." + name;
            TestLimits.requireStartWithin(range, rest[signals.ofInput(signals.input(name, key))], key);
        });
        options.outputs().forEach((name, range) -> {
            String key = "experiment.outputs." + name;
            TestLimits.requireStartWithin(range, rest[signals.output(name, key)], key);
        });
        InputException.require(
                options.inputs().size() < log.signals().inputs().size()
                        || options.inputs().values().stream().anyMatch(range -> range.width() > 0),
                "experiment.inputs",
                "no input has room to move; give one a range whose ends differ");
        TimeGrid.of(options, scenarioSteps, log.period());
    }

    public PlannedTest plan(SearchStrategy strategy) {
        return plan(strategy, study.log().signals().inputs().size() > 1 ? POLICY.jointScreening : POLICY.screening);
    }

    /** The effort of screening decides how informative the test is, and never how safe. */
    PlannedTest plan(SearchStrategy strategy, double effort) {
        TimeGrid grid = TimeGrid.of(options, study.scenarioSteps(), study.log().period());
        TestRig rig = rig();
        if (study.knowledge().compareTo(PlanningCase.Knowledge.UNMOVED) >= 0) {
            return new FirstTest(study, options, rig, grid).plan();
        }
        int[] plants = IntStream.range(0, POLICY.plants).toArray();
        int outputs = rig.signals().outputs().size();
        List<TestNoise> noises = noises(rig, grid, plants);
        double[] sizes = Tabulate.values(rig.channels(), study::probe);
        double[][][][] responses = responses(rig, grid, sizes, plants);
        ResponseBasis basis = ResponseBasis.of(responses, sizes, noises.subList(0, outputs));
        LoopDemands demands = LoopDemands.of(study, rig, plants.length, basis.typical());
        TestLimits limits = TestLimits.of(
                options,
                study,
                signal -> TestLimits.usual(study, signal, demands.ranges().get(signal)));

        // An input that the controller does not move, and whose effect is unknown, is left alone.
        List<TestScore.Channel> channels = Arrays.stream(rig.channels())
                .mapToObj(signal -> new TestScore.Channel(
                        study.isUnknown(signal) ? new Interval(0, 0) : limits.room(signal), limits.firstMove(signal)))
                .toList();
        List<TestScore.Watched> watched = Tabulate.list(
                rig.responses(),
                signal -> watched(
                        rig,
                        limits,
                        signal,
                        noises.get(signal),
                        demands.ranges().get(signal)));
        List<SlopeSpread> slopes = IntStream.range(0, channels.size())
                .boxed()
                .flatMap(c ->
                        SlopeSpread.of(study, rig, grid, c, channels.get(c).range(), responses, basis.mean()[c])
                                .stream())
                .toList();
        TestScore score = new TestScore(
                grid,
                channels,
                watched,
                outputs,
                basis,
                HiddenIntegrator.responses(study, rig, grid),
                slopes,
                basis.weights(demands.errors()));
        double[][] gains = TestSignals.gains(basis, grid, channels, watched.subList(0, outputs));
        double[][] best = score.admissible(search(
                score, TestSignals.spaces(channels, gains, grid.holds(), seed.derive("signal")), strategy, effort));
        // A controller makes small moves of its own.
        double[][] levels = Tabulate.rows(best, own -> rig.controller().isPresent() ? own : SmallSteps.addedTo(own));
        SafetyCheck.Checked checked = new SafetyCheck(
                        rig,
                        grid,
                        limits,
                        IntStream.range(plants.length, 3 * plants.length).toArray())
                .apply(levels);
        List<Shortfall> shortfalls = Shortfall.of(study, demands.ranges(), checked.runs(), grid.steps());
        PlannedTest.Forecast forecast = new PlannedTest.Forecast(
                Tabulate.list(rig.responses(), signal -> TestRig.band(checked.runs(), signal, grid.steps())),
                checked.keptLimits(),
                shortfalls,
                new Rehearsal(study.log(), rig, limits, grid.hold())
                        .answer(rig.departures(checked.values()), shortfalls),
                share -> score.uncertainty(best, checked.scale(), share),
                share -> score.covers(best, share));
        return new PlannedTest(
                rig.controller().isPresent(), rig.channels(), checked.values(), limits.ranges(), Optional.of(forecast));
    }

    private double[][] search(TestScore score, List<SignalSpace> spaces, SearchStrategy strategy, double effort) {
        List<SignalCandidate> screened =
                new Screening(score, seed.derive("screening"), workers).run(spaces, effort, progress);
        SignalSearch objective = new SignalSearch(score, screened, List.of(), POLICY.evaluations);
        List<Trial> trials = new ArrayList<>();
        while (trials.size() < POLICY.evaluations) {
            trials.add(objective.evaluate(strategy.ask(objective.problem(), trials, seed), trials.size()));
        }
        return objective
                .winner(trials, strategy.best(objective.problem(), trials, seed), score, score::excesses)
                .signal();
    }

    private TestRig rig() {
        TestRig open = new TestRig(study.plant(), study.rest(), Optional.empty(), seed, workers);
        boolean canClose = !study.plant().tracked().isEmpty();
        boolean closed = switch (options.loop()) {
            case OPEN -> false;
            case CLOSED -> true;
            case AUTO -> canClose && (study.knowledge() == PlanningCase.Knowledge.FEEDBACK_ONLY || !settles(open));
        };
        InputException.require(
                canClose || !closed,
                "experiment.loop",
                "a closed-loop test needs a set point under scenario.setpoints");
        return closed ? open.under(study.presentController()) : open;
    }

    private static List<TestNoise> noises(TestRig rig, TimeGrid grid, int[] plants) {
        double[][] still = new double[rig.channels().length][grid.watched()];
        List<double[][]> noisy = rig.run(still, plants, true);
        List<double[][]> clean = rig.run(still, plants, false);
        return Tabulate.list(rig.responses(), signal -> TestNoise.of(noisy, clean, signal, grid));
    }

    /**
     * Whether the median response to each known input levels off: within the log's length, its second half adds less
     * than a quarter. A lag of over half the log fails, since a fit to such a log often takes an integrator for a lag.
     * Several runs count as up to three times the longest.
     */
    private boolean settles(TestRig open) {
        IntSummaryStatistics rows =
                study.log().runs().stream().mapToInt(run -> run[0].length).summaryStatistics();
        int half = (int) Math.min(TimeGrid.MOST_STEPS, Math.min(rows.getSum(), 3L * rows.getMax())) / 2;
        int[] inputs = open.channels();
        return IntStream.range(0, inputs.length)
                .filter(c -> !study.isUnknown(inputs[c]))
                .allMatch(c -> {
                    List<double[][]> responses = open.stepResponses(
                            c,
                            study.probe(inputs[c]),
                            2 * half,
                            IntStream.range(0, 32).toArray(),
                            false);
                    return IntStream.range(0, open.signals().outputs().size())
                            .allMatch(output -> 2
                                            * responses.stream()
                                                    .map(response -> response[output])
                                                    .filter(path -> Math.abs(path[2 * half] - path[half])
                                                            <= Statistics.largestSize(path) / 4)
                                                    .count()
                                    >= responses.size());
                });
    }

    /** {@code [plant][channel][signal][point]}. */
    private static double[][][][] responses(TestRig rig, TimeGrid grid, double[] sizes, int[] plants) {
        double[][][][] responses = new double[plants.length][sizes.length][][];
        for (int c = 0; c < sizes.length; c++) {
            List<double[][]> steps = rig.stepResponses(c, sizes[c], grid.watched(), plants, false);
            for (int plant = 0; plant < plants.length; plant++) {
                responses[plant][c] = Stream.of(steps.get(plant))
                        .limit(rig.responses())
                        .map(grid::averaged)
                        .toArray(double[][]::new);
            }
        }
        return responses;
    }

    /** An input that the operator sets keeps its range by construction, and needs no band. */
    private TestScore.Watched watched(TestRig rig, TestLimits all, int signal, TestNoise noise, Interval needed) {
        Interval limits = all.ranges().get(signal);
        DoubleSummaryStatistics logged = study.log().statistics(signal);
        Interval unseen = new Interval(
                needed.low() < logged.getMin() ? limits.clamp(needed.low()) : Double.NEGATIVE_INFINITY,
                needed.high() > logged.getMax() ? limits.clamp(needed.high()) : Double.POSITIVE_INFINITY);
        boolean uncertain = rig.controller().isPresent() || study.isOutput(signal);
        double width = Math.max(Double.MIN_NORMAL, all.room(signal).width());
        double span = Math.max(Double.MIN_NORMAL, study.span(signal, needed));
        return new TestScore.Watched(
                signal, noise, uncertain ? all.aim(signal) : Interval.UNBOUNDED, unseen, span, width);
    }
}
