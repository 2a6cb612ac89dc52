package org.certune.monitoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Workers;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Columns;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;

/**
 * Estimates a change by minimising whitened prediction errors, which feedback does not bias (Ljung, System
 * Identification, chapter 13). It takes Gauss-Newton steps, with each parameter in units of its prior width.
 *
 * @param unseen the signals whose parameters stay at 0, and of which the evidence says nothing
 */
record ChangeFit(PredictionErrors errors, ChangeModel model, Set<Integer> unseen, Workers workers) {
    private static final int ITERATIONS = 12;

    private static final double DIFFERENCE = 0.05;

    /** A step that gains less than this in twice the log likelihood is the last. */
    private static final double CONVERGED = 1;

    private static final double LONGEST_STEP = 1.5;
    private static final List<Double> STEP_SHARES = List.of(1.0, 0.4, 0.1);
    private static final double FURTHEST = 12;

    /** A dead time has local minima, and a narrow dead band acts unlike a wide one, so these are tried besides. */
    private static final Map<ChangeModel.Effect, List<Double>> STARTS = Map.of(
            ChangeModel.Effect.DELAY,
            List.of(-1.0, 1.0, 2.0, 4.0),
            ChangeModel.Effect.BACKLASH,
            List.of(0.4, 1.0, 2.0));

    private static final Set<ChangeModel.Effect> LAGS = Set.of(ChangeModel.Effect.LAG, ChangeModel.Effect.ADDED_LAG);

    private static final int SCORE_BLOCKS = 12;

    /**
     * What a record says of a change, in units of the prior widths. Its log likelihood is scoreᵀx − ½·xᵀ·information·x.
     *
     * @param best the likeliest change
     * @param sampled for each of the emulator's own sampled plants, the change from their mean that imitates it best
     */
    record Evidence(double[] best, double[] score, double[][] information, List<double[]> sampled) {
        static Evidence none(int parameters) {
            return new Evidence(
                    new double[parameters], new double[parameters], new double[parameters][parameters], List.of());
        }
    }

    private record Point(double[] scaled, double[][] errors) {}

    Evidence run() {
        Point best = descend(at(new double[model.size()]));
        Point other = bestStart(best);
        return evidence(other.equals(best) ? best : descend(other));
    }

    private boolean isFree(int parameter) {
        return !unseen.contains(model.parameters().get(parameter).signal());
    }

    private Point at(double[] scaled) {
        return new Point(scaled, errors.mean(model.unscaled(scaled)));
    }

