package org.certune.emulator;

import java.util.Optional;
import org.certune.core.plant.CrossValidated;
import org.certune.core.plant.Emulator;
import org.certune.core.plant.NoiseModel;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.Predictor;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Snapshot;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.PlantModel;
import org.certune.emulator.trait.PlantWithTraits;
import org.certune.emulator.trait.Traits;
import org.certune.systems.ForwardingPredictor;

/** A fitted plant together with its stored form. */
class GpEmulator implements Emulator, ForwardingPredictor {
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
    public Predictor inner() {
        return plant;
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
    public double[][] withHeldInputs(double[][] run) {
        InputRamps ramps = data.ramps();
        return ramps == null ? run : ramps.held(run);
    }
}
