package org.certune.emulator.block;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Columns;
import org.certune.numerics.Gram;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/** A {@link BlockModel} with its drivers' paths and its pass over the log. */
record BlockFit(BlockFilter filter, BlockModel model, double[][] paths, BlockFilter.Pass pass) {
    private static final double ADEQUATE = 0.55;

    /** A curve is the most pliable block, so it is held to more. */
    private static final double ADEQUATE_WITH_CURVE = 0.85;

    private static final double NOISELESS = 0.02;

    /** A Gaussian has 3. */
    private static final double MOST_KURTOSIS = 3.6;

    private static final int ITERATIONS = 30;
    private static final double CONVERGED = 0.2;
    private static final double PATIENCE = 15;
    private static final double DIFFERENCE = 1e-6;
    private static final double MOST_DAMPING = 1e4;

    static BlockFit of(BlockFilter filter, BlockModel model) {
        double[][] paths = Tabulate.rows(model.drivers().size(), driver -> filter.path(model, driver));
        return new BlockFit(filter, model, paths, filter.run(model, paths));
    }

    /** Most trials change one path or none, so the others are kept. */
    BlockFit with(BlockModel other) {
        double[][] changed = Tabulate.rows(
                other.drivers().size(),
                driver -> other.hasSamePath(model, driver) ? paths[driver] : filter.path(other, driver));
        return new BlockFit(filter, other, changed, filter.run(other, changed));
    }

    /** The same fit, of a model that differs only in which terms are free. */
    BlockFit freed(BlockModel other) {
        return new BlockFit(filter, other, paths, pass);
    }

    /** Minus the log posterior. */
    double cost() {
        return pass.cost() + model.penalty();
    }

    /** Whether the sensor's noise is most of what the model leaves, and not misfit or load. */
    boolean sensorDominates() {
        return pass.sensorShare() > ADEQUATE;
    }

    /** Whether the errors gather in a few rows or hold no sensor noise at all, as a misfit's do and a load's do not. */
    boolean looksMisfit() {
        double fourth =
                Arrays.stream(pass.errors()).map(error -> Math.pow(error, 4)).sum() / pass.count();
        return pass.sensorShare() < NOISELESS || fourth > MOST_KURTOSIS * Math.pow(pass.variance(), 2);
    }

    /** Whether so little else is left that its blocks can be believed without a rival. */
    boolean adequate() {
        return model.has(ModelBlock.CURVE, 0) ? pass.sensorShare() > ADEQUATE_WITH_CURVE : sensorDominates();
    }

    static BlockFit best(Stream<BlockFit> fits) {
        return fits.min(Comparator.comparingDouble(BlockFit::cost)).orElseThrow();
    }

    /** The most probable values of the smooth terms, by Levenberg and Marquardt's method. */
    BlockFit optimised() {
        return optimised(Double.POSITIVE_INFINITY);
    }

    /** The same, but it gives up when its pace shows that the cost will not fall to {@code target}. */
    BlockFit optimised(double target) {
        BlockFit best = this;
        double damping = 1e-3;
        for (int iteration = 0, idle = 0; iteration < ITERATIONS && idle < 2 && damping < MOST_DAMPING; iteration++) {
            double[][] jacobian = best.jacobian();
            double[][] curvature = best.curvature(jacobian);
            double[] descent = best.descent(jacobian);
            BlockFit trial = best.step(curvature, descent, damping);
            while (!(trial.cost() < best.cost()) && (damping *= 8) < MOST_DAMPING) {
                trial = best.step(curvature, descent, damping);
            }
            double worthwhile = Math.max(CONVERGED, (trial.cost() - target) / PATIENCE);
            idle = trial.cost() < best.cost() - worthwhile ? 0 : idle + 1;
            if (trial.cost() < best.cost()) {
                best = trial;
                damping = Math.max(1e-8, damping / 6);
            }
        }
        return best;
    }

