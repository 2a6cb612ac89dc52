package org.certune.systems;

import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Predictor;
import org.certune.core.plant.SamplePaths;

/** {@link ForwardingDynamics} that also follow a history as the inner ones do. */
public interface ForwardingPredictor extends ForwardingDynamics, Predictor {
    @Override
    Predictor inner();

    @Override
    default SamplePaths follow(PathStart start, double[][] history) {
        return inner().follow(start, history);
    }

    @Override
    default LocalModel likeliest(double[] point) {
        return inner().likeliest(point);
    }

    @Override
    default int memory() {
        return inner().memory();
    }

    @Override
    default int reach() {
        return inner().reach();
    }
}
