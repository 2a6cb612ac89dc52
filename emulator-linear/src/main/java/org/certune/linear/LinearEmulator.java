package org.certune.linear;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.certune.core.Numbers;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.NoiseModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.core.plant.Snapshot;
import org.certune.systems.identify.ArmaxModel;
import org.certune.systems.identify.Lags;

/**
 * A linear model of each output. It is its own snapshot, so its components are a stored format.
 *
 * @param gainError the standard deviation of the logarithm of a factor on each input's moves, in noisy runs
 */
record LinearEmulator(Signals signals, double period, List<ArmaxModel> outputs, double gainError) implements Emulator {
    static final int VERSION = 1;

    private static final double NOTABLE = 0.1;

    @Override
    public List<Regressor> regressors() {
        return outputs.stream()
                .flatMap(model -> model.lags().regressors().stream())
                .distinct()
                .sorted(Comparator.comparingInt(Regressor::signal).thenComparingInt(Regressor::firstLag))
                .toList();
    }

    @Override
    public MeanFunction mean() {
        List<Regressor> all = regressors();
        double[][] weights = new double[outputs.size()][all.size()];
        for (int output = 0; output < weights.length; output++) {
            ArmaxModel model = outputs.get(output);
            List<Regressor> own = model.lags().regressors();
            for (int r = 0; r < own.size(); r++) {
                weights[output][all.indexOf(own.get(r))] = model.weights()[1 + r];
            }
        }
        return (output, regressors, lanes, next, slopes) -> {
            ArmaxModel model = outputs.get(output);
            Arrays.fill(next, 0, lanes, model.centres()[output] + model.weights()[0]);
            for (int r = 0; r < all.size(); r++) {
                double centre = model.centres()[all.get(r).signal()];
                for (int lane = 0; lane < lanes; lane++) {
                    next[lane] += weights[output][r] * (regressors[r][lane] - centre);
                }
                Arrays.fill(slopes[r], 0, lanes, weights[output][r]);
            }
        };
    }

    @Override
    public SamplePaths paths(PathStart start) {
        return new LinearPaths(this, start, start.noisy() ? gainError : 0, new double[signals.count()][0]);
    }

    @Override
    public SamplePaths follow(PathStart start, double[][] history) {
        return new LinearPaths(this, start, 0, history);
    }

    @Override
    public Optional<NoiseModel> noise(int output) {
        return Optional.of(NoiseSplit.of(outputs.get(output)));
    }

    @Override
    public String describe() {
        return "A linear model, fitted to " + outputs.get(0).rows() + " transitions. "
                + outputs.stream().map(this::describe).collect(Collectors.joining(" "))
                + (gainError > NOTABLE ? " Its gain is taken as uncertain by " + Numbers.percent(gainError) + "." : "");
    }

    private String describe(ArmaxModel model) {
        Lags lags = model.lags();
        return signals.outputs().get(lags.output()) + " (order " + lags.order() + ", noise "
                + Numbers.brief(model.noiseSd()) + ").";
    }

    @Override
    public Snapshot snapshot() {
        return new Snapshot(VERSION, this);
    }
}
