package org.certune.controllers.mpc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.controllers.mpc.Formulation.Drive;
import org.certune.core.loop.LinearLaw;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.LocalModel;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Columns;

/**
 * The MPC near a point at which no limit is active. The estimator is then a linear filter, and the first move is linear
 * in its estimates: Δu = −H⁻¹·Δg, for the Hessian H and the gradient g of the very program that the controller solves.
 */
final class UnconstrainedLaw {
    private static final int LOAD = -1;
    /** The size of a probe, relative to the signal. The tangents are linear, so it need only stay within the limits. */
    private static final double PROBE = 1e-3;

    /** An estimate of an output {@code lag} steps ago, its load, or the input applied {@code lag} steps ago. */
    private record State(int signal, int lag) {}

    private final Formulation formulation;
    private final double[] point;
    private final Forecast forecast;
    private final MeanPredictor predictor;
    private final Subproblem subproblem;
    /** The mean's, {@code [output][signal][lag]}. */
    private final double[][][] slopes;

    private final List<State> states = new ArrayList<>();

    UnconstrainedLaw(Formulation formulation, Dynamics dynamics, double[] point) {
        this.formulation = formulation;
        this.point = point;
        forecast = new Forecast(formulation);
        predictor = new MeanPredictor(formulation, dynamics.mean());
        subproblem = new Subproblem(formulation);
        slopes = LocalModel.ofMean(dynamics, point).slopes();
        for (OutputFilter filter : forecast.filters) {
            IntStream.range(LOAD, Math.max(filter.values, formulation.reach(filter.output)))
                    .filter(lag -> lag != LOAD || !filter.fixed || filter.gain[filter.values] != 0)
                    .forEach(lag -> states.add(new State(filter.output, lag)));
        }
        for (Drive drive : formulation.drives) {
            IntStream.range(0, Math.max(2, formulation.reach(drive.signal())))
                    .forEach(lag -> states.add(new State(drive.signal(), lag)));
        }
    }

    /** Empty where the mean is not finite. The state is what the step before left, and the readings follow it. */
    Optional<LinearLaw> law() {
        predictor.restAt(point, forecast);
        return firstMoves().map(moves -> {
            int size = states.size();
            double[][] next = states.stream().map(this::estimate).toArray(double[][]::new);
            double[][] inputs = new double[formulation.inputLimits.length][size + slopes.length];
            for (int d = 0; d < moves.length; d++) {
                double[] input = inputs[formulation.drives[d].signal() - slopes.length];
                for (int i = 0; i < size; i++) {
                    for (int j = 0; j < input.length; j++) {
                        input[j] += moves[d][i] * next[i][j];
                    }
                }
                next[states.indexOf(new State(formulation.drives[d].signal(), 0))] = input;
            }
            int end = size + slopes.length;
            return new LinearLaw(
                    Columns.slice(next, 0, size),
                    Columns.slice(next, size, end),
                    Columns.slice(inputs, 0, size),
                    Columns.slice(inputs, size, end));
        });
    }

    /** A state once the readings are in, as weights on the old states and the readings. The new input is left at 0. */
    private double[] estimate(State state) {
        double[] weights = new double[states.size() + slopes.length];
        if (state.lag > 0) {
            weights[states.indexOf(new State(state.signal, state.lag - 1))] = 1;
        }
        for (OutputFilter filter : forecast.filters) {
            if (filter.output == state.signal && state.lag < filter.values) {
                double gain = filter.gain[state.lag == LOAD ? filter.values : state.lag];
                for (int j = 0; j < states.size(); j++) {
                    weights[j] += ((state.lag == 0 ? 1 : 0) - gain) * predictionSlope(filter.output, states.get(j));
                }
                weights[states.indexOf(state)] += state.lag == LOAD ? filter.loadMemory : 0;
                weights[states.size() + filter.output] = gain;
            }
        }
        return weights;
    }

    private double predictionSlope(int output, State state) {
        if (state.lag == LOAD) {
            return state.signal == output ? 1 : 0;
        }
        return state.lag < slopes[output][state.signal].length ? slopes[output][state.signal][state.lag] : 0;
    }

    /** {@code [drive][state]}: how the input to apply now changes with each estimate and each earlier input. */
    private Optional<double[][]> firstMoves() {
        double[] resting = gradient();
        int slacks = formulation.limited.length;
        double[][] hessian = Columns.slice(
                Arrays.copyOfRange(subproblem.program.hessian(), slacks, formulation.variables()),
                slacks,
                formulation.variables());
        return Cholesky.inPlace(hessian, hessian.length).map(factor -> {
            double[][] moves = new double[formulation.drives.length][states.size()];
            for (int i = 0; i < states.size(); i++) {
                double[] step = gradientSlopes(states.get(i), resting);
                factor.solve(step);
                for (int d = 0; d < moves.length; d++) {
                    moves[d][i] = -step[d] * formulation.drives[d].range();
                }
            }
            return moves;
        });
    }

    private double[] gradientSlopes(State state, double[] resting) {
        boolean input = state.signal >= slopes.length;
        if (input && state.lag == 0) {
            return new double[resting.length];
        }
        double[] values = state.lag == LOAD ? forecast.loads : forecast.timeline[state.signal];
        int place = state.lag == LOAD ? state.signal : formulation.now - state.lag;
        double before = values[place];
        double probe = PROBE * (1 + Math.abs(point[state.signal]));
        if (input) {
            var limits = formulation.inputLimits[state.signal - slopes.length];
            probe = Math.copySign(PROBE * limits.width(), limits.middle() - before);
        }
        values[place] += probe;
        double[] probed = gradient();
        values[place] = before;
        for (int i = 0; i < probed.length; i++) {
            probed[i] = (probed[i] - resting[i]) / probe;
        }
        return probed;
    }

    private double[] gradient() {
        predictor.extrapolate(forecast);
        subproblem.build(forecast, false);
        return Arrays.copyOfRange(subproblem.program.gradient(), formulation.limited.length, formulation.variables());
    }
}
