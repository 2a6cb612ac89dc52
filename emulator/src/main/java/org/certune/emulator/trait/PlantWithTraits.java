package org.certune.emulator.trait;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Predictor;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.emulator.model.PlantModel;

/** Smooth dynamics with their traits around them. The mean has the curves and typical dead times, and no other trait. */
public final class PlantWithTraits implements Predictor {
    /** The rows within which a valve is taken to have moved. */
    private static final int LONGEST_HOLD = 400;

    private final PlantModel dynamics;
    private final Traits traits;

    /** By output: the likeliest and then the drawn ones, or none. */
    private final List<List<StaticCurve>> curves;

    public PlantWithTraits(PlantModel dynamics, Traits traits) {
        this.dynamics = dynamics.withBursts(traits.processBursts());
        this.traits = traits;
        curves = traits.outputs().stream()
                .map(output -> output.curves().stream()
                        .map(coefficients -> new StaticCurve(output.low(), output.high(), coefficients))
                        .toList())
                .toList();
    }

    Traits traits() {
        return traits;
    }

    DrawnOutput draw(int output, RandomGenerator plant, RandomGenerator noise) {
        double sensorSd = dynamics.outputs().get(output).get(0).fit().noise().sensorSd();
        return new DrawnOutput(traits.outputs().get(output), curves.get(output), sensorSd, plant, noise);
    }

    @Override
    public SamplePaths paths(PathStart start) {
        return new TraitPaths(this, start, start.noisy(), Map.of(), dynamics::paths);
    }

    /** The dynamics follow the history as the likeliest traits leave it, and the loads go on in the phase that it shows. */
    @Override
    public SamplePaths follow(PathStart start, double[][] history) {
        double[][] inner = history.clone();
        for (int j = 0; j < curves.size(); j++) {
            inner[j] = latents(j, history[j], history[j].length);
        }
        Map<Integer, double[]> phases = new HashMap<>();
        for (int j = 0; j < curves.size(); j++) {
            int output = j;
            LoadPhases.remove(dynamics, traits, inner, output).ifPresent(found -> phases.put(output, found));
        }
        return new TraitPaths(this, start, false, phases, latent -> dynamics.follow(latent, inner));
    }

    private double[] latents(int signal, double[] readings, int count) {
        return curved(signal)
                ? Arrays.stream(readings, 0, count)
                        .map(curves.get(signal).get(0)::latent)
                        .toArray()
                : readings;
    }

    private boolean curved(int signal) {
        return signal < curves.size() && !curves.get(signal).isEmpty();
    }

    private double slope(int signal, double reading) {
        return curved(signal) ? curves.get(signal).get(0).slope(reading) : 1;
    }

    @Override
    public MeanFunction mean() {
        MeanFunction inner = dynamics.mean();
        if (curves.stream().allMatch(List::isEmpty)) {
            return inner;
        }
        int[] signals = regressors().stream().mapToInt(Regressor::signal).toArray();
        return (output, regressors, lanes, next, slopes) -> {
            double[][] latent = new double[signals.length][];
            Arrays.setAll(latent, r -> latents(signals[r], regressors[r], lanes));
            inner.evaluate(output, latent, lanes, next, slopes);
            for (int lane = 0; lane < lanes; lane++) {
                next[lane] = curved(output) ? curves.get(output).get(0).reading(next[lane]) : next[lane];
                for (int r = 0; r < signals.length; r++) {
                    slopes[r][lane] *= slope(signals[r], regressors[r][lane]) / slope(output, next[lane]);
                }
            }
        };
    }

    @Override
    public Signals signals() {
        return dynamics.signals();
    }

    @Override
    public double period() {
        return dynamics.period();
    }

    @Override
    public List<Regressor> regressors() {
        return dynamics.regressors().stream().map(this::transported).toList();
    }

    private Regressor transported(Regressor regressor) {
        int input = regressor.signal() - signals().ofInput(0);
        Transport transport = input >= 0 && input < traits.inputs().size()
                ? traits.inputs().get(input).transport()
                : null;
        int steps = transport == null ? 0 : transport.typicalSteps();
        return new Regressor(regressor.signal(), regressor.firstLag() + steps, regressor.lastLag() + steps);
    }

    @Override
    public LocalModel likeliest(double[] point) {
        LocalModel local = LocalModel.ofMean(this, point);
        for (int input = 0; input < traits.inputs().size(); input++) {
            InputTraits found = traits.inputs().get(input);
            int signal = signals().ofInput(input);
            Transport transport = found.transport();
            if (transport != null) {
                InputFilters.advance(local, signal, transport.typicalSteps());
            }
            InputFilters.add(local, point, signal, found.mode(), transport);
        }
        return local;
    }

    /** The most steps for which an input was under way in the log. */
    private int longestTransport() {
        return traits.inputs().stream()
                .map(InputTraits::transport)
                .mapToInt(transport ->
                        transport == null ? 0 : (int) transport.logged().getMax() + 1)
                .max()
                .orElse(0);
    }

    @Override
    public int memory() {
        return dynamics.memory() + longestTransport();
    }

    /** The phase of a periodic load takes a few of its cycles to find, and where a stem sticks shows only in its last move. */
    @Override
    public int reach() {
        double longest = traits.outputs().stream()
                .flatMap(output -> output.loads().stream())
                .mapToDouble(OutputTraits.PeriodicLoad::period)
                .max()
                .orElse(0);

        boolean friction =
                traits.inputs().stream().anyMatch(input -> input.valve().band() > 0);
        return dynamics.reach() + longestTransport() + (int) Math.max(3 * longest, friction ? LONGEST_HOLD : 0);
    }
}
