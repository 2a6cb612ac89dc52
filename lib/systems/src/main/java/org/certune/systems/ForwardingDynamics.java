package org.certune.systems;

import java.util.List;
import java.util.Optional;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.NoiseModel;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.Signals;

/** Dynamics that look to a controller as others do, and have sample paths of their own. */
public interface ForwardingDynamics extends Dynamics {
    Dynamics inner();

    @Override
    default Signals signals() {
        return inner().signals();
    }

    @Override
    default double period() {
        return inner().period();
    }

    @Override
    default List<Regressor> regressors() {
        return inner().regressors();
    }

    @Override
    default MeanFunction mean() {
        return inner().mean();
    }

    @Override
    default Optional<NoiseModel> noise(int output) {
        return inner().noise(output);
    }
}
