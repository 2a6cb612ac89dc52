package org.certune.inputdesign.plan;

import java.util.List;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.SamplePaths;
import org.certune.numerics.Tabulate;

/** A plant of one {@link ProcessModel} for each output, on one lane, from rest. */
final class ProcessPaths implements SamplePaths {
    private final List<ProcessModel> models;
    private final double[] rest;
    private final double[][] noises;
    private final double[] outputs;
    private final double[][] arriving;

    /** {@code [signal][step]} of departures, after a first step at rest. */
    private final double[][] applied;

    private int step;

    /** {@code noises} are {@code [output][0..steps]}, and are added to the readings. */
    ProcessPaths(List<ProcessModel> models, double[] rest, double[][] noises) {
        this.noises = noises;
        this.models = models;
        this.rest = rest;
        outputs = new double[models.size()];
        arriving = Tabulate.rows(models, model -> new double[model.paths().size()]);
        applied = new double[rest.length][noises[0].length];
    }

    @Override
    public void read(double[][] readings) {
        for (int output = 0; output < outputs.length; output++) {
            readings[output][0] = rest[output] + outputs[output] + noises[output][step];
        }
    }

    /** A test leaves the disturbances at rest. */
    @Override
    public void advance(double[][] inputs, double[][] disturbances) {
        step++;
        for (int input = 0; input < inputs.length; input++) {
            applied[outputs.length + input][step] = inputs[input][0] - rest[outputs.length + input];
        }
        for (int output = 0; output < outputs.length; output++) {
            outputs[output] = models.get(output).next(outputs[output], arriving[output], applied, step);
        }
    }

    @Override
    public LocalModel linearize(int lane, double[] point) {
        throw new UnsupportedOperationException("these paths are not whole");
    }
}
