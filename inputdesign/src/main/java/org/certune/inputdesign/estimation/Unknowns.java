package org.certune.inputdesign.estimation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.core.design.Parameter;
import org.certune.core.design.ParticleModel;
import org.certune.core.design.StateSpaceModel;
import org.certune.inputdesign.estimation.EstimationOptions.GaussianPrior;
import org.certune.numerics.Tabulate;

/**
 * All the numbers to estimate: the model's parameters, then further copies of those that each experiment has for
 * itself. A search moves z = asinh(θ / s), with s a tenth of the first guess, so that a step multiplies a parameter
 * whatever its unit, and can still change its sign.
 *
 * @param places {@code [run][parameter]}: which unknown a run takes for each parameter of the model
 * @param perExperiment the parameters that each experiment has for itself
 */
record Unknowns(List<Unknown> all, int[][] places, List<Integer> perExperiment) {
    static final int MOST = 200;

    /** One number to estimate. */
    record Unknown(String name, double guess, Interval bounds, Optional<GaussianPrior> prior) {
        private double scale() {
            return Parameter.size(guess) / 10;
        }

        double coordinate(double value) {
            double x = Math.abs(value) / scale();
            return Math.copySign(Math.log(x + Math.hypot(x, 1)), value);
        }

        /** dθ/dz. */
        double slope(double value) {
            return Math.hypot(value, scale());
        }

        /** The value after a step in z, within the bounds. */
        double moved(double value, double step) {
            return step == 0 ? value : bounds.clamp(scale() * Math.sinh(coordinate(value) + step));
        }
    }

    static Unknowns of(StateSpaceModel model, List<MeasuredRun> runs, EstimationOptions options) {
        List<String> names = model.variables().parameterNames();
        options.bounds().keySet().forEach(name -> model.variables().parameter(name, "estimation.bounds"));
        options.priors().keySet().forEach(name -> model.variables().parameter(name, "estimation.priors"));
        options.perExperiment()
                .orElse(List.of())
                .forEach(name -> model.variables().parameter(name, "estimation.perExperiment"));
        List<Unknown> all = new ArrayList<>();
        for (Parameter parameter : model.variables().parameters()) {
            Interval bounds = options.bounds().getOrDefault(parameter.name(), Interval.UNBOUNDED);
            all.add(new Unknown(
                    parameter.name(),
                    bounds.clamp(parameter.value()),
                    bounds,
                    Optional.ofNullable(options.priors().get(parameter.name()))));
        }
        int[][] places = new int[runs.size()][names.size()];
        List<Integer> perExperiment = IntStream.range(0, names.size())
                .filter(j -> options.perExperiment()
                        .map(given -> given.contains(names.get(j)))
                        .orElseGet(() -> onlySetsTheStart(model, j, runs.get(0).inputs()[0])))
                .boxed()
                .toList();
        for (int j = 0; j < names.size(); j++) {
            Unknown first = all.get(j);
            boolean own = perExperiment.contains(j);
            for (int run = 0; run < runs.size(); run++) {
                places[run][j] = own && run > 0 ? all.size() : j;
                if (own && run > 0) {
                    all.add(new Unknown(
                            first.name() + "[" + (run + 1) + "]", first.guess(), first.bounds(), first.prior()));
                }
            }
        }
        InputException.require(
                all.size() <= MOST,
                "estimation.perExperiment",
                all.size() + " unknowns are past the limit of " + MOST
                        + "; give the states an initialSd instead of a parameter");
        return new Unknowns(all, places, perExperiment);
    }

    /** Without the parameter (NaN) the start is undefined, while a step from a known start is not. */
    private static boolean onlySetsTheStart(StateSpaceModel model, int parameter, double[] inputs) {
        double[] without = model.variables().nominal();
        without[parameter] = Double.NaN;
        ParticleModel blank = model.particles(without, 1, false);
        RandomGenerator random = new Seed(0).generator();
        double[][] none = {};
        double[][] start = new double[blank.rows()][1];
        double[][] next = new double[blank.rows()][1];
        double[][] readings = new double[model.variables().outputs().size()][1];
        blank.start(random, start, none);
        boolean setsTheStart = !isDefined(start);
        model.particles(model.variables().nominal(), 1, false).start(random, start, none);
        blank.advance(inputs, random, start, next, none);
        blank.observe(inputs, random, next, new double[readings.length][1], readings);
        return setsTheStart && isDefined(next) && isDefined(readings);
    }

    private static boolean isDefined(double[][] lane) {
        return Arrays.stream(lane).allMatch(row -> Double.isFinite(row[0]));
    }

    int size() {
        return all.size();
    }

    Unknown get(int index) {
        return all.get(index);
    }

    List<String> names() {
        return all.stream().map(Unknown::name).toList();
    }

    double[] guesses() {
        return Tabulate.values(all, Unknown::guess);
    }

    /** The values after a step in each z. */
    double[] moved(double[] values, double[] step) {
        return Tabulate.values(size(), k -> get(k).moved(values[k], step[k]));
    }

    /** The model's parameters in one run. */
    double[] inRun(int run, double[] values) {
        return Tabulate.values(places[run], k -> values[k]);
    }
}
