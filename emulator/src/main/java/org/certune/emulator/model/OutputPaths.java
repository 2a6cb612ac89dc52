package org.certune.emulator.model;

import java.util.List;
import java.util.random.RandomGenerator;
import org.certune.core.plant.PathStart;
import org.certune.emulator.gp.Columns;
import org.certune.emulator.gp.Posterior;

/** One output of a batch of sampled plants: in each lane a function, a drifting load, and noise. */
final class OutputPaths {
    private final Transition transition;
    private final Posterior.Draws functions;
    private final List<RandomGenerator> random;
    private final Noise noise;
    private final double memory;
    private final double widening;
    /** Each lane's factor on all the noises, whose sizes are themselves estimates; 0 in a run without noise. */
    private final double[] loudness;

    private final double[][] regressors;
    private final double[][] points;
    private final double[] learnt;
    private final double[] load;
    private final double[] next;
    private final double[] readings;

    OutputPaths(PlantModel plant, OutputModel model, PathStart start) {
        int lanes = start.lanes();
        transition = model.transition(plant.baseline());
        random = start.random();
        noise = model.fit().noise();
        memory = noise.driftMemory();
        widening = model.fit().widening();
        functions = model.posterior().draws(new Posterior.Request(random, start.steps(), widening, plant.truncation()));
        regressors = new double[transition.arguments.length][lanes];
        points = new double[transition.point.length][lanes];
        learnt = new double[lanes];
        load = new double[lanes];
        next = new double[lanes];
        readings = new double[lanes];
        loudness = new double[lanes];
        for (int lane = 0; lane < lanes && start.noisy(); lane++) {
            loudness[lane] = Math.exp(random.get(lane).nextGaussian() / Math.sqrt(plant.transitions()));
            load[lane] = draw(widening * noise.driftSd(), lane);
        }
    }

    /** Returns the true values one step on. */
    double[] advance(History history) {
        for (int i = 0; i < regressors.length; i++) {
            history.average(transition.regressors().get(i), regressors[i]);
        }
        for (int lane = 0; lane < next.length; lane++) {
            Columns.get(regressors, lane, transition.arguments);
            next[lane] = transition.baseline();
            Columns.set(points, lane, transition.point);
        }
        functions.evaluate(points, learnt);
        for (int lane = 0; lane < next.length; lane++) {
            next[lane] += learnt[lane] + load[lane] + draw(widening * noise.processSd(), lane);
            load[lane] = memory * load[lane] + draw(widening * noise.driftKickSd(), lane);
        }
        return next;
    }

    /** Takes new readings of these true values. */
    void sense(double[] values) {
        for (int lane = 0; lane < readings.length; lane++) {
            readings[lane] = values[lane] + draw(noise.sensorSd(), lane);
        }
    }

    double[] readings() {
        return readings;
    }

    /** Moves each lane's state by the filter's gain times the error of that lane's own noisy reading. */
    void correct(History history, double measured, double[] gain) {
        int order = gain.length - 1;
        for (int lane = 0; lane < readings.length; lane++) {
            double error = measured - readings[lane];
            for (int lag = 0; lag < order; lag++) {
                history.at(transition.structure().output(), lag)[lane] += gain[lag] * error;
            }
            load[lane] += gain[order] * error;
        }
    }

    private double draw(double deviation, int lane) {
        double size = deviation * loudness[lane];
        return size > 0 ? size * random.get(lane).nextGaussian() : 0;
    }
}
