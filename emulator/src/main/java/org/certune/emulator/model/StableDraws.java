package org.certune.emulator.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.plant.Regressor;
import org.certune.emulator.gp.Expansion;
import org.certune.emulator.gp.FunctionPosterior;
import org.certune.emulator.gp.FunctionPosterior.Draws;
import org.certune.emulator.gp.FunctionPosterior.Request;
import org.certune.numerics.Centres;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;
import org.certune.systems.identify.LagPolynomials;

/**
 * One output's functions, drawn from a posterior given that the plant is no more unstable than the log shows. The
 * Gaussian approximation to that posterior has tails in which a stable plant runs away, and it gives an integrator a pole
 * on either side of 1.
 */
public final class StableDraws implements Draws {
    /** Where the output is tested, as shares of its logged range. The other signals are in the middle of theirs. */
    private static final double[] LEVELS = {0.15, 0.5, 0.85};

    /** Stability is plain if the log lasts this many of the fitted model's longest time constant. */
    private static final double TIME_CONSTANTS = 10;

    /** Instability is plain if the fitted growth is this many of its standard deviations, as so many draws show it. */
    private static final double DEVIATIONS = 3;

    private static final int TRIAL_DRAWS = 12;
    private static final int LEAST_ORDER_WITH_SPARE_POLES = 3;
    private static final int MOST_REDRAWS = 10;
    private static final double FAR = 1e9;
    private static final double SAME = 1e-10;

    /** Each lane's batch of functions, and its place in that. */
    private final Draws[] sources;

    private final int[] places;
    private final double[] point;

    /** For each lane, the share of the output that is taken away in a step, so that an integrator does not grow. */
    private final double[] leaks;

    /**
     * The coordinates at one level, and with each past output nudged in turn.
     *
     * @param given the baseline's slopes along the past outputs
     * @param fitted the whole mean's
     */
    private record Probe(double[] point, double[][] nudged, double nudge, double[] given, double[] fitted) {
        double[] slopes(Draws draws, int lane) {
            double here = draws.at(lane, point);
            return Tabulate.values(nudged.length, lag -> given[lag] + (draws.at(lane, nudged[lag]) - here) / nudge);
        }

        /** With nudges so large that only the trend shows. A kernel is bounded, so no plant with a stable trend runs away. */
        Probe widened(Expansion mean) {
            double[][] far = Tabulate.rows(
                    nudged.length,
                    lag -> Tabulate.values(point.length, d -> point[d] + FAR * (nudged[lag][d] - point[d])));
            double[] trend = Tabulate.values(
                    far.length, lag -> given[lag] + (mean.trend(far[lag]) - mean.trend(point)) / (FAR * nudge));
            return new Probe(point, far, FAR * nudge, given, trend);
        }
    }

    /** A lane that fails draws again from its own stream, so it never depends on the other lanes. */
    static Draws of(PlantModel plant, OutputModel model, Request request) {
        return model.fit().exact() == null
                ? new StableDraws(plant, model, request)
                : model.posterior().draws(request);
    }

    private StableDraws(PlantModel plant, OutputModel model, Request request) {
        FunctionPosterior posterior = model.posterior();
        List<Probe> probes = probes(plant, model);
        List<Probe> stable = probes.stream()
                .filter(probe -> isPlainlyStable(probe.fitted, plant.sampling().transitions()))
                .toList();
        List<Probe> trend = probes.stream()
                .limit(curvedAlongOutput(model) ? 1 : 0)
                .map(probe -> probe.widened(posterior.mean()))
                .filter(probe -> polesWithin(probe.fitted, 1))
                .toList();
        List<Probe> level = stable.isEmpty() && integrates(plant, model, probes, request) ? probes : List.of();
        // A mode that rings for long leaves stability in doubt, but not by as much as a spare pole can stray.
        double radius = Math.exp(1.0 / plant.sampling().transitions());
        List<Probe> ringing = probes.stream()
                .filter(probe -> probe.fitted.length >= LEAST_ORDER_WITH_SPARE_POLES && polesWithin(probe.fitted, 1))
                .toList();
        sources = new Draws[request.random().size()];
        places = IntStream.range(0, sources.length).toArray();
        point = new double[model.fit().coordinates().size()];
        leaks = new double[sources.length];
        Arrays.fill(sources, posterior.draws(request));
        for (int lane = 0; lane < sources.length; lane++) {
            for (int redraw = 0;
                    redraw < MOST_REDRAWS
                            && !(isWithin(stable, lane, 1)
                                    && isWithin(trend, lane, 1)
                                    && isWithin(ringing, lane, radius));
                    redraw++) {
                sources[lane] = posterior.draws(from(List.of(request.random().get(lane)), request));
                places[lane] = 0;
            }
            for (Probe probe : level) {
                leaks[lane] = Math.max(leaks[lane], growth(probe.slopes(this, lane)));
            }
        }
    }

