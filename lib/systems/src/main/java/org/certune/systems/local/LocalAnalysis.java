package org.certune.systems.local;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.LinearSystem;
import org.certune.systems.OperatingPoint;
import org.certune.systems.local.LocalBehavior.Estimate;
import org.certune.systems.local.LocalBehavior.Kind;
import org.certune.systems.local.LocalBehavior.Pair;
import org.certune.systems.local.StepResponse.Summary;

/**
 * What a step test at one operating point shows of an emulator.
 *
 * @param steps the step responses, pair by pair
 * @param mean the emulator's likeliest plant there
 */
public record LocalAnalysis(LocalBehavior behavior, List<Sample> steps, LinearSystem mean) {
    /** Enough plants for a figure. One more than a multiple of 20, so that the median and the 90% interval are among them. */
    public static final int PLANTS = 201;
    /** Enough for a chart beside other work. */
    public static final int FEW_PLANTS = 41;

    private static final int LONGEST_HORIZON = 20_000;
    /** In this many lengths of the log, a lag as long as the log settles. */
    private static final int BEYOND_THE_LOG = 4;

    private static final int SAMPLES_OF_A_RESPONSE = 200;
    /** How long past the plant's memory a response that runs away is followed. */
    private static final int RUNAWAY_STEPS = 30;

    /** The change of an output per unit of a step in a cause, at one time. */
    public record Sample(String from, String to, double time, Estimate change) {}

    /**
     * A signal that never moved in the log is no cause.
     *
     * @param guess a value for each signal. The outputs with a set point, or else the first, stay there, and the inputs and other outputs
     *     move within their logged ranges to a steady state
     * @param count how many plants are drawn
     */
    public static LocalAnalysis of(
            Dynamics dynamics, Log log, double[] guess, Set<String> setpoints, int count, Seed seed, Workers workers) {
        Signals signals = dynamics.signals();
        boolean any = signals.outputs().stream().anyMatch(setpoints::contains);
        List<Integer> controlled = IntStream.range(0, signals.outputs().size())
                .filter(output -> !any || setpoints.contains(signals.outputs().get(output)))
                .boxed()
                .toList();
        OperatingPoint point = new OperatingPoint(guess, free(log, controlled));
        int horizon = Math.min(LONGEST_HORIZON, log.rows());
        List<LinearSystem> plants = workers.map(
                count,
                plant -> LinearSystem.of(
                        point.settleDrawn(dynamics, seed.derive(plant)).model()));
        List<Pair> pairs = new ArrayList<>();
        List<Sample> steps = new ArrayList<>();
        RelativeGains gains = new RelativeGains(signals, controlled, count);
        for (int cause = signals.ofInput(0); cause < signals.count(); cause++) {
            List<List<StepResponse>> responses =
                    log.moves(cause) ? responses(plants, cause, horizon, workers) : List.of();
            for (int output = 0; output < responses.size(); output++) {
                List<Summary> summaries = responses.get(output).stream()
                        .map(StepResponse::summary)
                        .toList();
                Pair pair = pair(signals.all().get(cause), signals.all().get(output), summaries, dynamics.period());
                pairs.add(pair);
                steps.addAll(samples(pair, responses.get(output), dynamics, horizon));
                gains.add(cause, output, pair.kind(), summaries);
            }
        }
        OperatingPoint.Linearized mean = point.settle(dynamics::likeliest);
        Map<String, Double> steady = new LinkedHashMap<>();
        signals.all().forEach(name -> steady.put(name, mean.point()[steady.size()]));
        return new LocalAnalysis(new LocalBehavior(steady, pairs, gains.array()), steps, LinearSystem.of(mean.model()));
    }

    /**
     * Step responses by output and plant, over the length of the log. One that is still rising by then is a slow lag and no
     * integrator if nearly all the plants settle later, since the log has then shown its time constant.
     */
    private static List<List<StepResponse>> responses(
            List<LinearSystem> plants, int cause, int horizon, Workers workers) {
        List<List<StepResponse>> within =
                StepTest.small(plants, cause, horizon, workers).responses();
        if (within.stream().allMatch(LocalAnalysis::settle)) {
            return within;
        }
        List<List<StepResponse>> beyond =
                StepTest.small(plants, cause, BEYOND_THE_LOG * horizon, workers).responses();
        return Tabulate.list(within.size(), output -> (settle(beyond.get(output)) ? beyond : within).get(output));
    }

    private static boolean settle(List<StepResponse> plants) {
        return Statistics.count(plants.size(), i -> plants.get(i).summary().kind() == Kind.SETTLES)
                >= 0.95 * plants.size();
    }

    /** No more outputs can be held than there are inputs. */
    private static Map<Integer, Interval> free(Log log, List<Integer> controlled) {
        Map<Integer, Interval> free = new HashMap<>();
        for (int signal = 0; signal < log.signals().ofDisturbance(0); signal++) {
            var logged = log.statistics(signal);
            free.put(signal, new Interval(logged.getMin(), logged.getMax()));
        }
        controlled.stream().limit(log.signals().inputs().size()).forEach(free::remove);
        return free;
    }

    /** Its kind is that of the middle plant. */
    private static Pair pair(String from, String to, List<Summary> summaries, double period) {
        Kind kind = summaries.stream().map(Summary::kind).sorted().toList().get(summaries.size() / 2);
        boolean settles = kind == Kind.SETTLES;
        Estimate size = estimate(summaries, one -> settles ? one.gain() : one.slope() / period);
        boolean timed = kind != Kind.RUNS_AWAY && (size.p05() > 0 || size.p95() < 0);
        return new Pair(
                from,
                to,
                kind,
                Optional.of(size).filter(any -> settles),
                Optional.of(size).filter(any -> kind == Kind.INTEGRATES),
                Optional.of(estimate(summaries, one -> period * one.timeConstant()))
                        .filter(any -> timed && settles),
                Optional.of(estimate(summaries, one -> period * one.deadTime())).filter(any -> timed));
    }

    private static <T> Estimate estimate(List<T> plants, ToDoubleFunction<T> value) {
        return Estimate.of(plants.stream().mapToDouble(value));
    }

    /** Until five time constants after the dead time, or else for a quarter of the log. */
    private static List<Sample> samples(Pair pair, List<StepResponse> responses, Dynamics dynamics, int horizon) {
        double settling = pair.timeConstant()
                .map(lag -> (pair.deadTime().orElseThrow().median() + 5 * lag.median()) / dynamics.period())
                .orElse(pair.kind() == Kind.RUNS_AWAY ? dynamics.depth() + RUNAWAY_STEPS : Double.POSITIVE_INFINITY);
        int last = (int) Math.ceil(Math.max(dynamics.depth(), Math.min(settling, horizon / 4.0)));
        return IntStream.iterate(0, step -> step <= last, step -> step + 1 + last / SAMPLES_OF_A_RESPONSE)
                .mapToObj(step -> new Sample(
                        pair.from(),
                        pair.to(),
                        step * dynamics.period(),
                        estimate(responses, response -> response.at(step))))
                .toList();
    }
}