    /** The slope of each error along each free term, {@code [term][row]}. */
    double[][] jacobian() {
        return Arrays.stream(model.free())
                .mapToObj(place -> {
                    double[] moved = model.values().clone();
                    moved[place] += DIFFERENCE;
                    double[] slopes = with(model.with(moved)).pass.errors();
                    Vectors.addScaled(-1, pass.errors(), slopes, 0, slopes.length);
                    Vectors.scale(1 / DIFFERENCE, slopes, 0, slopes.length);
                    return slopes;
                })
                .toArray(double[][]::new);
    }

    /** The upper triangle of Gauss and Newton's Hessian of the cost. */
    private double[][] curvature(double[][] jacobian) {
        int[] free = model.free();
        double variance = pass.variance();
        double[][] curvature = Gram.of(jacobian, pass.errors().length);
        for (int i = 0; i < free.length; i++) {
            Vectors.scale(1 / variance, curvature[i]);
            // Every term gets a broad prior too, which holds one that the log does not feel.
            curvature[i][i] += BlockModel.term(free[i]).precision + 0.1;
        }
        return curvature;
    }

    private double[] descent(double[][] jacobian) {
        int[] free = model.free();
        double variance = pass.variance();
        return IntStream.range(0, free.length)
                .mapToDouble(i -> -Vectors.dot(jacobian[i], pass.errors(), 0, jacobian[i].length) / variance
                        - BlockModel.term(free[i]).precision * model.values()[free[i]])
                .toArray();
    }

    private BlockFit step(double[][] curvature, double[] descent, double damping) {
        int[] free = model.free();
        double[][] damped = Columns.copy(curvature);
        for (int i = 0; i < free.length; i++) {
            BlockTerm term = BlockModel.term(free[i]);
            boolean blocked = model.values()[free[i]] == (descent[i] > 0 ? term.high : term.low);
            damped[i][i] *= blocked ? 1e12 : 1 + damping;
        }
        double[] step = descent.clone();
        return Cholesky.inPlace(damped, free.length)
                .map(factor -> {
                    factor.solve(step);
                    return with(moved(step));
                })
                .orElse(this);
    }

    private BlockModel moved(double[] step) {
        int[] free = model.free();
        double[] values = model.values().clone();
        for (int i = 0; i < free.length; i++) {
            BlockTerm term = BlockModel.term(free[i]);
            values[free[i]] = Math.max(term.low, Math.min(term.high, values[free[i]] + step[i]));
        }
        return model.with(values);
    }

    /**
     * Models from the Laplace approximation to the posterior of the traits' smooth terms. The dynamics are held, since
     * the Gaussian process that replaces them is learnt under the likeliest traits and draws its own errors.
     */
    List<BlockModel> draws(int count, RandomGenerator random) {
        return freed(model.withDynamicsHeld()).laplaceDraws(count, random);
    }

    private List<BlockModel> laplaceDraws(int count, RandomGenerator random) {
        int size = model.free().length;
        return Cholesky.inPlace(curvature(jacobian()), size)
                .map(factor -> Stream.generate(() -> {
                            double[] step = DoubleStream.generate(random::nextGaussian)
                                    .limit(size)
                                    .toArray();
                            factor.backward(step);
                            return moved(step);
                        })
                        .limit(count)
                        .toList())
                .orElse(List.of(model));
    }

    /**
     * The gain in log posterior over a simpler fit. It is divided by the variance that remains where the two differ, if
     * that is above the average: a block that only eases a misfit after each step proves little.
     */
    double evidenceOver(BlockFit simpler) {
        double changed = 0;
        double remaining = 0;
        for (int row = 0; row < pass.errors().length; row++) {
            double change = Math.pow(pass.errors()[row] - simpler.pass.errors()[row], 2);
            changed += change;
            remaining += change * pass.errors()[row] * pass.errors()[row];
        }
        boolean ofNoise = model.has(ModelBlock.NOISE_BY_LEVEL, 0) && !simpler.model.has(ModelBlock.NOISE_BY_LEVEL, 0);
        double dispersion = ofNoise || changed == 0 ? 1 : Math.max(1, remaining / changed / pass.variance());
        return (simpler.cost() - cost()) / dispersion;
    }
}
