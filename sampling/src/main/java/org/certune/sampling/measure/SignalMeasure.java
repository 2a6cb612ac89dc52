package org.certune.sampling.measure;

import java.util.Arrays;
import java.util.function.Function;
import org.certune.core.Help;
import org.certune.core.Interval;
import org.certune.core.loop.Meaning;
import org.certune.core.loop.Measure;
import org.certune.core.loop.Trajectory;
import org.certune.numerics.Statistics;

/** The measures that need only the name of their signal. */
public abstract class SignalMeasure extends StandardMeasure<SignalMeasure.Options> {
    public record Options(
            @Help("The signal that is measured.") String signal) {}

    private final Function<String, Measure> ofName;

    SignalMeasure(String id, Function<String, Measure> ofName) {
        super(id);
        this.ofName = ofName;
    }

    @Override
    public Measure create(Options options) {
        return ofName.apply(options.signal());
    }

    @Help("The mean of |set point - output| over steps 1..T.")
    public static final class MeanAbsoluteError extends SignalMeasure {
        public MeanAbsoluteError() {
            super(
                    "mean-absolute-error",
                    name -> ofTracked(name, SignalMeasure::absolute).meaning("mean error", Meaning.Unit.SIGNAL));
        }
    }

    @Help("The mean of (set point - output)^2 over steps 1..T.")
    public static final class MeanSquaredError extends SignalMeasure {
        public MeanSquaredError() {
            super("mean-squared-error", name -> ofTracked(name, SignalMeasure::squared));
        }
    }

    @Help("ITAE: the integral of time x |set point - output|, with time counted from 0.")
    public static final class TimeWeightedError extends SignalMeasure {
        public TimeWeightedError() {
            super("time-weighted-error", name -> ofTracked(name, SignalMeasure::timeWeighted));
        }
    }

    @Help(
            "How far an output passes its set point, in its own units: the worst over the set point's steps, and at least 0.")
    public static final class Overshoot extends SignalMeasure {
        public Overshoot() {
            super(
                    "overshoot",
                    name -> ofTracked(name, SignalMeasure::overshoot).meaning("overshoot", Meaning.Unit.SIGNAL));
        }
    }

    @Help("The largest value over steps 0..T.")
    public static final class Peak extends SignalMeasure {
        public Peak() {
            super(
                    "peak",
                    name -> ofSignal(name, SignalMeasure::peak)
                            .meaning("peak", new Interval(Double.NEGATIVE_INFINITY, 0)));
        }
    }

    @Help("The sum of the sizes of all moves, the first move from rest included.")
    public static final class TotalVariation extends SignalMeasure {
        public TotalVariation() {
            super(
                    "total-variation",
                    name -> ofSignal(name, SignalMeasure::travel).meaning("travel", Meaning.Unit.SIGNAL_PER_RUN));
        }
    }

    private static double absolute(Trajectory run, int output, double period) {
        return Statistics.sum(run.steps(), k -> Math.abs(error(run, output, k + 1))) / run.steps();
    }

    private static double squared(Trajectory run, int output, double period) {
        return Statistics.sum(run.steps(), k -> error(run, output, k + 1) * error(run, output, k + 1)) / run.steps();
    }

    private static double timeWeighted(Trajectory run, int output, double period) {
        return period * period * Statistics.sum(run.steps(), k -> (k + 1) * Math.abs(error(run, output, k + 1)));
    }

    private static double peak(Trajectory run, int signal, double period) {
        return Arrays.stream(run.values()[signal]).max().orElseThrow();
    }

    private static double overshoot(Trajectory run, int output, double period) {
        return SetpointStep.of(run, output).stream()
                .flatMapToDouble(stretch ->
                        stretch.steps().mapToDouble(step -> beyond(error(run, output, step), stretch.size())))
                .reduce(0, Math::max);
    }

    /** Where no move is asked for, either side counts. */
    private static double beyond(double error, double move) {
        return move == 0 ? Math.abs(error) : -Math.signum(move) * error;
    }

    private static double travel(Trajectory run, int signal, double period) {
        double before = run.rest()[signal];
        double total = 0;
        for (double value : run.values()[signal]) {
            total += Math.abs(value - before);
            before = value;
        }
        return total;
    }
}