    private Point descend(Point start) {
        Point point = start;
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            List<Whitening> noise = noise(point);
            List<Whitening.Fit> fits = fits(noise, point);
            double[][] slopes = slopes(point, fits);
            double[] innovations = whiten(fits, point.errors);
            double enough = cost(noise, point) - CONVERGED;
            Point next = bestOf(
                    point, noise, steps(point, slopes, innovations, any -> true).toList());
            if (!(cost(noise, next) < enough)) {
                Point from = point;
                next = bestOf(
                        next,
                        noise,
                        parts().flatMap(part -> steps(from, slopes, innovations, part))
                                .toList());
            }
            point = next;
            if (!(cost(noise, next) < enough)) {
                break;
            }
        }
        return point;
    }

    /**
     * The cost has corners along times and dead bands, at which a step of all parameters can fail however far off a gain
     * is. These are the parameters to move then: the smooth ones together, and each other alone.
     */
    private Stream<IntPredicate> parts() {
        IntPredicate smooth = i -> model.parameters().get(i).effect().isSmooth();
        return Stream.concat(
                Stream.of(smooth),
                IntStream.range(0, model.size()).filter(smooth.negate()).mapToObj(one -> i -> i == one));
    }

    /** Points along the Gauss-Newton step of some parameters; none where it promises too little. */
    private Stream<double[]> steps(Point from, double[][] slopes, double[] innovations, IntPredicate moving) {
        int[] moved = Tabulate.indices(model.size(), moving);
        double[] pull = Tabulate.values(moved, i -> -Vectors.dot(slopes[i], innovations) - from.scaled[i]);
        double[] step = solve(gram(Tabulate.rows(moved.length, i -> slopes[moved[i]])), pull.clone());
        double longest = Math.min(1, LONGEST_STEP / Math.sqrt(Vectors.dot(step, step)));
        return STEP_SHARES.stream()
                .filter(any -> Vectors.dot(pull, step) > CONVERGED)
                .map(share -> {
                    double[] scaled = from.scaled.clone();
                    for (int i = 0; i < moved.length; i++) {
                        scaled[moved[i]] =
                                Math.max(-FURTHEST, Math.min(FURTHEST, scaled[moved[i]] + share * longest * step[i]));
                    }
                    return scaled;
                });
    }

    /** Each start is tried alone, and in place of the same parameter of the best so far. */
    private Point bestStart(Point best) {
        List<double[]> starts = new ArrayList<>();
        // An added lag can take the place of the plant's own, which then shrinks: the same plant, wrongly told.
        double[] sameLags = best.scaled.clone();
        for (int i = 0; i < model.size(); i++) {
            ChangeModel.Effect effect = model.parameters().get(i).effect();
            sameLags[i] = LAGS.contains(effect) ? 0 : sameLags[i];
            for (double value : isFree(i) ? STARTS.getOrDefault(effect, List.of()) : List.<Double>of()) {
                starts.addAll(List.of(with(new double[model.size()], i, value), with(best.scaled, i, value)));
            }
        }
        starts.add(sameLags);
        return bestOf(best, noise(best), starts);
    }

    private static double[] with(double[] scaled, int parameter, double value) {
        return Tabulate.values(scaled.length, i -> i == parameter ? value : scaled[i]);
    }

    /** The likeliest of some other points, by a few plants, if all the plants find it better than the best so far. */
    private Point bestOf(Point best, List<Whitening> noise, List<double[]> others) {
        if (others.isEmpty()) {
            return best;
        }
        List<double[][]> shifts = shifts(best, others);
        double[] costs = Tabulate.values(
                others.size(), i -> cost(noise, new Point(others.get(i), plus(shifts.get(i), 1, best.errors))));
        int likeliest = Statistics.argMin(costs.length, i -> costs[i]);
        double least = cost(noise, best);
        Point other = costs[likeliest] < least ? at(others.get(likeliest)) : best;
        return costs[likeliest] < least && cost(noise, other) < least ? other : best;
    }

    /** How the errors move from a point to each of some others. */
    private List<double[][]> shifts(Point from, List<double[]> others) {
        PredictionErrors few = errors.ofFewPlants();
        double[][] here = few.mean(model.unscaled(from.scaled));
        return workers.map(others.size(), i -> plus(few.mean(model.unscaled(others.get(i))), -1, here));
    }

    /** sum ← sum + factor·term. */
    private static double[][] plus(double[][] sum, double factor, double[][] term) {
        for (int output = 0; output < sum.length; output++) {
            Vectors.addScaled(factor, term[output], sum[output]);
        }
        return sum;
    }

    private Evidence evidence(Point best) {
        List<Whitening.Fit> fits = fits(noise(best), best);
        double[][] slopes = slopes(best, fits);
        double[] innovations = whiten(fits, best.errors);
        double[][] information = gram(slopes);
        double[][][] byPlant = errors.byPlant(model.unscaled(best.scaled), 0);
        List<double[]> sampled = IntStream.range(0, byPlant[0].length)
                .mapToObj(plant -> {
                    double[] own = whiten(fits, Tabulate.rows(byPlant, output -> output[plant]));
                    Vectors.addScaled(-1, innovations, own);
                    return solve(information, Tabulate.values(slopes, slope -> Vectors.dot(slope, own)));
                })
                .filter(change -> Double.isFinite(Vectors.dot(change, change)))
                .toList();
        double trust = 1 / overdispersion(slopes, innovations, information);
        double[] score = new double[model.size()];
        for (int i = 0; i < score.length; i++) {
            Vectors.scale(trust, information[i]);
            score[i] = Vectors.dot(information[i], best.scaled) + trust * best.scaled[i];
        }
        return new Evidence(best.scaled, score, information, sampled);
    }

    /** How much more parts of the record disagree on the change than its noise explains: the sandwich estimate, as one factor. */
    private double overdispersion(double[][] slopes, double[] innovations, double[][] information) {
        int rows = errors.record().rows();
        double found = 0;
        for (int block = 0; block < SCORE_BLOCKS; block++) {
            double[] score = new double[slopes.length];
            for (int first = 0; first < innovations.length; first += rows) {
                int from = first + rows * block / SCORE_BLOCKS;
                int to = first + rows * (block + 1) / SCORE_BLOCKS;
                Arrays.setAll(score, i -> score[i] + Vectors.dot(slopes[i], innovations, from, to));
            }
            found += Vectors.dot(score, solve(information, score.clone()));
        }
        double expected = Statistics.sum(slopes.length, i -> solve(information, information[i].clone())[i]);
        return found > expected ? found / expected : 1;
    }

    private List<Whitening> noise(Point point) {
        return Tabulate.list(
                point.errors.length, output -> new Whitening(errors.record(), output, point.errors[output]));
    }

    private static List<Whitening.Fit> fits(List<Whitening> noise, Point point) {
        return Tabulate.list(noise.size(), output -> noise.get(output).fit(point.errors[output]));
    }

    /** The outputs one after another. */
    private static double[] whiten(List<Whitening.Fit> fits, double[][] errors) {
        return Tabulate.joined(
                Tabulate.list(errors.length, output -> fits.get(output).whiten(errors[output])), white -> white);
    }

    /** Minus twice the log posterior, but for a constant. */
    private static double cost(List<Whitening> noise, Point point) {
        double cost =
                Vectors.squares(whiten(fits(noise, point), point.errors)) + Vectors.dot(point.scaled, point.scaled);
        return Double.isNaN(cost) ? Double.POSITIVE_INFINITY : cost;
    }

    /** Of the innovations along each parameter. One along which the plant overflows tells nothing. */
    private double[][] slopes(Point point, List<Whitening.Fit> fits) {
        int[] free = Tabulate.indices(model.size(), this::isFree);
        List<double[][]> shifts = shifts(
                point,
                Tabulate.list(free.length, i -> with(point.scaled, free[i], point.scaled[free[i]] + DIFFERENCE)));
        double[][] slopes = new double[model.size()][point.errors.length * point.errors[0].length];
        for (int i = 0; i < free.length; i++) {
            double[] slope = whiten(fits, shifts.get(i));
            Vectors.scale(1 / DIFFERENCE, slope);
            slopes[free[i]] = Double.isFinite(Vectors.dot(slope, slope)) ? slope : slopes[free[i]];
        }
        return slopes;
    }

    private static double[][] gram(double[][] columns) {
        return Tabulate.rows(columns, left -> Tabulate.values(columns, right -> Vectors.dot(left, right)));
    }

    /** x ← (information + I)⁻¹·x, where I is the prior's part. */
    static double[] solve(double[][] information, double[] x) {
        double[][] precision = Columns.copy(information);
        IntStream.range(0, x.length).forEach(i -> precision[i][i]++);
        Cholesky.inPlace(precision, x.length).ifPresentOrElse(factor -> factor.solve(x), () -> Arrays.fill(x, 0));
        return x;
    }
}
