package org.certune.inputdesign.filter;

import java.util.Arrays;
import org.certune.core.design.GaussianModel;
import org.certune.core.design.StateSpaceModel;
import org.certune.inputdesign.matrix.SymmetricMatrices;
import org.certune.numerics.Tabulate;
import org.certune.systems.filter.Filter;
import org.certune.systems.filter.KalmanUpdate;

/**
 * A sigma-point Kalman filter, beside one more at each perturbed parameter, all in one batch. By forward differences, a
 * reading y that is predicted as N(μ, σ²) adds (z∇μ + (z² − 1)∇σ) / σ to the gradient of the log-likelihood, with z =
 * (y − μ) / σ, and (∇μ∇μᵀ + 2∇σ∇σᵀ) / σ² to the Fisher information.
 */
public final class SigmaPointFilter implements Filter {
    /** The filter at the parameters, then the perturbed ones. */
    final SigmaPoints[] members;

    /** A last lane, in which a {@link TwinExperiment} has the model evaluated at a state of its own. */
    final int spareLane;

    final double[][] points;
    final double[][] stateMeans;
    final double[][] stateSpreads;
    final double[][] outputMeans;
    final double[][] outputSpreads;

    private final GaussianModel laws;
    private final double[] steps;
    private final double[] inputs;
    private final double[] meanSlopes;
    private final double[] deviationSlopes;
    private final double[] gradient;
    private final double[] information;
    private boolean observed;
    private double logLikelihood;

    /** A filter at time 0. {@code steps} holds each parameter's perturbation, or is empty for no derivatives. */
    public SigmaPointFilter(StateSpaceModel model, double[] parameters, double[] steps) {
        int states = model.variables().states().size();
        int outputs = model.variables().outputs().size();
        int stretch = 2 * states + 1;
        this.steps = steps;
        members = new SigmaPoints[steps.length + 1];
        Arrays.setAll(members, member -> new SigmaPoints(states, outputs, member * stretch));
        spareLane = members.length * stretch;
        double[][] batch = inEveryLane(parameters, spareLane + 1);
        for (int j = 0; j < steps.length; j++) {
            Arrays.fill(batch[j], (j + 1) * stretch, (j + 2) * stretch, parameters[j] + steps[j]);
        }
        laws = model.gaussian(batch).orElseThrow();
        points = new double[states][spareLane + 1];
        stateMeans = new double[states][spareLane + 1];
        stateSpreads = new double[states][spareLane + 1];
        outputMeans = new double[outputs][spareLane + 1];
        outputSpreads = new double[outputs][spareLane + 1];
        inputs = ModelSimulation.unknown(model.variables().inputs().size());
        meanSlopes = new double[steps.length];
        deviationSlopes = new double[steps.length];
        gradient = new double[steps.length];
        information = new double[steps.length * steps.length];
        laws.initial(stateMeans, stateSpreads);
        for (SigmaPoints member : members) {
            member.start(stateMeans, stateSpreads);
        }
        for (int i = 0; i < states; i++) {
            points[i][spareLane] = stateMeans[i][spareLane];
        }
    }

    /** Whether all the model's noises are Gaussian. */
    public static boolean suits(StateSpaceModel model) {
        return model.gaussian(inEveryLane(model.variables().nominal(), 1)).isPresent();
    }

    private static double[][] inEveryLane(double[] values, int lanes) {
        return Tabulate.rows(values.length, j -> Tabulate.filled(lanes, values[j]));
    }

    @Override
    public void predict(double[] applied) {
        System.arraycopy(applied, 0, inputs, 0, inputs.length);
        placePoints();
        laws.transition(inputs, points, stateMeans, stateSpreads);
        for (SigmaPoints member : members) {
            member.predict(stateMeans, stateSpreads);
        }
        observed = false;
    }

    @Override
    public boolean update(double[] readings) {
        if (!ModelSimulation.anyKnown(readings)) {
            return true;
        }
        observe();
        for (SigmaPoints member : members) {
            member.update(outputMeans, outputSpreads, readings);
        }
        observed = false;
        double check = 0;
        for (int k = 0; k < readings.length; k++) {
            check += Double.isNaN(readings[k]) ? 0 : addReading(k);
        }
        return Double.isFinite(check + logLikelihood);
    }

    @Override
    public double logLikelihood() {
        return logLikelihood;
    }

    /** The gradient of {@link #logLikelihood}. The array is the filter's own. */
    public double[] gradient() {
        return gradient;
    }

    /** The Fisher information of the readings so far, row after row. The array is the filter's own. */
    public double[] information() {
        return information;
    }

    /** The last reading of an output, less its prediction from all the readings before it. */
    public double innovation(int output) {
        return members[0].innovations[output];
    }

    /** The standard deviation that the filter expected of that {@link #innovation}. */
    public double deviation(int output) {
        return members[0].deviations[output];
    }

    /** Evaluates the observation at the points, once. */
    void observe() {
        if (!observed) {
            placePoints();
            laws.observation(inputs, points, outputMeans, outputSpreads);
            observed = true;
        }
    }

    private void placePoints() {
        for (SigmaPoints member : members) {
            member.place(points);
        }
    }

    /** Returns the sum of the reading's slopes. */
    private double addReading(int k) {
        double deviation = deviation(k);
        double z = innovation(k) / deviation;
        double sum = 0;
        logLikelihood += KalmanUpdate.logDensity(innovation(k), deviation * deviation);
        for (int j = 0; j < steps.length; j++) {
            double scale = 1 / (steps[j] * deviation);
            meanSlopes[j] = (innovation(k) - members[j + 1].innovations[k]) * scale;
            deviationSlopes[j] = (members[j + 1].deviations[k] - deviation) * scale;
            gradient[j] += z * meanSlopes[j] + (z * z - 1) * deviationSlopes[j];
            sum += meanSlopes[j] + deviationSlopes[j];
        }
        SymmetricMatrices.addOuter(1, meanSlopes, meanSlopes, information);
        SymmetricMatrices.addOuter(2, deviationSlopes, deviationSlopes, information);
        return sum;
    }
}
