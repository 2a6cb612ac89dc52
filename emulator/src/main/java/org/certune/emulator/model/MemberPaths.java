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
    private final Transition transition;
    private final FunctionPosterior.Draws functions;
    private final double[] leaks;
    private final double middle;
    private final Sensor sensor;
    private final DrawnNoise[] noises;

    /** The factor on the process noise and the load. */
    private double widening;

    private final double[][] regressors;
    private final double[][] points;
    private final double[] learnt;
    /** Present where the paths follow a history. */
    private @Nullable Revisions revisions;

    private int step;

    MemberPaths(PlantModel plant, OutputModel model, PathStart start, int[] lanes, boolean scenario) {
        this.model = model;
        this.lanes = lanes;
        output = model.fit().structure().output();
        List<RandomGenerator> plants =
                Arrays.stream(lanes).mapToObj(start.random()::get).toList();
        transition = model.transition(plant.baseline());
        sensor = plant.range().sensors().get(output);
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
        noises = new DrawnNoise[lanes.length];
        Arrays.setAll(
                noises, i -> new DrawnNoise(plant, model.fit(), start.noise().get(lanes[i])));
        for (int i = 0; i < lanes.length && start.noisy(); i++) {
            noises[i].draw(plant.sampling(), plants.get(i), widening, scenario);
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
            double[] change = first.draw(() -> noises[lane].gaussian(1));
            for (int lag = 0; lag < order; lag++) {
                change[lag] -= history.at(output, lag)[lanes[i]];
            }
            change[order] -= noises[i].load;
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
            revisions.advance(step++, regressors, learnt);
        }
        for (int i = 0; i < lanes.length; i++) {
            next[lanes[i]] = sensor.confine(next[lanes[i]] + learnt[i] + noises[i].step(widening));
        }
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
            readings[lanes[i]] = noises[i].read(values[lanes[i]]);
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
        noises[i].load += factor * state[model.fit().structure().order()];
        Objects.requireNonNull(revisions).add(i, factor, state);
    }
}
