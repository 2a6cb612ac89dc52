package org.certune.pid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.certune.core.loop.LinearLaw;
import org.certune.core.plant.Signals;

/**
 * The state-space form of {@link LoopController} with no limit reached. A scheduled loop has the gains of the point:
 * since a change of gain moves nothing, that is its exact linearisation where the errors are zero.
 */
final class Linearization {
    /** A weighted sum of the outputs, then the states. Weights past its end are 0. */
    private record Sum(double[] weights) {
        static final Sum ZERO = new Sum(new double[0]);

        static Sum of(int variable) {
            double[] weights = new double[variable + 1];
            weights[variable] = 1;
            return new Sum(weights);
        }

        Sum plus(double factor, Sum other) {
            double[] sum = Arrays.copyOf(weights, Math.max(weights.length, other.weights.length));
            for (int i = 0; i < other.weights.length; i++) {
                sum[i] += factor * other.weights[i];
            }
            return new Sum(sum);
        }

        Sum times(double factor) {
            return ZERO.plus(factor, this);
        }
    }

    private final double[] point;
    private final int outputs;
    private final Set<Integer> driven;

    /** Each state's next value. */
    private final List<Sum> updates = new ArrayList<>();

    /** The state that remembers an input, for those that a decoupler reads. */
    private final Map<Integer, Integer> memories = new HashMap<>();

    private Linearization(List<Block> blocks, int outputs, double[] point) {
        this.point = point;
        this.outputs = outputs;
        driven = blocks.stream().map(Block::input).collect(Collectors.toSet());
    }

    static LinearLaw of(List<Block> blocks, Signals signals, double[] point) {
        return new Linearization(blocks, signals.outputs().size(), point)
                .law(blocks, signals.inputs().size());
    }

    private LinearLaw law(List<Block> blocks, int inputCount) {
        List<Sum> inputs = new ArrayList<>(Collections.nCopies(inputCount, Sum.ZERO));
        blocks.forEach(block -> inputs.set(block.input(), drive(block)));
        memories.forEach((input, state) -> updates.set(state, inputs.get(input)));
        int end = outputs + updates.size();
        return new LinearLaw(
                columns(updates, outputs, end),
                columns(updates, 0, outputs),
                columns(inputs, outputs, end),
                columns(inputs, 0, outputs));
    }

    private Sum drive(Block block) {
        Coefficients k = block.coefficients(block.scheduledOn() == Block.NONE ? 0 : point[block.scheduledOn()]);
        Sum setpoint = block.master().map(this::drive).orElse(Sum.ZERO);
        Sum negated = Sum.of(block.output()).times(-1);
        Sum derivative = Sum.ZERO;
        if (k.derivative() != 0) {
            // One state, lag × D − Kd × x, holds both the filter and the last error.
            int state = newState();
            Sum error = negated.plus(block.loop().derivativeWeight(), setpoint);
            derivative = value(state).plus(k.derivative(), error).times(1 / (k.lag() + block.period()));
            updates.set(state, derivative.times(k.lag()).plus(-k.derivative(), error));
        }
        Sum integral = Sum.ZERO;
        if (k.integral() != 0) {
            int state = newState();
            Sum rate = negated.plus(1, setpoint).times(k.integral()).plus(k.interaction(), derivative);
            integral = value(state).plus(block.period(), rate);
            updates.set(state, integral);
        }
        return decoupling(block)
                .plus(k.gain(), negated.plus(block.loop().setpointWeight(), setpoint))
                .plus(1, derivative)
                .plus(1, integral);
    }

    private Sum decoupling(Block block) {
        Sum sum = Sum.ZERO;
        for (int input = 0; input < block.decoupling().length; input++) {
            if (block.decoupling()[input] != 0 && driven.contains(input)) {
                sum = sum.plus(block.decoupling()[input], value(memories.computeIfAbsent(input, key -> newState())));
            }
        }
        return sum;
    }

    private int newState() {
        updates.add(Sum.ZERO);
        return updates.size() - 1;
    }

    private Sum value(int state) {
        return Sum.of(outputs + state);
    }

    private static double[][] columns(List<Sum> rows, int from, int to) {
        return rows.stream()
                .map(row -> Arrays.copyOfRange(Arrays.copyOf(row.weights, to), from, to))
                .toArray(double[][]::new);
    }
}
