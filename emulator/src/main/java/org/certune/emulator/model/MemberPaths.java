package org.certune.emulator.model;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.PathStart;
import org.certune.emulator.gp.FunctionPosterior;
import org.certune.numerics.Columns;
import org.certune.systems.series.Sensor;
import org.jspecify.annotations.Nullable;

/** One output in the lanes that drew the same member of its committee: in each a function, a load, and noise. */
final class MemberPaths {
    final OutputModel model;
    final int output;

    private final int[] lanes;
    private final List<RandomGenerator> random;
    private final Transition transition;
    private final FunctionPosterior.Draws functions;
    private final double[] leaks;
    private final double middle;
    private final Noise noise;
    private final Sensor sensor;
    private final double memory;

    /** The factor on the process noise and the load. */
    private double widening;
    /** Each lane's factor on all the noises, whose sizes are themselves estimates; 0 in a run without noise. */
    private final double[] noiseScale;

    /** Each lane's sensor noise before it rounds. The log shows only the sum of both, so a little can hide in the rounding. */
    private final double[] sensorSds;

    private final boolean rounds;
    private final double[] phases;
    private final double[][] regressors;
    private final double[][] points;
    private final double[] learnt;
    private final double[] load;
    /** Each lane's process noise behind a first-order lag of unit gain. */
    private final double[] misfit;

    private final @Nullable ProcessBursts bursts;
    /** Where there are bursts, each lane's factor on their size, and the row from which it replays them. */
    private final double[] burstScales;

    private final int[] firstRows;
    /** Present where the paths follow a history. */
    private @Nullable Revisions revisions;

    private int step;

    MemberPaths(PlantModel plant, OutputModel model, PathStart start, int[] lanes) {
        this.model = model;
        this.lanes = lanes;
        output = model.fit().structure().output();
        List<RandomGenerator> plants =
                Arrays.stream(lanes).mapToObj(start.random()::get).toList();
        random = Arrays.stream(lanes).mapToObj(start.noise()::get).toList();
        transition = model.transition(plant.baseline());
        noise = model.fit().noise();
        sensor = plant.range().sensors().get(output);
        memory = noise.driftMemory();
        widening = Math.max(1, model.fit().widening());
        functions = StableDraws.of(
                plant,
                model,
                new FunctionPosterior.Request(
                        plants,
                        start.whole() ? Integer.MAX_VALUE : start.steps(),
                        widening,
                        plant.sampling().truncation()));
        leaks = StableDraws.leaks(functions, lanes.length);
        middle = plant.range().at(output, 0.5);
        regressors = new double[transition.arguments.length][lanes.length];
        points = new double[transition.point.length][lanes.length];
        learnt = new double[lanes.length];
        load = new double[lanes.length];
        misfit = new double[lanes.length];
        noiseScale = new double[lanes.length];
        phases = new double[lanes.length];
        sensorSds = new double[lanes.length];
        bursts = plant.sampling().bursts().get(output);
        burstScales = new double[lanes.length];
        firstRows = new int[lanes.length];
        rounds = start.noisy() && noise.sensorSd() > 0;
        for (int i = 0; i < lanes.length && start.noisy(); i++) {
            noiseScale[i] =
                    Math.exp(plants.get(i).nextGaussian() * plant.sampling().noiseError());
            sensorSds[i] = Math.sqrt(
                    Math.max(0, Math.pow(noiseScale[i] * noise.sensorSd(), 2) - Math.pow(sensor.roundingSd(), 2)));
            phases[i] = random.get(i).nextDouble();
            load[i] = draw(widening * noise.driftSd(), i);
            if (bursts != null) {
                burstScales[i] = Math.exp(plants.get(i).nextGaussian() * bursts.error());
                firstRows[i] = random.get(i).nextInt(bursts.rows());
            }
        }
    }

    /** From here on the paths are a forecast's band. Only that is ever narrowed, and never a plant that is certified on. */
    void forecast() {
        widening = model.fit().widening();
    }

