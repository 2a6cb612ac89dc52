package org.certune.inputdesign.information;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.certune.core.Seed;
import org.certune.core.design.GaussianModel;
import org.certune.core.design.Parameter;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.design.Variables;
import org.certune.inputdesign.filter.Misfit;
import org.certune.inputdesign.filter.SigmaPointFilter;
import org.certune.inputdesign.filter.Simulation;

/**
 * Runs a Kalman filter at the parameters, and one at each nudged parameter, on the same simulated data. A reading that
 * is predicted as N(μ, σ²) carries the information (∇μ∇μᵀ + 2∇σ∇σᵀ) / σ². This is exact for a linear model; for any
 * other, {@link Sample#misfit} says how near it comes.
 *
 * @param cost the model's {@link StateSpaceModel#cost}
 */
record KalmanEstimator(StateSpaceModel model, double cost) implements Estimator {
    private static final double NUDGE = 1e-6;

    static boolean suits(StateSpaceModel model) {
        return model.gaussian(inEveryLane(model.variables().nominal(), 1)).isPresent();
    }

    private static double[][] inEveryLane(double[] values, int lanes) {
        double[][] batch = new double[values.length][lanes];
        for (int j = 0; j < values.length; j++) {
            Arrays.fill(batch[j], values[j]);
        }
        return batch;
    }

    @Override
    public Sample sample(double[] parameters, double[][] signal, Seed seed) {
        return new Run(parameters, seed.generator()).through(signal);
    }

    @Override
    public String describe() {
        return "a Kalman filter";
    }

    /** One batch holds every filter's points, then the simulated plant. */
    private final class Run {
        private final List<Variables.Output> sensors = model.variables().outputs();
        private final int states = model.variables().states().size();
        private final RandomGenerator random;
        private final GaussianModel laws;
        private final SigmaPointFilter[] filters;
        private final int plantLane;
        private final Misfit misfit;
        private final double[] nudges;
        private final double[][] points;
        private final double[][] stateMeans;
        private final double[][] stateDeviations;
        private final double[][] outputMeans;
        private final double[][] outputDeviations;
        private final int[] read = new int[sensors.size()];
        private final double[] readings = new double[sensors.size()];
        private final double[] meanSlopes;
        private final double[] deviationSlopes;
        private final double[] information;

        Run(double[] parameters, RandomGenerator random) {
            int stretch = SigmaPointFilter.points(states);
            this.random = random;
            this.filters = new SigmaPointFilter[parameters.length + 1];
            Arrays.setAll(filters, f -> new SigmaPointFilter(states, sensors.size(), f * stretch));
            this.plantLane = filters.length * stretch;
            this.misfit = new Misfit(filters[0], states, sensors.size(), plantLane);
            int lanes = plantLane + 1;
            this.nudges = Arrays.stream(parameters)
                    .map(value -> NUDGE * Parameter.size(value))
                    .toArray();
            double[][] batch = inEveryLane(parameters, lanes);
            for (int j = 0; j < parameters.length; j++) {
                Arrays.fill(batch[j], (j + 1) * stretch, (j + 2) * stretch, parameters[j] + nudges[j]);
            }
            this.laws = model.gaussian(batch).orElseThrow();
            this.points = new double[states][lanes];
            this.stateMeans = new double[states][lanes];
            this.stateDeviations = new double[states][lanes];
            this.outputMeans = new double[sensors.size()][lanes];
            this.outputDeviations = new double[sensors.size()][lanes];
            this.meanSlopes = new double[parameters.length];
            this.deviationSlopes = new double[parameters.length];
            this.information = new double[parameters.length * parameters.length];
        }

        Sample through(double[][] signal) {
            int length = signal[0].length;
            double workPerStep =
                    0.35 * cost * (plantLane + 24) + filters.length * (20 + 1.5 * Math.pow(states + sensors.size(), 3));
            double[] inputs = new double[signal.length];
            laws.initial(stateMeans, stateDeviations);
            for (SigmaPointFilter filter : filters) {
                filter.start(stateMeans, stateDeviations);
            }
            drawPlant();
            for (int step = 0; step < length; step++) {
                Simulation.inputsAt(signal, step, inputs);
                predict(inputs);
                if (!update(inputs, step)) {
                    return Sample.lost(Sample.Outcome.UNDEFINED, step, workPerStep * (step + 1));
                }
                if (!Double.isFinite(information[information.length - 1] + information[0])) {
                    return Sample.lost(Sample.Outcome.COLLAPSED, step, workPerStep * (step + 1));
                }
            }
            return new Sample(
                    Arrays.stream(information).map(sum -> sum / length).toArray(),
                    new double[information.length],
                    misfit.value(),
                    workPerStep * length,
                    Sample.Outcome.SOUND,
                    0);
        }

        private void predict(double[] inputs) {
            spread();
            laws.transition(inputs, points, stateMeans, stateDeviations);
            for (SigmaPointFilter filter : filters) {
                filter.predict(stateMeans, stateDeviations);
            }
            misfit.afterPrediction(stateMeans, stateDeviations);
            drawPlant();
        }

        /** Returns whether the plant is still defined. */
        private boolean update(double[] inputs, int step) {
            int count = 0;
            for (int output = 0; output < read.length; output++) {
                if (sensors.get(output).isReadAfter(step)) {
                    read[count++] = output;
                }
            }
            if (count == 0) {
                return true;
            }
            spread();
            laws.observation(inputs, points, outputMeans, outputDeviations);
            for (int k = 0; k < count; k++) {
                readings[k] =
                        outputMeans[read[k]][plantLane] + outputDeviations[read[k]][plantLane] * random.nextGaussian();
                if (!Double.isFinite(readings[k])) {
                    return false;
                }
            }
            for (SigmaPointFilter filter : filters) {
                filter.update(outputMeans, outputDeviations, read, readings, count);
            }
            for (int k = 0; k < count; k++) {
                addReading(k);
            }
            misfit.afterUpdate(outputMeans, outputDeviations, read, count);
            return true;
        }

        private void addReading(int k) {
            SigmaPointFilter nominal = filters[0];
            double deviation = nominal.deviation(k);
            for (int j = 0; j < nudges.length; j++) {
                double scale = 1 / (nudges[j] * deviation);
                meanSlopes[j] = (filters[j + 1].prediction(k) - nominal.prediction(k)) * scale;
                deviationSlopes[j] = (filters[j + 1].deviation(k) - deviation) * scale;
            }
            Sample.addOuter(1, meanSlopes, meanSlopes, information);
            Sample.addOuter(2, deviationSlopes, deviationSlopes, information);
        }

        private void spread() {
            for (SigmaPointFilter filter : filters) {
                filter.spread(points);
            }
            misfit.locate(points);
        }

        private void drawPlant() {
            for (int i = 0; i < states; i++) {
                points[i][plantLane] = stateMeans[i][plantLane] + stateDeviations[i][plantLane] * random.nextGaussian();
            }
        }
    }
}
