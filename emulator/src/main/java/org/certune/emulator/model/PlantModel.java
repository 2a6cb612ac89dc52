package org.certune.emulator.model;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;

/**
 * The models of all the outputs, joined.
 *
 * @param transitions how many steps were learnt from, which says how well the sizes of the noises are known
 * @param truncation the most standard deviations in one draw of an exact sample path
 */
public record PlantModel(
        Baseline baseline, List<OutputModel> outputs, DataRange range, int transitions, double truncation)
        implements Dynamics {
    public PlantModel {
        outputs = List.copyOf(outputs);
    }

    public PlantModel with(List<OutputModel> models) {
        return new PlantModel(baseline, models, range, transitions, truncation);
    }

    @Override
    public Signals signals() {
        return baseline.signals();
    }

    @Override
    public double period() {
        return baseline.period();
    }

    @Override
    public List<Regressor> regressors() {
        return outputs.stream()
                .flatMap(output -> baseline.regressors(output.fit().structure()).stream())
                .distinct()
                .sorted(Comparator.comparingInt(Regressor::signal).thenComparingInt(Regressor::firstLag))
                .toList();
    }

    @Override
    public MeanFunction mean() {
        List<Regressor> all = regressors();
        Transition[] functions =
                outputs.stream().map(output -> output.transition(baseline)).toArray(Transition[]::new);
        int[][] places = Arrays.stream(functions)
                .map(function ->
                        function.regressors().stream().mapToInt(all::indexOf).toArray())
                .toArray(int[][]::new);
        return (output, regressors, lanes, next, slopes) -> {
            for (int lane = 0; lane < lanes; lane++) {
                next[lane] = evaluate(functions[output], places[output], regressors, slopes, lane);
            }
        };
    }

    private static double evaluate(
            Transition function, int[] places, double[][] regressors, double[][] slopes, int lane) {
        for (int i = 0; i < places.length; i++) {
            function.arguments[i] = regressors[places[i]][lane];
        }
        double value = function.baseline() + function.learnt();
        for (double[] row : slopes) {
            row[lane] = 0;
        }
        for (int i = 0; i < places.length; i++) {
            slopes[places[i]][lane] += function.slopes[i];
        }
        return value;
    }

    @Override
    public SamplePaths paths(PathStart start) {
        return new Rollouts(this, start);
    }
}
