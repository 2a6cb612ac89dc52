package org.certune.inputdesign;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.core.design.Parameter;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.design.Variables;
import org.certune.core.plant.Signals;
import org.certune.inputdesign.filter.ModelSimulation;
import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/** Measures by how much a signal exceeds each limit, as a fraction of that limit; at most 0 is within it. */
final class LimitCheck {
    /** The limits must hold on the share {@code coverage} of so many simulated runs. */
    private record Sample(int runs, double coverage) {
        /** Enough to weed out the signals that are plainly too large. */
        static final Sample WEEDING = new Sample(16, 1);
        /** This leaves a margin for the final check. */
        static final Sample SEARCH = new Sample(100, 1);

        static final Sample FINAL = new Sample(1000, 0.95);
    }

    private final StateSpaceModel model;
    private final ExperimentLimits limits;
    private final List<double[]> points;
    private final int[] inputs;
    private final int[] outputs;

    LimitCheck(StateSpaceModel model, ExperimentLimits limits, List<double[]> points) {
        Signals signals = new Signals(
                model.variables().outputs().stream().map(Variables.Output::name).toList(),
                model.variables().inputs(),
                List.of());
        this.model = model;
        this.limits = limits;
        this.points = points;
        this.inputs = limits.power().keySet().stream()
                .mapToInt(name -> signals.input(name, "limits.power"))
                .toArray();
        this.outputs = limits.outputs().keySet().stream()
                .mapToInt(name -> signals.output(name, "limits.outputs"))
                .toArray();
    }

    /** The limits' keys, in the order of their excesses. */
    List<String> names() {
        return Stream.concat(
                        limits.power().keySet().stream().map(name -> "power." + name),
                        limits.outputs().keySet().stream().map(name -> "outputs." + name))
                .toList();
    }

    double[] forSearch(double[][] signal, Seed seed) {
        return DoubleStream.concat(Arrays.stream(power(signal)), outputs(signal, seed, Sample.SEARCH))
                .toArray();
    }

    double[] forResult(double[][] signal, Seed seed) {
        return DoubleStream.concat(Arrays.stream(power(signal)), outputs(signal, seed, Sample.FINAL))
                .toArray();
    }

    boolean keepsOutputs(double[][] signal, Seed seed) {
        return outputs(signal, seed, Sample.WEEDING).allMatch(excess -> excess <= 0);
    }

    double[] power(double[][] signal) {
        List<Double> most = List.copyOf(limits.power().values());
        // The allowance lets a signal sit exactly on its limit despite rounding.
        return Tabulate.values(
                inputs.length,
                k -> Arrays.stream(signal[inputs[k]]).map(u -> u * u).average().orElseThrow() / most.get(k)
                        - 1
                        - 1e-12);
    }

    /** Roughly the nanoseconds that {@link #forSearch} takes. */
    double work(double[][] signal) {
        return outputs.length == 0
                ? 0
                : (double) points.size() * Sample.SEARCH.runs * signal[0].length * (10 + 0.25 * model.cost(signal));
    }

    /** For each output, the excess that the sample's share of runs stays below, at the worst of the points. */
    private DoubleStream outputs(double[][] signal, Seed seed, Sample sample) {
        List<double[][]> peaks = outputs.length == 0
                ? List.of()
                : points.stream()
                        .map(point -> sortedPeaks(point, signal, seed, sample.runs))
                        .toList();
        int rank = (int) Math.ceil(sample.coverage * sample.runs) - 1;
        return IntStream.range(0, outputs.length).mapToDouble(k -> Statistics.max(peaks, peak -> peak[k][rank]));
    }

    /** {@code [limit][run]}; a run that became undefined is NaN, and sorts last. */
    private double[][] sortedPeaks(double[] parameters, double[][] signal, Seed seed, int runs) {
        List<Interval> ranges = List.copyOf(limits.outputs().values());
        ModelSimulation simulation = new ModelSimulation(model, parameters, runs, seed.generator());
        double[][] peaks = new double[outputs.length][runs];
        Arrays.stream(peaks).forEach(peak -> Arrays.fill(peak, Double.NEGATIVE_INFINITY));
        double[] applied = new double[signal.length];
        for (int step = 0; step < signal[0].length; step++) {
            Columns.get(signal, step, applied);
            simulation.step(applied);
            for (int k = 0; k < outputs.length; k++) {
                Interval range = ranges.get(k);
                double scale = 1
                        / (range.isFinite()
                                ? range.width()
                                : Parameter.size(Math.min(Math.abs(range.low()), Math.abs(range.high()))));
                double[] values = simulation.exact(outputs[k]);
                for (int run = 0; run < runs; run++) {
                    double excess = Math.max(range.low() - values[run], values[run] - range.high());
                    peaks[k][run] = Math.max(peaks[k][run], scale * excess);
                }
            }
        }
        Arrays.stream(peaks).forEach(Arrays::sort);
        return peaks;
    }
}
