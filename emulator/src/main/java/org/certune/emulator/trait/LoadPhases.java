package org.certune.emulator.trait;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.certune.core.Seed;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Predictor;
import org.certune.core.plant.SamplePaths;
import org.certune.numerics.Columns;
import org.certune.numerics.LeastSquares;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/** Finds the phases of an output's periodic loads in a history, by regression on the dynamics' one-step errors. */
final class LoadPhases {
    private LoadPhases() {}

    /** Replaces the output's readings by those without the loads. It does nothing with less than a cycle of each. */
    static Optional<double[]> remove(Predictor dynamics, Traits traits, double[][] history, int output) {
        List<OutputTraits.PeriodicLoad> loads = traits.outputs().get(output).loads();
        double[] readings = history[output];
        if (loads.isEmpty() || loads.stream().anyMatch(load -> load.period() > readings.length)) {
            return Optional.empty();
        }
        double[] errors = errors(dynamics, traits, history, output);
        double[][] waves = new double[2 * loads.size()][readings.length];
        double[][] whitened = new double[waves.length][];
        for (int k = 0; k < waves.length; k++) {
            OutputTraits.PeriodicLoad load = loads.get(k / 2);
            double phase = k % 2 * Math.PI / 2;
            Arrays.setAll(waves[k], row -> load.amplitude() * Math.sin(2 * Math.PI * row / load.period() + phase));
            history[output] = readings.clone();
            Vectors.addScaled(1, waves[k], history[output], 0, readings.length);
            whitened[k] = errors(dynamics, traits, history, output);
            Vectors.addScaled(-1, errors, whitened[k], 0, readings.length);
        }
        LeastSquares regression = new LeastSquares(waves.length);
        for (int row = dynamics.memory(); row < readings.length; row++) {
            regression.add(Columns.get(whitened, row, new double[waves.length]), errors[row]);
        }
        double[] weights = regression.solve(waves.length).coefficients();
        history[output] = readings.clone();
        for (int k = 0; k < waves.length; k++) {
            Vectors.addScaled(-weights[k], waves[k], history[output], 0, readings.length);
        }
        return Optional.of(Tabulate.values(loads.size(), i -> Math.atan2(weights[2 * i + 1], weights[2 * i])));
    }

    /** Those of one plant without noise, which is the same at each call. */
    private static double[] errors(Predictor dynamics, Traits traits, double[][] history, int output) {
        int rows = history[0].length;
        int outputs = traits.outputs().size();
        int firstDisturbance = outputs + traits.inputs().size();
        var start = new PathStart(Columns.slice(history, 0, 1), List.of(new Seed(0).generator()), rows, false);
        SamplePaths path = dynamics.follow(start, history);
        double[][] predicted = new double[outputs][1];
        double[] errors = new double[rows];
        for (int row = 0; row < rows; row++) {
            path.read(predicted);
            errors[row] = history[output][row] - predicted[output][0];
            double[][] now = Columns.slice(history, row, row + 1);
            path.advance(
                    Arrays.copyOfRange(now, outputs, firstDisturbance),
                    Arrays.copyOfRange(now, firstDisturbance, now.length));
        }
        return errors;
    }
}
