package org.certune.emulator.model;

import java.util.random.RandomGenerator;
import org.certune.systems.series.Sensor;
import org.jspecify.annotations.Nullable;

/** The load, the process noise and the sensor's noise of one output, in one run of one drawn plant. */
final class DrawnNoise {
    double load;

    private final OutputFit fit;
    private final Sensor sensor;
    private final RandomGenerator random;
    private final @Nullable ProcessBursts bursts;

    /** The factor on all the noises, whose sizes are themselves estimates; 0 in a run without noise. */
    private double scale;

    /** The sensor's noise before it rounds. The log shows only the sum of both, so a little can hide in the rounding. */
    private double sensorSd;

    private double phase;
    private double loadMemory;

    /** The process noise behind a first-order lag of unit gain. */
    private double misfit;

    private double burstScale;
    private int burstRow;

    /** One that is silent until it is {@linkplain #draw drawn}. */
    DrawnNoise(PlantModel plant, OutputFit fit, RandomGenerator random) {
        this.fit = fit;
        this.random = random;
        sensor = plant.range().sensors().get(fit.structure().output());
        bursts = plant.sampling().bursts().get(fit.structure().output());
        loadMemory = fit.noise().driftMemory();
    }

    /**
     * Draws the sizes from the {@code plant}'s stream, and the first load from the fitted long-run distribution.
     *
     * @param scenario whether the load's time constant is in doubt too
     */
    void draw(Sampling sampling, RandomGenerator plant, double widening, boolean scenario) {
        Noise noise = fit.noise();
        double doubt = plant.nextGaussian();
        scale = Math.exp(doubt * sampling.noiseError());
        sensorSd = Math.sqrt(Math.max(0, Math.pow(scale * noise.sensorSd(), 2) - Math.pow(sensor.roundingSd(), 2)));
        phase = random.nextDouble();
        if (scenario) {
            // A calm log makes a load look both small and quick, so the two errors go together.
            loadMemory = Math.pow(loadMemory, Math.exp(-doubt * sampling.lagError(noise.driftSteps())));
        }
        load = gaussian(widening * noise.driftSd());
        if (bursts != null) {
            burstScale = Math.exp(plant.nextGaussian() * bursts.error());
            burstRow = random.nextInt(bursts.rows());
        }
    }

    /** What the load and the process noise add in the coming step. The widening acts in full on the slow part of that noise. */
    double step(double widening) {
        double burst = bursts == null ? 1 : burstScale * bursts.at(burstRow++);
        double white = gaussian(burst * fit.noise().processSd());
        misfit = white + fit.misfitMemory() * (misfit - white);
        double added = load + white + (widening - 1) * misfit;
        load = loadMemory * load + gaussian(burst * widening * fit.noise().driftKickSd());
        return added;
    }

    double read(double value) {
        double size = sensorSd * sensor.noiseFactor(value);
        double sensed = value + (size > 0 ? size * random.nextGaussian() : 0);
        return sensor.clamp(scale > 0 && fit.noise().sensorSd() > 0 ? sensor.round(sensed, phase) : sensed);
    }

    double gaussian(double deviation) {
        double size = deviation * scale;
        return size > 0 ? size * random.nextGaussian() : 0;
    }
}
