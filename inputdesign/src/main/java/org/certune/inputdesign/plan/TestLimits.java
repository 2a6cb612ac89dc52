package org.certune.inputdesign.plan;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/**
 * Where a test may take the plant.
 *
 * @param ranges of each output, then each input
 */
record TestLimits(PlanningCase study, List<Interval> ranges) {
    /** The study's ranges or, where it gives none, the {@code usual} one of each signal. Inputs keep their own limits too. */
    static TestLimits of(PlantTestOptions options, PlanningCase study, IntFunction<Interval> usual) {
        int firstInput = study.log().signals().ofInput(0);
        return new TestLimits(study, Tabulate.list(study.log().signals().ofDisturbance(0), signal -> {
            boolean output = study.isOutput(signal);
            Interval asked = Objects.requireNonNullElseGet(
                    (output ? options.outputs() : options.inputs()).get(study.name(signal)), () -> usual.apply(signal));
            Interval actuator =
                    output ? Interval.UNBOUNDED : study.plant().limits().get(signal - firstInput);
            Interval range = new Interval(actuator.clamp(asked.low()), actuator.clamp(asked.high()));
            requireStartWithin(
                    range,
                    study.rest()[signal],
                    (output ? "experiment.outputs." : "experiment.inputs.") + study.name(signal));
            return range;
        }));
    }

    static void requireStartWithin(Interval range, double start, String key) {
        InputException.require(
                range.contains(start),
                key,
                "the test starts from scenario.initial, where it is " + Numbers.brief(start) + ", outside this range");
    }

    /**
     * An output goes where the log and the scenario have been, and further by a quarter for noise, or by as much again
     * as the scenario is beyond the log, where the gain may be twice as large. An input goes twice as
     * far from rest, since a short move must be larger than a lasting one.
     */
    static Interval usual(PlanningCase study, int signal, Interval needed) {
        DoubleSummaryStatistics logged = study.log().statistics(signal);
        double rest = study.rest()[signal];
        double low = Math.min(logged.getMin(), needed.low());
        double high = Math.max(logged.getMax(), needed.high());
        double swing = 2 * Math.max(study.loggedSwing(signal), Math.max(needed.high() - rest, rest - needed.low()));
        return study.isOutput(signal)
                ? new Interval(
                        low - Math.max((high - low) / 4, logged.getMin() - low),
                        high + Math.max((high - low) / 4, high - logged.getMax()))
                : new Interval(rest - swing, rest + swing);
    }

    /** How far a signal may depart from rest. An open end is closed at four times the log's swing. */
    Interval room(int signal) {
        Interval range = ranges.get(signal);
        double rest = study.rest()[signal];
        double far = 4 * study.loggedSwing(signal);
        return new Interval(
                Double.isFinite(range.low()) ? range.low() - rest : -far,
                Double.isFinite(range.high()) ? range.high() - rest : far);
    }

    /** The range that a design aims to keep: all of it, or two thirds where the emulator's band may be too narrow. */
    Interval aim(int signal) {
        double share = study.knowledge() == PlanningCase.Knowledge.SOUND ? 1 : 2.0 / 3;
        double rest = study.rest()[signal];
        Interval range = ranges.get(signal);
        return new Interval(rest + share * (range.low() - rest), rest + share * (range.high() - rest));
    }

    /** The largest departure that a test may begin with. */
    double firstMove(int signal) {
        return Math.max(3 * study.loggedSwing(signal), room(signal).width() / 16);
    }

    /** {@code [channel][hold]} of departures as values that an operator can type: near two digits, rounded towards rest. */
    double[][] typable(int[] channels, double[][] levels) {
        return Tabulate.rows(channels.length, c -> {
            double rest = study.rest()[channels[c]];
            double largest = Statistics.largestSize(levels[c]);
            return Arrays.stream(levels[c])
                    .map(level -> level == 0
                            ? rest
                            : new BigDecimal(rest + level)
                                    .round(new MathContext(12))
                                    .setScale(
                                            (int) -Math.floor(Math.log10(largest / 20)),
                                            level > 0 ? RoundingMode.FLOOR : RoundingMode.CEILING)
                                    .doubleValue())
                    .map(ranges.get(channels[c])::clamp)
                    .toArray();
        });
    }
}
