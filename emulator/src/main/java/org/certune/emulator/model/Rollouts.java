package org.certune.emulator.model;

import java.util.OptionalInt;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;

/** A batch of sampled plants. Each keeps its true outputs apart from what its sensors read. */
final class Rollouts implements SamplePaths {
    private final Signals signals;
    private final int lanes;
    private final History history;
    private final Excursions excursions;
    private final OutputPaths[] outputs;
    private final double[][] next;

    Rollouts(PlantModel plant, PathStart start) {
        signals = plant.signals();
        lanes = start.lanes();
        history = new History(start.rest(), plant.depth(), lanes);
        outputs = plant.outputs().stream()
                .map(model -> new OutputPaths(plant, model, start))
                .toArray(OutputPaths[]::new);
        excursions = new Excursions(plant.range(), outputs.length, lanes, start.steps());
        next = new double[outputs.length][];
        for (int output = 0; output < outputs.length; output++) {
            arrive(output, start.rest()[output]);
        }
    }

    @Override
    public void read(double[][] readings) {
        for (int output = 0; output < outputs.length; output++) {
            System.arraycopy(outputs[output].readings(), 0, readings[output], 0, lanes);
        }
    }

    @Override
    public void advance(double[][] inputs, double[][] disturbances) {
        for (int input = 0; input < signals.inputs().size(); input++) {
            record(signals.ofInput(input), inputs[input]);
        }
        for (int disturbance = 0; disturbance < signals.disturbances().size(); disturbance++) {
            record(signals.ofDisturbance(disturbance), disturbances[disturbance]);
        }
        for (int output = 0; output < outputs.length; output++) {
            next[output] = outputs[output].advance(history);
        }
        history.age();
        for (int output = 0; output < outputs.length; output++) {
            arrive(output, next[output]);
        }
    }

    private void arrive(int output, double[] values) {
        record(output, values);
        outputs[output].sense(values);
    }

    private void record(int signal, double[] values) {
        System.arraycopy(values, 0, history.at(signal, 0), 0, lanes);
        excursions.watch(signal, values);
    }

    /** Tells every lane what an output really read now. */
    void correct(int output, double measured, double[] gain) {
        outputs[output].correct(history, measured, gain);
    }

    @Override
    public OptionalInt leftData(int lane) {
        return excursions.signalThatLeft(lane);
    }
}
