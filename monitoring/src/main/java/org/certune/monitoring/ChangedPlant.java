package org.certune.monitoring;

import java.util.List;
import java.util.Optional;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.NoiseModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;

/**
 * An emulator whose sampled plants have changed. Its mean and its noise model have not, since they are the controller's.
 *
 * @param changes each sampled plant takes one at random
 * @param slipping the share of them in which an added dead band is stiction
 * @param addedNoise by output, the standard deviation of white noise on the reading
 * @param offsets by output, a constant on the reading
 */
record ChangedPlant(
        Dynamics certified,
        ChangeModel model,
        List<double[]> changes,
        double slipping,
        double[] addedNoise,
        double[] offsets)
        implements Dynamics {
    @Override
    public SamplePaths paths(PathStart start) {
        return new ChangedPaths(this, start);
    }

    @Override
    public Signals signals() {
        return certified.signals();
    }

    @Override
    public double period() {
        return certified.period();
    }

    @Override
    public List<Regressor> regressors() {
        return certified.regressors();
    }

    @Override
    public MeanFunction mean() {
        return certified.mean();
    }

    @Override
    public Optional<NoiseModel> noise(int output) {
        return certified.noise(output);
    }
}
