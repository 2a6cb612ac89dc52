package org.certune.monitoring;

import java.util.Set;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Workers;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Columns;
import org.certune.numerics.GramSchmidt;
import org.certune.numerics.Vectors;

/**
 * Estimates a change by minimising whitened prediction errors, which feedback does not bias (Ljung, System
 * Identification, chapter 13). It takes Gauss-Newton steps, with each parameter in units of its prior width.
 */
final class ChangeFit {
    private static final int ITERATIONS = 12;
    private static final int HALVINGS = 4;
    private static final double DIFFERENCE = 0.05;

    /** A step that gains less than this in twice the log likelihood is the last. */
    private static final double CONVERGED = 1;

    private static final double LONGEST_STEP = 1.5;
    private static final double FURTHEST = 12;

    /** A dead time has local minima, and a narrow dead band acts unlike a wide one, so these are tried besides. */
    private static final Map<ChangeModel.Effect, List<Double>> STARTS = Map.of(
            ChangeModel.Effect.DELAY,
            List.of(-1.0, 1.0, 2.0, 4.0),
            ChangeModel.Effect.BACKLASH,
            List.of(0.4, 1.0, 2.0));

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

    private final PredictionErrors errors;
    private final ChangeModel model;
    private final Set<Integer> unseen;
    private final Workers workers;

