package org.certune.monitoring;

import java.util.List;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.systems.ForwardingDynamics;

/**
 * An emulator whose sampled plants have changed. Its mean and its noise model have not, since they are the controller's.
 *
 * @param inner the certified plant
 * @param changes each sampled plant takes one at random
 * @param slipping the share of them in which an added dead band is stiction
 * @param addedNoise by output, the standard deviation of white noise on the reading
 * @param offsets by output, a constant on the reading
 */
record ChangedPlant(
        Dynamics inner,
        ChangeModel model,
        List<double[]> changes,
        double slipping,
        double[] addedNoise,
        double[] offsets)
        implements ForwardingDynamics {
    @Override
    public SamplePaths paths(PathStart start) {
        return new ChangedPaths(this, start);
    }
}
