package org.certune.emulator.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.certune.emulator.model.Filtered;
import org.certune.emulator.model.LoggedRegressors;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;

/**
 * A score test of the coordinates that a kernel does not act along. Each brings a few terms to the trend: a bounded
 * function t of it, t², and t times that of each coordinate that the kernel does act along. One pass of the filter tests
 * them all, where a kernel would need a basis and a pass for each length scale of each.
 *
 * @param features the model's kernel's, at the points of the pass
 */
record CurvatureScreen(LoggedRegressors logged, Filtered pass, StateModel model, double[][] features) {
    /** In spreads of a coordinate, the scale on which t levels off. */
    private static final double SCALE = 2;

    /** Those of the {@code ignored} coordinates whose terms gain more than chance gives, by the price of a coordinate. */
    int[] promising(int[] ignored, int[] active) {
        if (ignored.length == 0) {
            return ignored;
        }
        int each = 2 + active.length;
        int first = model.affine();
        int end = first + each * ignored.length;
        double[] weights = new double[end + features.length];
        System.arraycopy(model.weights(), 0, weights, 0, first);
        System.arraycopy(model.weights(), first, weights, end, features.length);
        NormalEquations equations =
                new Regression(logged, pass, trend(ignored, active), features, weights).equations(model.noise());
        IntPredicate present = weight -> weight < first || weight >= end;
        // A prior plant model can leave the trend no room, and the terms with it.
        WeightPrior prior = model.prior()
                .withLinear(StateModel.trendWidth(model.structure())
                        * logged.series().summary(logged.output()).spread());
        double without = equations.of(present).solve(prior).cost();
        return IntStream.range(0, ignored.length)
                .filter(i -> {
                    var with = equations.of(present.or(weight -> (weight - first) / each == i));
                    return without - with.solve(prior).cost() > each / 2.0 + EvidencePolicy.DEFAULT.coordinate();
                })
                .map(i -> ignored[i])
                .toArray();
    }

    /** The coordinates, and then the terms of each ignored one. */
    private double[][] trend(int[] ignored, int[] active) {
        List<double[]> terms = new ArrayList<>(List.of(pass.points()));
        List<double[]> others = Arrays.stream(active).mapToObj(this::bounded).toList();
        for (int coordinate : ignored) {
            double[] own = bounded(coordinate);
            terms.add(own);
            terms.add(product(own, own));
            others.forEach(other -> terms.add(product(own, other)));
        }
        return terms.toArray(double[][]::new);
    }

    private double[] bounded(int coordinate) {
        double[] values = pass.points()[coordinate];
        double mean = Columns.mean(values);
        double scale = SCALE * Columns.spread(values, 1);
        return Tabulate.map(
                values, value -> (value - mean) / Math.sqrt(scale * scale + (value - mean) * (value - mean)));
    }

    private static double[] product(double[] a, double[] b) {
        return Tabulate.values(a.length, row -> a[row] * b[row]);
    }
}
