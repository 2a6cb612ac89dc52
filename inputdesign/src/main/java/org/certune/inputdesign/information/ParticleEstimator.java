package org.certune.inputdesign.information;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.certune.core.Seed;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.design.Variables;
import org.certune.inputdesign.filter.ParticleFilter;
import org.certune.inputdesign.filter.Simulation;

/**
 * Runs two independent particle filters on the same simulated data. The scores of successive readings are
 * uncorrelated, so I = ΣE[ssᵀ]; taking one factor from each filter keeps their own errors out of the product.
 *
 * @param cost the model's {@link StateSpaceModel#cost}
 */
record ParticleEstimator(StateSpaceModel model, double cost, int particles, int lag) implements Estimator {
    /** A filter that needs more batches than this per step, on average, is too small for the sensor. */
    private static final int MOST_BATCHES = 12;
    /** Allows for a few readings far out in the tail. */
    private static final int SPARE_DRAWS = 4 * ParticleFilter.MOST_DRAWS;

    @Override
    public Sample sample(double[] parameters, double[][] signal, Seed seed) {
        int size = parameters.length;
        int length = signal[0].length;
        List<double[]> readings = simulate(parameters, signal, seed.derive(0));
        if (readings.size() < length) {
            return Sample.lost(Sample.Outcome.UNDEFINED, readings.size(), (readings.size() + 1) * 30 * cost);
        }
        ParticleFilter one = new ParticleFilter(
                model, parameters, particles, lag, seed.derive(1).generator());
        ParticleFilter other = new ParticleFilter(
                model, parameters, particles, lag, seed.derive(2).generator());
        double[] inputs = new double[signal.length];
        double[] gap = new double[size];
        double[] information = new double[size * size];
        double[] scatter = new double[size * size];
        for (int step = 0; step < length; step++) {
            Simulation.inputsAt(signal, step, inputs);
            double[] outputs = readings.get(step);
            if (!one.step(inputs, outputs)
                    || !other.step(inputs, outputs)
                    || one.batches() > SPARE_DRAWS / particles + (long) MOST_BATCHES * step) {
                return Sample.lost(Sample.Outcome.COLLAPSED, step, work(2 * one.batches()));
            }
            Sample.addOuter(0.5 / length, one.score(), other.score(), information);
            Sample.addOuter(0.5 / length, other.score(), one.score(), information);
            Arrays.setAll(gap, j -> one.score()[j] - other.score()[j]);
            Sample.addOuter(0.5 / length, gap, gap, scatter);
        }
        return new Sample(information, scatter, 0, work(one.batches() + other.batches()), Sample.Outcome.SOUND, 0);
    }

    /** Each step's readings, NaN where one is not taken, up to any step at which the plant is undefined. */
    private List<double[]> simulate(double[] parameters, double[][] signal, Seed seed) {
        List<Variables.Output> sensors = model.variables().outputs();
        Simulation plant = new Simulation(model, parameters, 1, seed.generator());
        double[] inputs = new double[signal.length];
        List<double[]> readings = new ArrayList<>();
        for (int step = 0; step < signal[0].length; step++) {
            Simulation.inputsAt(signal, step, inputs);
            plant.step(inputs);
            double[] outputs = new double[sensors.size()];
            for (int k = 0; k < outputs.length; k++) {
                if (!Double.isFinite(plant.readings(k)[0])) {
                    return readings;
                }
                outputs[k] = sensors.get(k).isReadAfter(step) ? plant.readings(k)[0] : Double.NaN;
            }
            readings.add(outputs);
        }
        return readings;
    }

    /** The {@link Sample#work} of so many batches. */
    double work(long batches) {
        int parameters = model.variables().parameters().size();
        return (double) batches * (particles + 32) * (4 + (1 + parameters) * (1.5 + 0.25 * cost));
    }

    @Override
    public String describe() {
        return "two particle filters of " + particles + " particles with lag " + lag;
    }
}