    @Override
    public void evaluate(double[][] points, double[] values) {
        for (int lane = 0; lane < sources.length; lane++) {
            values[lane] = at(lane, Columns.get(points, lane, point));
        }
    }

    @Override
    public double at(int lane, double[] where) {
        return sources[lane].at(places[lane], where);
    }

    /** The leak of each lane of any draws. */
    static double[] leaks(Draws draws, int lanes) {
        return draws instanceof StableDraws stable ? stable.leaks : new double[lanes];
    }

    private boolean isWithin(List<Probe> probes, int lane, double radius) {
        return probes.stream().allMatch(probe -> polesWithin(probe.slopes(this, lane), radius));
    }

    private static boolean curvedAlongOutput(OutputModel model) {
        Structure structure = model.fit().structure();
        var process = Objects.requireNonNull(model.fit().sparse());
        int first = structure.own();
        return Arrays.stream(process.lengthScales(), first, first + structure.order())
                        .anyMatch(scale -> scale < Centres.IGNORED)
                && process.signalSd() > 0;
    }

    /** Only where no other output acts on this one are the poles of its own past the plant's. */
    private static boolean integrates(PlantModel plant, OutputModel model, List<Probe> probes, Request request) {
        Structure structure = model.fit().structure();
        if (structure.firstOf(plant.outputs().size()) > structure.order()) {
            return false;
        }

        Draws trials = model.posterior().draws(from(new Seed(0).generators(TRIAL_DRAWS), request));
        return probes.stream().allMatch(probe -> {
            double[] growths = Tabulate.values(TRIAL_DRAWS, i -> growth(probe.slopes(trials, i)));
            return growth(probe.fitted) < DEVIATIONS * Columns.spread(growths, 0);
        });
    }

    private static Request from(List<RandomGenerator> streams, Request request) {
        return new Request(streams, request.calls(), request.widening(), request.truncation());
    }

    /** By how much the next value exceeds an output that has been a unit higher all along. */
    private static double growth(double[] slopes) {
        return Arrays.stream(slopes).sum() - 1;
    }

    private static List<Probe> probes(PlantModel plant, OutputModel model) {
        Transition transition = model.transition(plant.baseline());
        Structure structure = model.fit().structure();
        DataRange range = plant.range();
        int output = structure.output();
        int first = structure.firstOf(output);
        double nudge = Secants.REACH * (range.high()[output] - range.low()[output]);
        List<Probe> probes = new ArrayList<>();
        for (double level : nudge > 0 ? LEVELS : new double[0]) {
            Arrays.setAll(transition.arguments, r -> {
                int signal = transition.regressors().get(r).signal();
                return range.at(signal, signal == output ? level : 0.5);
            });
            double[][] nudged = new double[structure.order()][];
            for (int lag = 0; lag < nudged.length; lag++) {
                transition.arguments[first + lag] += nudge;
                transition.baseline();
                nudged[lag] = transition.point.clone();
                transition.arguments[first + lag] -= nudge;
            }
            transition.baseline();
            double[] given = ownSlopes(transition);
            transition.learnt();
            double[] fitted = ownSlopes(transition);
            // A kernel that does not act along the output gives every level the same slopes, so one probe serves.
            if (probes.isEmpty() || Math.abs(growth(fitted) - growth(probes.get(0).fitted)) > SAME) {
                probes.add(new Probe(transition.point.clone(), nudged, nudge, given, fitted));
            }
        }
        return probes;
    }

    /** Those of the last evaluation, along the output's own past. */
    private static double[] ownSlopes(Transition transition) {
        double[] slopes = new double[transition.structure().order()];
        for (int r = 0; r < transition.slopes.length; r++) {
            Regressor regressor = transition.regressors().get(r);
            if (regressor.signal() == transition.structure().output()) {
                slopes[regressor.firstLag()] += transition.slopes[r];
            }
        }
        return slopes;
    }

    /** Whether a model with these slopes along the output's past settles many times over within its log. */
    public static boolean isPlainlyStable(double[] slopes, int transitions) {
        return polesWithin(slopes, Math.exp(-TIME_CONSTANTS / transitions));
    }

    /** Whether it grows as many times over. */
    public static boolean isPlainlyUnstable(double[] slopes, int transitions) {
        return !polesWithin(slopes, Math.exp(TIME_CONSTANTS / transitions));
    }

    /** Whether x' = Σ slopes[k]·x[−k] has every pole within a radius. */
    public static boolean polesWithin(double[] slopes, double radius) {
        return LagPolynomials.within(Tabulate.map(slopes, slope -> -slope), radius);
    }
}
