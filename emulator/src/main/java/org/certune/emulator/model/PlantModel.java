package org.certune.emulator.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Predictor;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Sensor;

/**
 * The models of all the outputs, joined.
 *
 * @param outputs each output's committee: a sampled plant takes one member at random, and the mean is the first's
 */
public record PlantModel(Baseline baseline, List<List<OutputModel>> outputs, DataRange range, Sampling sampling)
        implements Predictor {
    private static final int READINGS_PER_ORDER = 6;

    public PlantModel {
        outputs = List.copyOf(outputs);
    }

    public PlantModel with(List<List<OutputModel>> committees) {
        return new PlantModel(baseline, committees, range, sampling);
    }

    public PlantModel withBursts(Map<Integer, ProcessBursts> bursts) {
        return new PlantModel(
                baseline,
                outputs,
                range,
                new Sampling(sampling.truncation(), sampling.gainError(), sampling.transitions(), bursts));
    }

    /** With this as one output's only model. */
    public PlantModel with(int output, OutputModel model) {
        return with(Tabulate.list(outputs.size(), j -> j == output ? List.of(model) : outputs.get(j)));
    }

    /** With only each committee's best member, and no uncertainty in its function. */
    public PlantModel certain() {
        return with(outputs.stream()
                .map(committee -> List.of(committee.get(0).certain()))
                .toList());
    }

    /** The same plant, with the other reading of what happens at one output's limits. */
    public PlantModel withOtherLimits(int output) {
        List<Sensor> sensors = new ArrayList<>(range.sensors());
        Sensor old = sensors.get(output);
        sensors.set(output, new Sensor(old.floor(), old.ceiling(), old.resolution(), !old.hides(), old.profile()));
        return new PlantModel(
                baseline, outputs, new DataRange(range.low(), range.high(), sensors, range.summaries()), sampling);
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
                .flatMap(committee -> baseline.regressors(committee.get(0).fit().structure()).stream())
                .distinct()
                .sorted(Comparator.comparingInt(Regressor::signal).thenComparingInt(Regressor::firstLag))
                .toList();
    }

    @Override
    public int memory() {
        return 1
                + members()
                        .flatMap(member -> member.fit().structure().regressors().stream())
                        .mapToInt(Regressor::lastLag)
                        .max()
                        .orElse(0);
    }

    /** How many rows of history fix the state; noisy readings need several for each order. */
    public int settling() {
        int order = members()
                .mapToInt(member -> member.fit().structure().order())
                .max()
                .orElse(0);
        return Math.max(memory(), READINGS_PER_ORDER * order);
    }

    /** An exact process takes the readings as its state, so it has no filter to settle. */
    @Override
    public int reach() {
        return members().anyMatch(member -> member.fit().exact() == null) ? Predictor.super.reach() : memory();
    }

    @Override
    public SamplePaths follow(PathStart start, double[][] history) {
        return new FollowingPaths(this, start, range.read(history));
    }

    Stream<OutputModel> members() {
        return outputs.stream().flatMap(List::stream);
    }

    @Override
    public MeanFunction mean() {
        List<Regressor> all = regressors();
        Transition[] functions = outputs.stream()
                .map(committee -> committee.get(0).transition(baseline))
                .toArray(Transition[]::new);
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
        return new Rollouts(this, start, start.noisy());
    }
}
