package org.certune.controllers.mpc;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.loop.Plant;
import org.certune.core.plant.NoiseModel;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.Signals;
import org.certune.numerics.Tabulate;

/** The options resolved against a plant: what is moved, what is judged, and which predictions that takes. */
final class Formulation {
    /** The QP is dense, so its cost grows with the cube of this. */
    private static final int MOST_PLANNED_VALUES = 500;

    /** An input that the MPC moves. */
    record Drive(int signal, Interval limits, double weight, double moveWeight, double largestMove) {
        double range() {
            return limits.width();
        }
    }

    /**
     * An output that has a weight or limits.
     *
     * @param low like {@code high}, after the back-off, which may make them cross
     * @param width of the limits before the back-off
     */
    record Goal(int output, double weight, double low, double high, double width) {
        boolean limited() {
            return Double.isFinite(low) || Double.isFinite(high);
        }

        boolean leavesFree(double value) {
            return low < value && value < high;
        }
    }

    final MpcOptions options;
    final Signals signals;
    final Regressor[] regressors;
    /** By output; none at all where readings are taken as they are. */
    final NoiseModel[] noise;

    final int horizon;
    final int moves;

    /** Where the present stands in a timeline, after as much past as the regressors of the step before reach. */
    final int now;

    /** Each input's range, which has no width for one that is held. */
    final Interval[] inputLimits;

    final Drive[] drives;
    final Goal[] goals;

    /** The goals that have limits. Each has a slack, and the slacks are the QP's first variables. */
    final Goal[] limited;

    /** For each stage k, the outputs whose value at k + 1 bears on the cost or the limits. */
    final int[][] needed;

    /** The outputs that are predicted at some stage, or whose readings a prediction starts from. */
    final int[] estimated;

    Formulation(MpcOptions options, Plant plant) {
        this.options = options;
        signals = plant.signals();
        regressors = plant.dynamics().regressors().toArray(Regressor[]::new);
        noise = IntStream.range(0, signals.outputs().size())
                .mapToObj(output -> plant.dynamics()
                        .noise(output)
                        .filter(any -> options.filters())
                        .orElse(new NoiseModel(0, 0, 0, 0)))
                .toArray(NoiseModel[]::new);
        horizon = options.horizon();
        moves = options.moves();
        now = plant.dynamics().depth();
        checkNames(plant);
        inputLimits = IntStream.range(0, signals.inputs().size())
                .mapToObj(input -> limits(input, plant))
                .toArray(Interval[]::new);
        drives = IntStream.range(0, inputLimits.length)
                .filter(input -> inputLimits[input].width() > 0)
                .mapToObj(input -> drive(input, plant.period()))
                .toArray(Drive[]::new);
        goals = IntStream.range(0, signals.outputs().size())
                .mapToObj(this::goal)
                .filter(goal -> goal.weight() > 0 || goal.limited())
                .toArray(Goal[]::new);
        limited = Arrays.stream(goals).filter(Goal::limited).toArray(Goal[]::new);
        InputException.require(drives.length > 0, "the MPC can move no input; give one limits of some width");
        InputException.require(
                moves * drives.length <= MOST_PLANNED_VALUES,
                "controlHorizon",
                "the MPC would plan " + moves * drives.length + " values, and can plan " + MOST_PLANNED_VALUES
                        + "; set controlHorizon to at most " + MOST_PLANNED_VALUES / drives.length);
        needed = neededOutputs();
        estimated = estimatedOutputs();
    }

    /** How many values of a signal the regressors read, the present one included. */
    int reach(int signal) {
        return Arrays.stream(regressors)
                .filter(regressor -> regressor.signal() == signal)
                .mapToInt(regressor -> regressor.lastLag() + 1)
                .max()
                .orElse(0);
    }

    private int[] estimatedOutputs() {
        return IntStream.concat(
                        Arrays.stream(needed).flatMapToInt(Arrays::stream),
                        IntStream.range(0, noise.length).filter(output -> reach(output) > 0))
                .distinct()
                .sorted()
                .toArray();
    }

    /** The QP variable that changes a drive at a stage, as a share of its range. */
    int variable(int stage, int drive) {
        return limited.length + Math.min(stage, moves - 1) * drives.length + drive;
    }

    /** One past the last variable that acts by the end of a stage. */
    int variablesThrough(int stage) {
        return variable(stage, drives.length);
    }

    int variables() {
        return variablesThrough(moves);
    }

    /** The weight on a goal at the end of a stage. */
    double weight(Goal goal, int stage) {
        return stage == horizon - 1 ? goal.weight() * options.terminalFactor() : goal.weight();
    }

    private void checkNames(Plant plant) {
        options.outputWeights().keySet().forEach(name -> plant.trackedOutput(name, "outputWeights." + name));
        options.outputLimits().keySet().forEach(name -> signals.output(name, "outputLimits." + name));
        options.inputWeights().keySet().forEach(name -> signals.input(name, "inputWeights." + name));
        options.moveWeights().keySet().forEach(name -> signals.input(name, "moveWeights." + name));
        options.inputLimits().keySet().forEach(name -> signals.input(name, "inputLimits." + name));
        options.rateLimits().keySet().forEach(name -> signals.input(name, "rateLimits." + name));
    }

    private Interval limits(int input, Plant plant) {
        String name = signals.inputs().get(input);
        Interval study = plant.limits().get(input);
        Interval own = options.inputLimits().getOrDefault(name, study);
        double low = Math.max(own.low(), study.low());
        double high = Math.min(own.high(), study.high());
        InputException.require(low <= high, "inputLimits." + name, "lies outside the study's limits of '" + name + "'");
        InputException.require(
                Double.isFinite(high - low), "an MPC needs finite limits on '" + name + "'; give them under limits");
        return new Interval(low, high);
    }

    private Drive drive(int input, double period) {
        String name = signals.inputs().get(input);
        return new Drive(
                signals.ofInput(input),
                inputLimits[input],
                options.inputWeights().getOrDefault(name, 0.0),
                options.moveWeights().getOrDefault(name, 0.0),
                options.rateLimits().getOrDefault(name, Double.POSITIVE_INFINITY) * period);
    }

    private Goal goal(int output) {
        String name = signals.outputs().get(output);
        Interval limits = options.outputLimits().getOrDefault(name, Interval.UNBOUNDED);
        double backoff = options.backoff().getOrDefault(name, 0.0);
        double weight = options.outputWeights().getOrDefault(name, 0.0);
        return new Goal(output, weight, limits.low() + backoff, limits.high() - backoff, limits.width());
    }

    /** Works back from the end of the horizon: a prediction is needed if it is judged, or read by one that is needed. */
    private int[][] neededOutputs() {
        int outputs = signals.outputs().size();
        boolean[][] wanted = new boolean[horizon][outputs];
        int[][] stages = new int[horizon][];
        for (int stage = horizon - 1; stage >= 0; stage--) {
            boolean[] here = wanted[stage];
            for (Goal goal : goals) {
                here[goal.output()] |= goal.limited() || weight(goal, stage) > 0;
            }
            stages[stage] = Tabulate.indices(outputs, output -> here[output]);
            for (Regressor regressor : regressors) {
                if (regressor.signal() < outputs && stages[stage].length > 0) {
                    for (int lag = regressor.firstLag(); lag <= Math.min(regressor.lastLag(), stage - 1); lag++) {
                        wanted[stage - 1 - lag][regressor.signal()] = true;
                    }
                }
            }
        }
        return stages;
    }
}
