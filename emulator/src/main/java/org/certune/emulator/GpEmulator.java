package org.certune.emulator;

import java.util.List;
import java.util.Optional;
import org.certune.core.plant.CrossValidated;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.NoiseModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Predictor;
import org.certune.core.plant.Regressor;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.core.plant.Snapshot;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.PlantModel;
import org.certune.emulator.trait.PlantWithTraits;
import org.certune.emulator.trait.Traits;

/** A fitted plant together with its stored form. */
class GpEmulator implements Emulator {
    private final GpSnapshot data;
    private final Predictor plant;

    GpEmulator(GpSnapshot data, PlantModel plant) {
        this.data = data;
        Traits traits = data.traits();
        this.plant = traits == null ? plant : new PlantWithTraits(plant, traits);
    }

    /** One that is fresh from the cross-validation which chose it. */
    static final class Validated extends GpEmulator implements CrossValidated {
        private final CrossValidated.Result result;

        Validated(GpSnapshot data, PlantModel plant, CrossValidated.Result result) {
            super(data, plant);
            this.result = result;
        }

        @Override
        public CrossValidated.Result crossValidation() {
            return result;
        }
    }

    @Override
    public Optional<NoiseModel> noise(int output) {
        Noise noise = data.outputs().get(output).get(0).noise();
        return Optional.of(
                new NoiseModel(noise.sensorSd(), noise.processSd(), noise.driftKickSd(), noise.driftMemory()));
    }

    @Override
    public String describe() {
        return GpDescription.of(data);
    }

    @Override
    public Snapshot snapshot() {
        return new Snapshot(GpSnapshot.VERSION, data);
    }

    @Override
    public Snapshot meanSnapshot() {
        return new Snapshot(GpSnapshot.VERSION, data.withoutRunnersUp());
    }

    @Override
    public SamplePaths paths(PathStart start) {
        return plant.paths(start);
    }

    @Override
    public SamplePaths follow(PathStart start, double[][] history) {
        return plant.follow(start, history);
    }

    @Override
    public double[][] withHeldInputs(double[][] run) {
        InputRamps ramps = data.ramps();
        return ramps == null ? run : ramps.held(run);
    }

    @Override
    public Signals signals() {
        return plant.signals();
    }

    @Override
    public double period() {
        return plant.period();
    }

    @Override
    public List<Regressor> regressors() {
        return plant.regressors();
    }

    @Override
    public MeanFunction mean() {
        return plant.mean();
    }

    @Override
    public LocalModel likeliest(double[] point) {
        return plant.likeliest(point);
    }

    @Override
    public int memory() {
        return plant.memory();
    }

    @Override
    public int reach() {
        return plant.reach();
    }
}
