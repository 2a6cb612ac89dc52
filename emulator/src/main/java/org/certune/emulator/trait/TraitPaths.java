package org.certune.emulator.trait;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.numerics.Columns;
import org.certune.numerics.Vectors;

/** Sample paths of the smooth dynamics, with each lane's own traits around them. */
final class TraitPaths implements SamplePaths {
    private final boolean noisy;
    private final SamplePaths inner;

    /** {@code [input][lane]}. */
    private final DrawnInput[][] inputs;

    /** {@code [output][lane]}, with no lanes for an output that has no traits. */
    private final DrawnOutput[][] outputs;

    /** By input, the signal that its dead time follows, counted from the first input. */
    private final int[] flows;

    private final double[][] acting;
    private final double[][] readings;
    private int step;

    /**
     * @param unseen whether to draw faults that the log does not show
     * @param phases those of each output's periodic loads, where a history has shown them
     */
    TraitPaths(
            PlantWithTraits plant,
            PathStart start,
            boolean unseen,
            Map<Integer, double[]> phases,
            Function<PathStart, SamplePaths> dynamics) {
        Traits traits = plant.traits();
        noisy = start.noisy();
        inputs = new DrawnInput[traits.inputs().size()][start.lanes()];
        outputs = new DrawnOutput[traits.outputs().size()][];
        acting = new double[inputs.length][start.lanes()];
        readings = new double[outputs.length][start.lanes()];
        flows = traits.inputs().stream()
                .map(InputTraits::transport)
                .mapToInt(transport -> transport == null ? 0 : transport.flow() - outputs.length)
                .toArray();
        double[][] rest = Columns.copy(start.rest());
        for (int i = 0; i < inputs.length; i++) {
            for (int lane = 0; lane < start.lanes(); lane++) {
                inputs[i][lane] = new DrawnInput(
                        traits.inputs().get(i),
                        rest[outputs.length + i][lane],
                        unseen,
                        start.random().get(lane));
            }
        }
        for (int j = 0; j < outputs.length; j++) {
            outputs[j] = new DrawnOutput[traits.outputs().get(j).plain() ? 0 : start.lanes()];
            for (int lane = 0; lane < outputs[j].length; lane++) {
                outputs[j][lane] =
                        plant.draw(j, start.random().get(lane), start.noise().get(lane));
                rest[j][lane] = outputs[j][lane].latent(rest[j][lane]);
                Optional.ofNullable(phases.get(j)).ifPresent(outputs[j][lane]::lock);
            }
        }
        inner = dynamics.apply(new PathStart(rest, start.random(), start.noise(), start.steps(), noisy, start.whole()));
        sense();
    }

    @Override
    public void advance(double[][] demands, double[][] disturbances) {
        for (int i = 0; i < inputs.length; i++) {
            double[] flow = flows[i] < inputs.length ? demands[flows[i]] : disturbances[flows[i] - inputs.length];
            for (int lane = 0; lane < inputs[i].length; lane++) {
                acting[i][lane] = inputs[i][lane].step(demands[i][lane], flow[lane]);
            }
        }
        inner.advance(acting, disturbances);
        step++;
        sense();
    }

    private void sense() {
        inner.read(readings);
        for (int j = 0; j < outputs.length; j++) {
            for (int lane = 0; lane < outputs[j].length; lane++) {
                DrawnOutput drawn = outputs[j][lane];
                readings[j][lane] = noisy ? drawn.sense(readings[j][lane], step) : drawn.reading(readings[j][lane]);
            }
        }
    }

    @Override
    public void read(double[][] into) {
        for (int j = 0; j < outputs.length; j++) {
            System.arraycopy(readings[j], 0, into[j], 0, readings[j].length);
        }
    }

    @Override
    public void readTrue(double[][] into) {
        inner.readTrue(into);
        for (int j = 0; j < outputs.length; j++) {
            for (int lane = 0; lane < outputs[j].length; lane++) {
                into[j][lane] = outputs[j][lane].reading(into[j][lane]);
            }
        }
    }

    @Override
    public OptionalInt leftData(int lane) {
        return inner.leftData(lane);
    }

    /** The chain rule through the curves, the valves' gains, the modes and the transport. Friction, resolution and rate have no linear form. */
    @Override
    public LocalModel linearize(int lane, double[] point) {
        double[] latent = point.clone();
        double[] slopes = new double[point.length];
        for (int s = 0; s < point.length; s++) {
            boolean mapped = s < outputs.length && outputs[s].length > 0;
            latent[s] = mapped ? outputs[s][lane].latent(point[s]) : point[s];
            slopes[s] = mapped ? outputs[s][lane].slope(point[s]) : 1;
        }
        LocalModel local = inner.linearize(lane, latent);
        for (int j = 0; j < outputs.length; j++) {
            for (int s = 0; s < point.length; s++) {
                Vectors.scale(slopes[s] / slopes[j], local.slopes()[j][s], 0, local.slopes()[j][s].length);
            }
            local.next()[j] = point[j] + (local.next()[j] - latent[j]) / slopes[j];
        }
        for (int i = 0; i < inputs.length; i++) {
            for (double[][] output : local.slopes()) {
                Vectors.scale(inputs[i][lane].gain, output[outputs.length + i]);
            }
            InputFilters.add(local, point, outputs.length + i, inputs[i][lane].mode, inputs[i][lane].transport);
        }
        return local;
    }
}
