package org.certune.controllers.mpc;

import java.util.Arrays;
import org.certune.controllers.mpc.Formulation.Drive;
import org.certune.controllers.mpc.Formulation.Goal;
import org.certune.core.qp.QuadraticProgram;

/**
 * The Gauss-Newton model of half the cost about a forecast, as a QP. Its variables are the slacks and the changes of the
 * plan, all free of units, so the same tolerances serve any plant.
 */
final class Subproblem {
    /** A slack of 1 costs as much as this many horizons spent a whole span from every set point. */
    private static final double SLACK_COST = 12.5;

    /** The slack's cost is linear, so limits hold exactly where they can. This much of its square makes the QP strictly convex. */
    private static final double SLACK_CURVATURE = 1e-3;

    /** Damps the step, not the plan: a move that the cost cannot see stays where it is, and the optimum is unchanged. */
    private static final double DAMPING = 1e-9;

    final QuadraticProgram program;

    private final Formulation formulation;
    private final Sensitivities sensitivities;
    private final TrackingCost tracking;

    /** How far a slack of 1 lets each limited output go. */
    private final double[] slackUnits;

    private double slackCost;

    Subproblem(Formulation formulation) {
        this.formulation = formulation;
        sensitivities = new Sensitivities(formulation);
        tracking = new TrackingCost(formulation, sensitivities);
        slackUnits = new double[formulation.limited.length];
        long rated = Arrays.stream(formulation.drives)
                .filter(drive -> Double.isFinite(drive.largestMove()))
                .count();
        int rows = 2 * (formulation.horizon * slackUnits.length + (formulation.moves - 1) * (int) rated);
        program = QuadraticProgram.allocate(formulation.variables(), rows);
    }

    /** Fills the program. The slacks are priced at the {@code first} iteration, so that a solve has one cost. */
    void build(Forecast forecast, boolean first) {
        sensitivities.update(forecast);
        if (first && slackUnits.length > 0) {
            priceSlacks(forecast);
        }
        for (double[] row : program.hessian()) {
            Arrays.fill(row, 0);
        }
        Arrays.fill(program.gradient(), 0);
        tracking.addTo(program, forecast);
        int row = 0;
        for (int slack = 0; slack < slackUnits.length; slack++) {
            row = limitOutput(slack, forecast, row);
        }
        for (int drive = 0; drive < formulation.drives.length; drive++) {
            addEffort(drive, forecast);
            row = limitInput(drive, forecast, row);
        }
        damp();
    }

    /**
     * An output's span is the width of its limits, or else the inputs' reach, and at least its present error. Where no
     * output has a weight, the inputs' weights over their ranges set the price.
     */
    private void priceSlacks(Forecast forecast) {
        double cost = 0;
        int slack = 0;
        for (Goal goal : formulation.goals) {
            double reach = sensitivities.reach(goal.output());
            double width = goal.width() > 0 && Double.isFinite(goal.width()) ? goal.width() : reach;
            if (goal.limited()) {
                double unit = Math.min(width, reach);
                slackUnits[slack++] = unit > 0 ? unit : 1;
            }
            if (goal.weight() > 0) {
                double error = forecast.timeline[goal.output()][formulation.now] - forecast.setpoints[0][goal.output()];
                cost += goal.weight() * Math.max(width * width, error * error);
            }
        }
        if (cost == 0) {
            for (Drive drive : formulation.drives) {
                double largest = Math.max(drive.range(), Math.abs(drive.limits().middle()));
                cost += (drive.weight() * largest + drive.moveWeight() * drive.range()) * drive.range();
            }
        }
        slackCost = SLACK_COST * formulation.options.limitHardness() * formulation.horizon * (cost > 0 ? cost : 1);
    }

    private void addEffort(int index, Forecast forecast) {
        Drive drive = formulation.drives[index];
        double[] line = forecast.timeline[drive.signal()];
        double[][] hessian = program.hessian();
        double[] gradient = program.gradient();
        double range = drive.range();
        // A pull towards zero would itself leave an offset.
        double target = formulation.options.offsetFree() ? forecast.previous(drive) : 0;
        for (int stage = 0; stage < formulation.moves; stage++) {
            int time = formulation.now + stage;
            int variable = formulation.variable(stage, index);
            double weight = drive.weight() * (stage == formulation.moves - 1 ? formulation.horizon - stage : 1);
            double pull = drive.moveWeight() * range * (line[time] - line[time - 1]);
            double stiffness = drive.moveWeight() * range * range;
            gradient[variable] += weight * range * (line[time] - target) + pull;
            hessian[variable][variable] += weight * range * range + stiffness;
            if (stage > 0) {
                int before = formulation.variable(stage - 1, index);
                gradient[before] -= pull;
                hessian[before][before] += stiffness;
                hessian[before][variable] -= stiffness;
            }
        }
    }

    /** Writes rows from {@code firstRow} on, and returns the next free one. */
    private int limitOutput(int slack, Forecast forecast, int firstRow) {
        Goal goal = formulation.limited[slack];
        program.hessian()[slack][slack] = SLACK_CURVATURE * slackCost / 2;
        program.gradient()[slack] = slackCost / 2;
        program.upper()[slack] = Double.POSITIVE_INFINITY;
        double scale = 1 / slackUnits[slack];
        int row = firstRow;
        for (int stage = 0; stage < formulation.horizon; stage++, row += 2) {
            double[] slopes = sensitivities.of(stage, goal.output());
            double[] upper = program.rows()[row];
            double[] lower = program.rows()[row + 1];
            for (int i = slackUnits.length, to = formulation.variablesThrough(stage); i < to; i++) {
                upper[i] = slopes[i] * scale;
                lower[i] = -upper[i];
            }
            upper[slack] = -1;
            lower[slack] = -1;
            double value = forecast.predicted(goal.output(), stage);
            program.limits()[row] = (goal.high() - value) * scale;
            program.limits()[row + 1] = (value - goal.low()) * scale;
        }
        return row;
    }

    /** Writes bounds, and rows from {@code firstRow} on; returns the next free row. */
    private int limitInput(int index, Forecast forecast, int firstRow) {
        Drive drive = formulation.drives[index];
        double[] line = forecast.timeline[drive.signal()];
        double scale = 1 / drive.range();
        int row = firstRow;
        for (int stage = 0; stage < formulation.moves; stage++) {
            int variable = formulation.variable(stage, index);
            double value = line[formulation.now + stage];
            double low = drive.limits().low();
            double high = drive.limits().high();
            if (stage == 0) {
                low = Math.max(low, forecast.previous(drive) - drive.largestMove());
                high = Math.min(high, forecast.previous(drive) + drive.largestMove());
            } else if (Double.isFinite(drive.largestMove())) {
                double change = value - line[formulation.now + stage - 1];
                for (int sign = -1; sign <= 1; sign += 2, row++) {
                    program.rows()[row][variable] = sign;
                    program.rows()[row][formulation.variable(stage - 1, index)] = -sign;
                    program.limits()[row] = (drive.largestMove() - sign * change) * scale;
                }
            }
            program.lower()[variable] = (low - value) * scale;
            program.upper()[variable] = (high - value) * scale;
        }
        return row;
    }

    private void damp() {
        double[][] hessian = program.hessian();
        double largest = 0;
        for (int i = 0; i < hessian.length; i++) {
            largest = Math.max(largest, hessian[i][i]);
        }
        for (int i = slackUnits.length; i < hessian.length; i++) {
            hessian[i][i] += largest > 0 ? DAMPING * largest : 1;
        }
    }
}