    /** Prepares to be corrected by a filter with these slopes, and draws each lane's first state if there is one to draw. */
    void follow(LagBuffer history, double[][] slopes, @Nullable FirstState first) {
        revisions = new Revisions(transition, slopes, first == null ? null : first.earlier(), lanes.length);
        int order = model.fit().structure().order();
        for (int i = 0; i < lanes.length && first != null; i++) {
            int lane = i;
            double[] change = first.draw(() -> draw(1, lane));
            for (int lag = 0; lag < order; lag++) {
                change[lag] -= history.at(output, lag)[lanes[i]];
            }
            change[order] -= load[i];
            move(history, i, 1, change);
        }
    }

    /** Writes the true values one step on. */
    void advance(LagBuffer history, double[] next) {
        double[] now = history.at(output, 0);
        for (int r = 0; r < regressors.length; r++) {
            history.average(transition.regressors().get(r), lanes, regressors[r]);
        }
        for (int i = 0; i < lanes.length; i++) {
            Columns.get(regressors, i, transition.arguments);
            next[lanes[i]] = transition.baseline() - leaks[i] * (now[lanes[i]] - middle);
            Columns.set(points, i, transition.point);
        }
        functions.evaluate(points, learnt);
        if (revisions != null) {
            revisions.advance(step, regressors, learnt);
        }
        for (int i = 0; i < lanes.length; i++) {
            double burst = bursts == null ? 1 : burstScales[i] * bursts.at(firstRows[i] + step);
            next[lanes[i]] = sensor.confine(next[lanes[i]] + learnt[i] + load[i] + processNoise(burst, i));
            load[i] = memory * load[i] + draw(burst * widening * noise.driftKickSd(), i);
        }
        step++;
    }

    /** The widening acts in full on the slow part of the noise. */
    private double processNoise(double burst, int i) {
        double white = draw(burst * noise.processSd(), i);
        misfit[i] = white + model.fit().misfitMemory() * (misfit[i] - white);
        return white + (widening - 1) * misfit[i];
    }

    /** Fills in this output's part of a lane's local model, if the lane drew this member. */
    void linearize(int lane, double[] point, DataRange range, LocalModel local) {
        int own = Arrays.binarySearch(lanes, lane);
        if (own >= 0) {
            local.next()[output] = Secants.linearize(
                            transition, at -> functions.at(own, at), range, point, local.slopes()[output])
                    - leaks[own] * (point[output] - middle);
            local.slopes()[output][output][0] -= leaks[own];
        }
    }

    /** Takes new readings of the present values. */
    void sense(LagBuffer history, double[] readings) {
        double[] values = history.at(output, 0);
        for (int i = 0; i < lanes.length; i++) {
            double size = sensorSds[i] * sensor.noiseFactor(values[lanes[i]]);
            double sensed = values[lanes[i]] + (size > 0 ? size * random.get(i).nextGaussian() : 0);
            readings[lanes[i]] = sensor.clamp(rounds ? sensor.round(sensed, phases[i]) : sensed);
        }
    }

    /** Moves each lane's state by the filter's gain times the error of that lane's own noisy reading. */
    void correct(LagBuffer history, double[] readings, double measured, double[] gain) {
        for (int i = 0; i < lanes.length; i++) {
            move(history, i, measured - readings[lanes[i]], gain);
        }
    }

    /** Moves all that each lane remembers of the output by the error of its reading. */
    void reset(LagBuffer history, double[] readings, double measured) {
        for (int lag = 0; lag < model.fit().structure().order(); lag++) {
            for (int lane : lanes) {
                history.at(output, lag)[lane] += measured - readings[lane];
            }
        }
    }

    private void move(LagBuffer history, int i, double factor, double[] state) {
        history.at(output, 0)[lanes[i]] += factor * state[0];
        load[i] += factor * state[model.fit().structure().order()];
        Objects.requireNonNull(revisions).add(i, factor, state);
    }

    private double draw(double deviation, int i) {
        double size = deviation * noiseScale[i];
        return size > 0 ? size * random.get(i).nextGaussian() : 0;
    }
}
