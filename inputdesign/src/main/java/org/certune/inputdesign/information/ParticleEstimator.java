package org.certune.inputdesign.information;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.certune.core.Seed;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.design.Variables;
import org.certune.inputdesign.filter.ModelSimulation;
import org.certune.inputdesign.filter.ParticleFilter;
import org.certune.inputdesign.matrix.SymmetricMatrices;
import org.certune.numerics.Columns;

/**
 * Runs two independent particle filters on the same simulated data. The scores of successive readings are
 * uncorrelated, so I = ΣE[ssᵀ]; taking one factor from each filter keeps their own errors out of the product.
 */
final class ParticleEstimator {

    private ParticleEstimator() {}

    static Replicate replicate(
            StateSpaceModel model, FilterChoice choice, double[] parameters, double[][] signal, Seed seed) {
        int size = parameters.length;
        int length = signal[0].length;
        List<double[]> readings = simulate(model, parameters, signal, seed.derive(0));
        if (readings.size() < length) {
            return Replicate.lost(
                    Replicate.Outcome.UNDEFINED, readings.size(), (readings.size() + 1) * 30 * choice.cost());
        }
        ParticleFilter one = new ParticleFilter(
                model,
                parameters,
                choice.particles(),
                choice.lag(),
                seed.derive(1).generator());
        ParticleFilter other = new ParticleFilter(
                model,
                parameters,
                choice.particles(),
                choice.lag(),
                seed.derive(2).generator());
        double[] inputs = new double[model.variables().inputs().size()];
        double[] gap = new double[size];
        double[] information = new double[size * size];
        double[] scatter = new double[size * size];
        for (int step = 0; step < length; step++) {
            Columns.get(signal, step, inputs);
            double[] outputs = readings.get(step);
            one.predict(inputs);
            other.predict(inputs);
            if (!one.update(outputs) || !other.update(outputs) || one.isTooSmall()) {
                return Replicate.lost(Replicate.Outcome.COLLAPSED, step, choice.particleWork(2 * one.batches(), size));
            }
            SymmetricMatrices.addOuter(0.5 / length, one.score(), other.score(), information);
            SymmetricMatrices.addOuter(0.5 / length, other.score(), one.score(), information);
            Arrays.setAll(gap, j -> one.score()[j] - other.score()[j]);
            SymmetricMatrices.addOuter(0.5 / length, gap, gap, scatter);
        }
        return new Replicate(
                information,
                scatter,
                0,
                choice.particleWork(one.batches() + other.batches(), size),
                Replicate.Outcome.SOUND,
                0);
    }

    /** Each step's readings, NaN where one is not taken, up to any step at which the plant is undefined. */
    private static List<double[]> simulate(StateSpaceModel model, double[] parameters, double[][] signal, Seed seed) {
        List<Variables.Output> sensors = model.variables().outputs();
        ModelSimulation plant = new ModelSimulation(model, parameters, 1, seed.generator());
        double[] inputs = new double[model.variables().inputs().size()];
        List<double[]> readings = new ArrayList<>();
        for (int step = 0; step < signal[0].length; step++) {
            Columns.get(signal, step, inputs);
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
}
