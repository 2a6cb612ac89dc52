package org.certune.monitoring;

import static org.certune.systems.LinearSystem.product;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;

/** The emulator's own paths, with each lane's change before their inputs and after their outputs. */
final class ChangedPaths implements SamplePaths {
    private final ChangedPlant plant;
    private final PathStart start;
    private final Signals signals;
    private final SamplePaths inner;
    private final List<double[]> changes;
    private final double[][] rest;

    /** {@code [signal][lane]}, as are the fields that follow; outputs have none. */
    private final DoubleUnaryOperator[][] filters;

    private final double[][] gains;
    private final double[][] values;
    private final double[][] noise;

    ChangedPaths(ChangedPlant plant, PathStart start) {
        this.plant = plant;
        this.start = start;
        signals = plant.signals();
        rest = Columns.copy(start.rest());
        changes = Tabulate.list(
                start.random(),
                random -> plant.changes().get(random.nextInt(plant.changes().size())));
        List<Boolean> slips =
                Tabulate.list(start.random(), random -> plant.slipping() > 0 && random.nextDouble() < plant.slipping());
        inner = plant.inner().paths(start);
        filters = new DoubleUnaryOperator[signals.count()][start.lanes()];
        gains = new double[signals.ofInput(0)][start.lanes()];
        values = new double[signals.count()][start.lanes()];
        noise = new double[gains.length][start.lanes()];
        IntStream.range(0, gains.length)
                .forEach(output ->
                        Arrays.setAll(gains[output], lane -> plant.model().gain(changes.get(lane), output)));
        IntStream.range(gains.length, filters.length)
                .forEach(cause ->
                        Arrays.setAll(filters[cause], lane -> input(cause, lane).start(slips.get(lane))));
        drawNoise();
    }

    private InputChange input(int cause, int lane) {
        return plant.model().input(changes.get(lane), cause, rest[cause][lane]);
    }

    private void drawNoise() {
        for (int output = 0; output < noise.length && start.noisy(); output++) {
            double size = plant.addedNoise()[output];
            Arrays.setAll(noise[output], lane -> size * start.noise().get(lane).nextGaussian());
        }
    }

    /** A gain acts on the output, and not on its sensor's noise. */
    @Override
    public void read(double[][] outputs) {
        inner.read(outputs);
        inner.readTrue(Arrays.copyOf(values, gains.length));
        for (int output = 0; output < gains.length; output++) {
            for (int lane = 0; lane < start.lanes(); lane++) {
                outputs[output][lane] += (gains[output][lane] - 1) * (values[output][lane] - rest[output][lane])
                        + plant.offsets()[output]
                        + noise[output][lane];
            }
        }
    }

    @Override
    public void advance(double[][] inputs, double[][] disturbances) {
        int firstDisturbance = signals.ofDisturbance(0);
        for (int cause = gains.length; cause < values.length; cause++) {
            double[] given =
                    cause < firstDisturbance ? inputs[cause - gains.length] : disturbances[cause - firstDisturbance];
            for (int lane = 0; lane < start.lanes(); lane++) {
                values[cause][lane] = filters[cause][lane].applyAsDouble(given[lane]);
            }
        }
        inner.advance(
                Arrays.copyOfRange(values, gains.length, firstDisturbance),
                Arrays.copyOfRange(values, firstDisturbance, values.length));
        drawNoise();
    }

    @Override
    public OptionalInt leftData(int lane) {
        return inner.leftData(lane);
    }

    @Override
    public LocalModel linearize(int lane, double[] point) {
        // How each of the emulator's signals moves with the plant's.
        double[] scales = Tabulate.values(
                point.length,
                s -> s < gains.length ? 1 / gains[s][lane] : input(s, lane).gain());
        double[] felt = Tabulate.values(
                point.length,
                s -> rest[s][lane]
                        + scales[s] * (point[s] - rest[s][lane] - (s < gains.length ? plant.offsets()[s] : 0)));
        LocalModel local = inner.linearize(lane, felt);
        for (int output = 0; output < gains.length; output++) {
            double[][] slopes = local.slopes()[output];
            double gain = gains[output][lane];
            for (int s = 0; s < slopes.length; s++) {
                slopes[s] = product(slopes[s], new double[] {gain * (s < gains.length ? scales[s] : 1)});
            }
            double unrest = gain * (local.next()[output] - felt[output]);
            for (int cause = gains.length; cause < slopes.length; cause++) {
                insert(input(cause, lane), cause, output, slopes);
                unrest *= Arrays.stream(input(cause, lane).denominator()).sum();
            }
            local.next()[output] = point[output] + unrest;
        }
        return local;
    }

    /** For u = (N / D)·v, the equation (1 − q⁻¹A)·y' = B·u + ... is multiplied through by D. */
    private static void insert(InputChange change, int cause, int output, double[][] slopes) {
        double[] denominator = change.denominator();
        Arrays.setAll(slopes, s -> product(slopes[s], s == cause ? change.numerator() : denominator));
        for (int lag = 1; lag < denominator.length; lag++) {
            slopes[output][lag - 1] -= denominator[lag];
        }
    }
}
