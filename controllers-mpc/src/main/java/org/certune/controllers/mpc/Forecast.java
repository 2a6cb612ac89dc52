package org.certune.controllers.mpc;

import java.util.Arrays;
import org.certune.core.loop.Readings;
import org.certune.core.plant.Signals;

/** All that one scenario's MPC remembers: the recent past, the planned inputs and the outputs that they lead to. */
final class Forecast {
    /** A smaller move, as a share of the range, is left out, so that an input at its limit keeps its tangents. */
    private static final double ROUNDING = 1e-11;

    /** {@code [signal][time]}. Stage k applies the inputs at now + k, and ends in the outputs at now + k + 1. */
    final double[][] timeline;

    /** {@code [stage][output]}: the set points at the end of each stage. */
    final double[][] setpoints;

    /** The estimate of each output's load, which is the lasting error of its one-step prediction. */
    final double[] loads;
    /** Of the outputs that bear on the plan. */
    final OutputFilter[] filters;
    /** For how many steps in a row each output has had no reading. */
    final int[] missed;

    /** {@code [stage][output]}. */
    final Tangent[][] tangents;

    private final Formulation formulation;
    private final int now;
    private int steps;

    Forecast(Formulation formulation) {
        this.formulation = formulation;
        now = formulation.now;
        int outputs = formulation.signals.outputs().size();
        timeline = new double[formulation.signals.count()][now + formulation.horizon + 1];
        setpoints = new double[formulation.horizon][outputs];
        loads = new double[outputs];
        missed = new int[outputs];
        filters = Arrays.stream(formulation.estimated)
                .mapToObj(output -> new OutputFilter(formulation, output))
                .toArray(OutputFilter[]::new);
        tangents = new Tangent[formulation.horizon][outputs];
        for (Tangent[] stage : tangents) {
            Arrays.setAll(stage, output -> new Tangent(formulation.regressors.length));
        }
    }

    /** Whether a step came before this one. */
    boolean isWarm() {
        return steps > 1;
    }

    /** Moves on by one step. What is left of the plan is the next guess, and its last move is repeated. */
    void observe(Readings readings, double[][] applied, int lane) {
        Signals signals = formulation.signals;
        for (int output = 0; output < loads.length; output++) {
            double reading = readings.outputs()[output][lane];
            record(output, now, reading);
            missed[output] = Double.isNaN(reading) ? missed[output] + 1 : 0;
            for (int stage = 0; stage < setpoints.length; stage++) {
                int ahead = formulation.options.preview() ? stage + 1 : 0;
                setpoints[stage][output] = readings.setpoints()[ahead][output][lane];
            }
        }
        for (int input = 0; input < applied.length; input++) {
            double[] line = record(signals.ofInput(input), now - 1, applied[input][lane]);
            if (steps == 0) {
                Arrays.fill(line, now, line.length, formulation.inputLimits[input].clamp(line[now]));
            }
        }
        for (int i = 0; i < readings.disturbances().length; i++) {
            double[] line = record(signals.ofDisturbance(i), now, readings.disturbances()[i][lane]);
            Arrays.fill(line, now, line.length, line[now]);
        }
        for (int stage = 1; stage < tangents.length; stage++) {
            for (int output : formulation.needed[stage]) {
                tangents[stage - 1][output].copy(tangents[stage][output]);
            }
        }
        steps++;
    }

    /** Whether an output that it needs has had no reading at all, or none for longer than it looks ahead. */
    boolean isBlind() {
        for (OutputFilter filter : filters) {
            if (missed[filter.output] >= Math.min(steps, formulation.horizon + 1)) {
                return true;
            }
        }
        return false;
    }

    /** Before the first step, a signal has rested at its first value. */
    private double[] record(int signal, int time, double value) {
        double[] line = timeline[signal];
        if (steps == 0) {
            Arrays.fill(line, value);
        } else {
            System.arraycopy(line, 1, line, 0, line.length - 1);
            line[time] = value;
        }
        return line;
    }

    /** Whether both are at their first step and have seen the same, so that their plans will be the same to the bit. */
    boolean startsLike(Forecast other) {
        return !isWarm()
                && Arrays.deepEquals(timeline, other.timeline)
                && Arrays.deepEquals(setpoints, other.setpoints);
    }

    /** Takes the plan that was found for a forecast that {@link #startsLike} this one. */
    void adoptPlan(Forecast other) {
        Arrays.setAll(timeline, signal -> other.timeline[signal].clone());
        for (int stage = 0; stage < tangents.length; stage++) {
            for (int output : formulation.needed[stage]) {
                tangents[stage][output].copy(other.tangents[stage][output]);
            }
        }
    }

    /** An output at the end of a stage. */
    double predicted(int output, int stage) {
        return timeline[output][now + stage + 1];
    }

    /** The input last applied, or the nearest value that the limits allow. */
    double previous(Formulation.Drive drive) {
        return drive.limits().clamp(timeline[drive.signal()][now - 1]);
    }

    /** Adds {@code share} of a QP's solution to the plan. */
    void move(double[] step, double share) {
        for (int i = 0; i < formulation.drives.length; i++) {
            Formulation.Drive drive = formulation.drives[i];
            double[] line = timeline[drive.signal()];
            for (int stage = 0; stage < formulation.moves; stage++) {
                double change = share * step[formulation.variable(stage, i)];
                if (Math.abs(change) > ROUNDING) {
                    line[now + stage] = drive.limits().clamp(line[now + stage] + change * drive.range());
                }
            }
            Arrays.fill(line, now + formulation.moves, line.length, line[now + formulation.moves - 1]);
        }
    }

    /** Gives up a plan that led nowhere, and the estimates that came with it. */
    void abandonPlan() {
        for (Formulation.Drive drive : formulation.drives) {
            double[] line = timeline[drive.signal()];
            Arrays.fill(line, now, line.length, previous(drive));
        }
        Arrays.fill(loads, 0);
        Arrays.stream(filters).forEach(OutputFilter::restart);
    }

    /** Writes the inputs to apply, exactly within their limits whatever the solver's rounding. */
    void writeFirstMove(double[][] inputs, int lane) {
        for (int input = 0; input < inputs.length; input++) {
            inputs[input][lane] = timeline[formulation.signals.ofInput(input)][now];
        }
        for (Formulation.Drive drive : formulation.drives) {
            double[] input = inputs[drive.signal() - loads.length];
            double previous = previous(drive);
            input[lane] =
                    Math.max(previous - drive.largestMove(), Math.min(previous + drive.largestMove(), input[lane]));
        }
    }
}
