package org.certune.inputdesign.estimation;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.design.GaussianModel;
import org.certune.core.design.Parameter;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.design.Variables;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.Signals;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * A state-space model as a map from the present signals to the next outputs, y⁺ = y + g(f(x, u), u) − g(x, u), with
 * slopes by forward differences. The state x matches the outputs and is at rest in the directions that they leave
 * free, to first order about the initial state. That is exact where the states are measured, and elsewhere the
 * emulator learns what it misses.
 *
 * @param laws of one lane
 * @param samples the model's steps in one period
 * @param inputs the signal that is each of the model's inputs
 * @param outputs the signal that is each of the model's outputs, or −1
 */
record OutputStep(GaussianModel laws, double[] start, int samples, int[] inputs, int[] outputs)
        implements MeanFunction {
    /** How much being at rest counts beside matching the outputs: too little to disturb the match. */
    private static final double REST = 1e-4;

    private static final int TRIAL_PERIODS = 2000;

    static OutputStep of(StateSpaceModel model, double[] parameters, Signals signals, int samples) {
        Variables variables = model.variables();
        GaussianModel laws = model.gaussian(Columns.of(parameters)).orElseThrow();
        double[][] start = new double[variables.states().size()][1];
        laws.initial(start, new double[start.length][1]);
        return new OutputStep(
                laws,
                Columns.get(start, 0),
                samples,
                variables.inputs().stream()
                        .mapToInt(name -> signals.signal(name, "model.inputs"))
                        .toArray(),
                variables.outputs().stream()
                        .mapToInt(output -> signals.outputs().indexOf(output.name()))
                        .toArray());
    }

    @Override
    public void evaluate(int output, double[][] regressors, int lanes, double[] next, double[][] slopes) {
        int own = IntStream.range(0, outputs.length)
                .filter(k -> outputs[k] == output)
                .findFirst()
                .orElse(-1);
        for (int lane = 0; lane < lanes; lane++) {
            double[] signals = Columns.get(regressors, lane, new double[slopes.length]);
            DMatrixRMaj solver = solver(signals);
            double change = change(own, signals, solver);
            next[lane] = signals[output] + change;
            for (int signal = 0; signal < signals.length; signal++) {
                double[] moved = signals.clone();
                double step = Parameter.perturbation(1 + Math.abs(signals[signal]));
                moved[signal] += step;
                slopes[signal][lane] = (signal == output ? 1 : 0) + (change(own, moved, solver) - change) / step;
            }
        }
    }

    /**
     * Whether this map foretells each output's changes to within half their size, along the model's own response to a
     * run's inputs. It does not where a hidden state is slow. The signals are the outputs and then the model's inputs.
     */
    boolean foretells(MeasuredRun run, int measured) {
        double[] excess = new double[outputs.length];
        double[] state = start;
        for (int row = 0; row < Math.min(run.rows(), TRIAL_PERIODS * samples); row += samples) {
            double[] applied = run.inputs()[row];
            double[] now = observe(state, applied);
            double[] signals = new double[measured + applied.length];
            System.arraycopy(applied, 0, signals, measured, applied.length);
            int[] read = Tabulate.indices(outputs.length, k -> outputs[k] >= 0);
            Arrays.stream(read).forEach(k -> signals[outputs[k]] = now[k]);
            state = afterPeriod(state, applied);
            double[] next = observe(state, applied);
            DMatrixRMaj solver = solver(signals);
            for (int k : read) {
                double actual = next[k] - now[k];
                excess[k] += Math.pow(change(k, signals, solver) - actual, 2) - actual * actual / 4;
            }
        }
        return Arrays.stream(excess).noneMatch(squares -> squares > 0);
    }

    /** An output that the model does not have stays where it is. */
    private double change(int own, double[] signals, DMatrixRMaj solver) {
        if (own < 0) {
            return 0;
        }
        double[] applied = inputsOf(signals);
        double[] mismatch = mismatch(start, applied, signals);
        double[] state = start.clone();
        for (int i = 0; i < state.length; i++) {
            for (int k = 0; k < mismatch.length; k++) {
                state[i] -= solver.get(i, k) * mismatch[k];
            }
        }
        double now = state.length == 0 ? signals[outputs[own]] : observe(state, applied)[own];
        return observe(afterPeriod(state, applied), applied)[own] - now;
    }

    private double[] afterPeriod(double[] from, double[] applied) {
        double[] state = from;
        for (int sample = 0; sample < samples; sample++) {
            state = advance(state, applied);
        }
        return state;
    }

    /** The pseudo-inverse of the {@link #mismatch}'s Jacobian at the initial state. */
    private DMatrixRMaj solver(double[] signals) {
        double[] applied = inputsOf(signals);
        double[] centre = mismatch(start, applied, signals);
        DMatrixRMaj jacobian = new DMatrixRMaj(centre.length, start.length);
        for (int i = 0; i < start.length; i++) {
            double[] moved = start.clone();
            double step = Parameter.perturbation(start[i]);
            moved[i] += step;
            double[] there = mismatch(moved, applied, signals);
            for (int k = 0; k < centre.length; k++) {
                jacobian.set(k, i, (there[k] - centre[k]) / step);
            }
        }
        DMatrixRMaj inverse = new DMatrixRMaj(start.length, centre.length);
        if (start.length > 0) {
            CommonOps_DDRM.pinv(jacobian, inverse);
        }
        return inverse;
    }

    /** How far a state is from giving the outputs, and then from being at rest. */
    private double[] mismatch(double[] state, double[] applied, double[] signals) {
        double[] read = observe(state, applied);
        double[] next = advance(state, applied);
        return DoubleStream.concat(
                        IntStream.range(0, outputs.length)
                                .mapToDouble(k -> outputs[k] < 0 ? 0 : read[k] - signals[outputs[k]]),
                        IntStream.range(0, state.length).mapToDouble(i -> REST * (next[i] - state[i])))
                .toArray();
    }

    private double[] advance(double[] state, double[] applied) {
        double[][] next = new double[state.length][1];
        laws.transition(applied, Columns.of(state), next, new double[state.length][1]);
        return Columns.get(next, 0);
    }

    private double[] observe(double[] state, double[] applied) {
        double[][] read = new double[outputs.length][1];
        laws.observation(applied, Columns.of(state), read, new double[outputs.length][1]);
        return Columns.get(read, 0);
    }

    private double[] inputsOf(double[] signals) {
        return Arrays.stream(inputs).mapToDouble(signal -> signals[signal]).toArray();
    }
}
