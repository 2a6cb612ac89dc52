package org.certune.emulator.block;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Vectors;

/**
 * Says what a change to a fitted model would gain after a refit, at the cost of one pass. The refit is taken to first
 * order, by projecting out of the errors all that the model's free terms can do. Their priors count as one more row each.
 */
final class ScoreTest {
    /** The size of a term at which its effect is measured: small enough for that to be linear. */
    static final double PROBE = 1e-3;

    /** A column of which a smaller share of the squared length is new adds nothing. */
    private static final double NEW = 1e-8;

    final BlockFit fit;
    private final List<double[]> basis = new ArrayList<>();
    private final double[] priorErrors;
    private final double[] errors;
    private final double variance;

    /** A model with the gain in log likelihood that is expected of it. */
    record Scored(BlockModel model, double gain) {
        static final Comparator<Scored> BY_GAIN = Comparator.comparingDouble(Scored::gain);
    }

    /** A Gaussian posterior of some weights, with the log Bayes factor against their all being 0. */
    record Weights(double[] mean, Cholesky precision, double evidence) {}

    ScoreTest(BlockFit fit) {
        this(fit, fit.model());
    }

    /** @param refitted the fit's model, with the terms free that a refit may move */
    ScoreTest(BlockFit fit, BlockModel refitted) {
        this.fit = fit;
        int[] free = refitted.free();
        double[][] jacobian = fit.freed(refitted).jacobian();
        int rows = fit.pass().errors().length;
        priorErrors = new double[free.length];
        for (int i = 0; i < free.length; i++) {
            double weight =
                    Math.sqrt(BlockModel.term(free[i]).precision * fit.pass().variance());
            priorErrors[i] = weight * fit.model().values()[free[i]];
            double[] column = Arrays.copyOf(jacobian[i], rows + free.length);
            column[rows + i] = weight;
            double before = Vectors.dot(column, column);
            double after = Vectors.dot(project(column), column);
            if (after > NEW * before) {
                Vectors.scale(1 / Math.sqrt(after), column, 0, column.length);
                basis.add(column);
            }
        }
        errors = project(withPriors(fit.pass()));
        variance = fit.pass().variance(Vectors.dot(errors, errors));
    }

    Scored of(BlockModel changed) {
        double[] left = withPriors(fit.with(changed).pass());
        double squares = Vectors.dot(left, left);
        for (double[] direction : basis) {
            squares -= Math.pow(Vectors.dot(direction, left), 2);
        }
        double gain = fit.pass().count() / 2.0 * Math.log(variance / fit.pass().variance(squares));
        return new Scored(changed, Double.isNaN(gain) ? Double.NEGATIVE_INFINITY : gain);
    }

    /**
     * For changes in which the errors are linear.
     *
     * @param priorSd of each weight
     * @param units the model with each weight in turn at 1
     */
    Optional<Weights> weights(double priorSd, BlockModel... units) {
        double[][] columns = new double[units.length][];
        double[][] precision = new double[units.length][units.length];
        double[] mean = new double[units.length];
        for (int i = 0; i < units.length; i++) {
            columns[i] = withPriors(fit.with(units[i]).pass());
            Vectors.addScaled(-1, withPriors(fit.pass()), columns[i]);
            mean[i] = -Vectors.dot(project(columns[i]), errors) / variance;
            for (int j = 0; j <= i; j++) {
                precision[j][i] =
                        Vectors.dot(columns[j], columns[i]) / variance + (i == j ? 1 / (priorSd * priorSd) : 0);
            }
        }
        return Cholesky.inPlace(precision, units.length).map(factor -> {
            factor.forward(mean);
            double evidence =
                    (Vectors.dot(mean, mean) - factor.logDeterminant()) / 2 - units.length * Math.log(priorSd);
            factor.backward(mean);
            return new Weights(mean, factor, evidence);
        });
    }

    /** What freeing the terms of a smooth block would gain, as they leave 0. */
    Scored freeing(BlockModel model, ModelBlock block, int driver) {

        BlockModel[] units = Stream.of(BlockTerm.values())
                .filter(term -> term.block == block && term.smooth())
                .map(term -> model.with(term, driver, PROBE / Math.sqrt(term.precision)))
                .toArray(BlockModel[]::new);
        // The Bayes factor has already paid for the terms, which the block's price will do again.
        double gain = weights(1 / PROBE, units)
                .map(found -> found.evidence() + units.length)
                .orElse(0.0);
        return new Scored(model.with(block, driver), gain);
    }

    private double[] withPriors(BlockFilter.Pass pass) {
        double[] all = Arrays.copyOf(pass.errors(), pass.errors().length + priorErrors.length);
        System.arraycopy(priorErrors, 0, all, pass.errors().length, priorErrors.length);
        return all;
    }

    private double[] project(double[] values) {
        for (double[] direction : basis) {
            Vectors.addScaled(-Vectors.dot(direction, values), direction, values, 0, values.length);
        }
        return values;
    }
}