    /** The parameters of the {@code unseen} signals stay at 0, and the evidence says nothing of them. */
    ChangeFit(PredictionErrors errors, Set<Integer> unseen, Workers workers) {
        this.unseen = unseen;
        this.errors = errors;
        this.model = errors.model();
        this.workers = workers;
    }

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
            double[] step = new double[model.size()];
            double[] scaled = point.scaled;
            Arrays.setAll(step, i -> -dot(slopes[i], innovations) - scaled[i]);
            solve(gram(slopes), step);
            double before = cost(noise, point);
            Point next = along(point, step, noise, before);
            double gained = before - cost(noise, next);
            point = next;
            if (!(gained > CONVERGED)) {
                break;
            }
        }
        return point;
    }

    private Point along(Point from, double[] step, List<Whitening> noise, double cost) {
        double share = Math.min(1, LONGEST_STEP / Math.sqrt(dot(step, step)));
        for (int attempt = 0; attempt < HALVINGS && Double.isFinite(dot(step, step)); attempt++, share /= 3) {
            double[] scaled = from.scaled.clone();
            Vectors.addScaled(share, step, scaled, 0, scaled.length);
            Arrays.setAll(scaled, i -> Math.max(-FURTHEST, Math.min(FURTHEST, scaled[i])));
            Point next = at(scaled);
            if (cost(noise, next) < cost) {
                return next;
            }
        }
        return from;
    }

    /** Each start is tried alone, and in place of the same parameter of the best so far. */
    private Point bestStart(Point best) {
        List<Whitening> noise = noise(best);
        List<double[]> starts = IntStream.range(0, model.size()).filter(this::isFree).boxed()
                .flatMap(i -> STARTS.getOrDefault(model.parameters().get(i).effect(), List.of()).stream()
                        .flatMap(value -> Stream.of(new double[model.size()], best.scaled.clone())
                                .map(scaled -> {
                                    scaled[i] = value;
                                    return scaled;
                                })))
                .toList();
        return Collections.min(
                Stream.concat(Stream.of(best), workers.map(starts.size(), i -> at(starts.get(i))).stream())
                        .toList(),
                Comparator.comparingDouble(point -> cost(noise, point)));
    }

    private Evidence evidence(Point best) {
        List<Whitening.Fit> fits = fits(noise(best), best);
        double[][] slopes = slopes(best, fits);
        double[] innovations = whiten(fits, best.errors);
        double[][] information = gram(slopes);
        double[][][] byPlant = errors.byPlant(model.unscaled(best.scaled), 0);
        List<double[]> sampled = IntStream.range(0, byPlant[0].length)
                .mapToObj(plant -> {
                    double[] own = whiten(
                            fits,
                            Stream.of(byPlant).map(output -> output[plant]).toArray(double[][]::new));
                    Vectors.addScaled(-1, innovations, own, 0, own.length);
                    return solve(
                            information,
                            Stream.of(slopes)
                                    .mapToDouble(slope -> dot(slope, own))
                                    .toArray());
                })
                .filter(change -> Double.isFinite(dot(change, change)))
                .toList();
        double trust = 1 / overdispersion(slopes, innovations, information);
        double[] score = new double[model.size()];
        for (int i = 0; i < score.length; i++) {
            Vectors.scale(trust, information[i], 0, score.length);
            score[i] = dot(information[i], best.scaled) + trust * best.scaled[i];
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
                for (int i = 0; i < score.length; i++) {
                    score[i] += Vectors.dot(
                            slopes[i],
                            innovations,
                            first + rows * block / SCORE_BLOCKS,
                            first + rows * (block + 1) / SCORE_BLOCKS);
                }
            }
            found += dot(score, solve(information, score.clone()));
        }
        double expected = IntStream.range(0, slopes.length)
                .mapToDouble(i -> solve(information, information[i].clone())[i])
                .sum();
        return found > expected ? found / expected : 1;
    }

    private List<Whitening> noise(Point point) {
        return IntStream.range(0, point.errors.length)
                .mapToObj(output -> new Whitening(errors.record(), output, point.errors[output]))
                .toList();
    }

    private static List<Whitening.Fit> fits(List<Whitening> noise, Point point) {
        return IntStream.range(0, noise.size())
                .mapToObj(output -> noise.get(output).fit(point.errors[output]))
                .toList();
    }

    /** The outputs one after another. */
    private static double[] whiten(List<Whitening.Fit> fits, double[][] errors) {
        return IntStream.range(0, errors.length)
                .mapToObj(output -> fits.get(output).whiten(errors[output]))
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    /** Minus twice the log posterior, but for a constant. */
    private static double cost(List<Whitening> noise, Point point) {
        double cost = GramSchmidt.squares(whiten(fits(noise, point), point.errors)) + dot(point.scaled, point.scaled);
        return Double.isNaN(cost) ? Double.POSITIVE_INFINITY : cost;
    }

    /** Of the innovations along each parameter. One along which the plant overflows tells nothing. */
    private double[][] slopes(Point point, List<Whitening.Fit> fits) {
        return workers.map(model.size(), i -> {
                    if (!isFree(i)) {
return new double[point.errors.length * point.errors[0].length];
}
double[] scaled = point.scaled.clone(); scaled[i] += DIFFERENCE;
                    double[][] moved = at(scaled).errors;
                    for (int output = 0; output < moved.length; output++) {
                        Vectors.addScaled(-1, point.errors[output], moved[output], 0, moved[output].length);
                    }
                    double[] slopes = whiten(fits, moved);
                    Vectors.scale(1 / DIFFERENCE, slopes, 0, slopes.length);
                    return Double.isFinite(dot(slopes, slopes)) ? slopes : new double[slopes.length];
                })
                .toArray(double[][]::new);
    }

    private static double[][] gram(double[][] columns) {
        return Stream.of(columns)
                .map(left -> Stream.of(columns)
                        .mapToDouble(right -> dot(left, right))
                        .toArray())
                .toArray(double[][]::new);
    }

    /** x ← (information + I)⁻¹·x, where I is the prior's part. */
    static double[] solve(double[][] information, double[] x) {
        double[][] precision = Columns.copy(information);
        IntStream.range(0, x.length).forEach(i -> precision[i][i]++);
        Cholesky.inPlace(precision, x.length).ifPresentOrElse(factor -> factor.solve(x), () -> Arrays.fill(x, 0));
        return x;
    }

    static double dot(double[] left, double[] right) {
        return Vectors.dot(left, right, 0, left.length);
    }
}
