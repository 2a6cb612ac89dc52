package org.certune.emulator.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.certune.core.plant.Signals;
import org.certune.emulator.gp.Expansion;
import org.certune.emulator.gp.InducingBasis;
import org.certune.emulator.model.Baseline;
import org.certune.emulator.model.Filtered;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.numerics.Centres;
import org.certune.numerics.Columns;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;
import org.ejml.simple.SimpleMatrix;
import org.junit.jupiter.api.Test;

class RegressionTest {
    private static final int ROWS = 30;
    private static final Signals SIGNALS = new Signals(List.of("y"), List.of("u"), List.of());

    /** The readings are jointly Gaussian, so their likelihood can be had from one dense covariance, with no filter. */
    @Property(tries = 20, seed = "1")
    void theFilterAndTheWhitenedRegressionGiveTheDenseLikelihood(
            @ForAll @IntRange(min = 1, max = 5) int order, @ForAll long seed) {
        var random = new SplittableRandom(seed);
        double[][] run = {random.doubles(ROWS).toArray(), random.doubles(ROWS).toArray()};
        run[0][11] = Double.NaN;
        Series series = Series.of(List.<double[][]>of(run), 2);
        var structure = new Structure(0, List.of(Taps.of(0, 0, order), Taps.of(1, 0, 1)));
        var fitter = StateFitter.of(series, new Baseline(SIGNALS, 1, Optional.empty()), 0);
        double[] weights = random.doubles(order + 2, -0.03, 0).toArray();
        StateModel model = fitter.blank(structure).withWeights(weights, 0).withNoise(new Noise(0.2, 0.1, 0.05, 6));
        StateFitter.Problem problem = fitter.problem(structure);
        Filtered pass = problem.filter(model);
        NormalEquations equations =
                problem.linearise(fitter.blank(structure), pass).equations(model.noise());

        double expected = denseCost(series, model, pass.slopes()[0]);

        assertThat(pass.cost(problem.logged())).isCloseTo(expected, within(1e-7));
        assertThat((misfit(equations.gram(), weights) + equations.logVariance()) / 2)
                .isCloseTo(expected, within(1e-7));
    }

    @Test
    void heldRowsHaveTheFeaturesAndTheFunctionOfTheirBasis() {
        var random = new SplittableRandom(2);
        double[][] points = {
            random.doubles(ROWS).toArray(), Tabulate.values(ROWS, row -> Math.sin(Math.floor(row / 4.0)))
        };
        var basis = InducingBasis.covering(RadialKernel.MATERN52, new double[] {Centres.IGNORED, 1}, points, 5);
        double[] weights = random.doubles(3 + basis.size()).toArray();
        var held = new HeldRows(basis, 2);
        double[][] features = held.features(points);
        Expansion.Evaluator function = held.function(weights);

        for (int row = 0; row < ROWS; row++) {
            double[] point = Columns.get(points, row);
            double[][] gradients = new double[2][2];
            assertThat(Columns.get(features, row))
                    .containsExactly(Columns.get(basis.features(points), row), within(1e-9));
            assertThat(function.at(point, gradients[0]))
                    .isCloseTo(basis.function(weights).evaluator().at(point, gradients[1]), within(1e-9));
            assertThat(gradients[0]).containsExactly(gradients[1], within(1e-9));
        }
    }

    private static double misfit(double[][] gram, double[] weights) {
        double[] all =
                DoubleStream.concat(DoubleStream.of(1), Arrays.stream(weights)).toArray();
        double sum = 0;
        for (int i = 0; i < all.length; i++) {
            for (int j = i; j < all.length; j++) {
                sum += (i == j ? 1 : 2) * all[i] * gram[i][j] * all[j];
            }
        }
        return sum;
    }

    /** Writes each value as its mean (column 0) plus a combination of independent standard normals. */
    private static double denseCost(Series series, StateModel model, double[] slopes) {
        int order = slopes.length;
        Noise noise = model.noise();
        Series.Summary y = series.summary(0);
        Series.Summary u = series.summary(1);
        double[] weights = model.weights();
        int columns = 4 * ROWS;
        int[] used = {1};
        DoubleFunction<SimpleMatrix> normal = size -> unit(columns, used[0]++).scale(size);

        List<SimpleMatrix> past = new ArrayList<>(
                List.of(unit(columns, 0).scale(series.measured(0)[0]).plus(normal.apply(noise.sensorSd()))));
        SimpleMatrix trend = normal.apply(y.step() / Math.sqrt(2));
        for (int lag = 1; lag < order; lag++) {
            past.add(past.get(lag - 1).plus(trend).plus(normal.apply(y.step() / Math.sqrt(2))));
        }
        SimpleMatrix load = normal.apply(noise.driftSd());
        SimpleMatrix errors = new SimpleMatrix(0, columns);
        for (int row = 1; row < ROWS; row++) {
            double forcing = weights[0]
                    - weights[1] * y.mean() / y.spread()
                    + weights[order + 1] * (series.measured(1)[row - 1] - u.mean()) / u.spread();
            SimpleMatrix next = unit(columns, 0).scale(forcing).plus(load).plus(normal.apply(noise.processSd()));
            for (int lag = 0; lag < order; lag++) {
                next = next.plus(slopes[lag], past.get(lag));
            }
            past.add(0, next);
            load = load.scale(noise.driftMemory()).plus(normal.apply(noise.driftKickSd()));
            if (!Double.isNaN(series.measured(0)[row])) {
                errors = errors.concatRows(
                        next.plus(normal.apply(noise.sensorSd())).plus(-series.measured(0)[row], unit(columns, 0)));
            }
        }
        SimpleMatrix random = errors.cols(1, columns);
        SimpleMatrix covariance = random.mult(random.transpose());
        return (errors.cols(0, 1).dot(covariance.solve(errors.cols(0, 1))) + Math.log(covariance.determinant())) / 2;
    }

    private static SimpleMatrix unit(int columns, int column) {
        SimpleMatrix unit = new SimpleMatrix(1, columns);
        unit.set(column, 1);
        return unit;
    }
}
