package org.certune.systems.identify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.numerics.GramSchmidt;
import org.certune.numerics.QrProblem;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.certune.systems.series.Series;

/**
 * Fits one output's polynomials by minimising its one-step prediction errors, e = (D / C)·(A·y − B·u − constant), which
 * neither sensor noise nor feedback biases (Ljung, System Identification, chapters 7 and 10).
 */
final class PredictionErrorFitter {
    private static final double[] ONE = {};

    /** The least noise, in spreads of the output; it ends the search for a higher order on a noise-free log. */
    private static final double QUIETEST = 1e-6;

    /** The prior deviation of a first-order model's weights: nearly flat. It doubles with each order, as they may. */
    private static final double WIDTH = 5;

    /** The gain in log likelihood below which an iteration is the last. */
    private static final double CONVERGED = 0.05;

    /** The loss in log likelihood at a one-sided 95% limit: 1.645² / 2. */
    private static final double ALLOWED_LOSS = 1.35;

    /** Each trial of a slower drift multiplies 1 − pole by this, until the log lasts only a few of its time constants. */
    private static final double SLOWER = 0.75;

    private static final int DRIFT_ITERATIONS = 4;
    private static final int ROWS_PER_PARAMETER = 2;
    private static final int DAMPINGS = 8;
    private static final int SCORE_BLOCKS = 10;

    private final Series series;
    private final int output;
    private final double[][] standardised;

    PredictionErrorFitter(Series series, int output) {
        this.series = series;
        this.output = output;
        standardised = Tabulate.rows(series.signals(), s -> {
            Series.Summary summary = series.summary(s);
            return Tabulate.map(series.filled(s), value -> (value - summary.mean()) / summary.spread());
        });
    }

    /** A signal that is still at the start of a run is taken to have been so before; of one that moves, nothing is known. */
    private LaggedRows rows(Lags... structures) {
        int[] history = new int[series.rows()];
        for (int start = 0; start < history.length; start++) {
            for (int s = 0; series.age(start) == 0 && series.continues(start) && s < standardised.length; s++) {
                boolean known = s != output && standardised[s][start] == standardised[s][start + 1];
                for (Lags lags : structures) {
                    history[start] = Math.max(
                            history[start],
                            known ? 0 : lags.delays().get(s) + lags.counts().get(s) - 1);
                }
            }
        }
        return new LaggedRows(series, standardised, output, start -> history[start]);
    }

    /** The share of the log's transitions that judge a model, once each run has given it a past and a state. */
    double usableShare(Candidate model) {
        return rows(model.lags()).freedom(model.movingAverage().length) / (double) series.samples();
    }

    /** The best weights under a given noise model, which is linear least squares. */
    Candidate regress(Lags lags, double[] movingAverage, double[] drift) {
        return regress(rows(lags), lags, movingAverage, drift);
    }

    private Candidate regress(LaggedRows rows, Lags lags, double[] movingAverage, double[] drift) {
        UnaryOperator<double[]> whiten = rows.whitening(drift, movingAverage);
        QrProblem problem = QrProblem.of(rows.columns(lags).stream().map(whiten).toList(), whiten.apply(rows.target()));
        double ridge = ridge(lags, problem.residual() / Math.max(1, rows.size()));
        return scored(rows, lags, problem.ridged(j -> ridge).solve(), movingAverage, drift);
    }

    /**
     * What {@code richer} gains in log likelihood, on the rows that both can use. Where runs are short those are few, and
     * its own rows may just be quieter than the other's.
     */
    double gain(Candidate simpler, Candidate richer) {
        LaggedRows rows = rows(simpler.lags(), richer.lags());
        double[] variances = Stream.of(simpler, richer)
                .mapToDouble(model -> regress(rows, model.lags(), model.movingAverage(), model.drift())
                        .variance())
                .toArray();
        return rows.freedom(richer.movingAverage().length) * Math.log(variances[0] / variances[1]) / 2
                + rows.startCost(simpler.movingAverage())
                - rows.startCost(richer.movingAverage());
    }

    /** The least sum of squares at each dead time of one signal, up to {@code longest}, under a model's noise. */
    double[] scanDelays(Candidate model, int signal, int longest) {
        int count = model.lags().counts().get(signal);
        Lags others = model.lags().with(signal, 0, 0);
        // Every dead time is judged on the same rows: those whose past is known at the longest.
        LaggedRows rows = rows(model.lags().with(signal, longest, count));
        UnaryOperator<double[]> whiten = rows.whitening(model.drift(), model.movingAverage());
        GramSchmidt fixed = new GramSchmidt();
        rows.columns(others).forEach(column -> fixed.add(whiten.apply(column)));
        double[] target = whiten.apply(rows.target());
        fixed.remove(target);
        List<double[]> lagged = Tabulate.list(longest + count, lag -> whiten.apply(rows.column(signal, lag)));
        lagged.forEach(fixed::remove);
        return Tabulate.values(
                longest + 1,
                delay -> QrProblem.of(
                                Tabulate.list(count, j -> lagged.get(delay + j).clone()), target.clone())
                        .residual());
    }

    /** Levenberg-Marquardt steps in all the polynomials at once. */
    Candidate refine(Candidate start, int iterations) {
        return refine(start, iterations, place -> false);
    }

    /**
     * The model with the slowest drift that the log allows. The likeliest pole of D is biased towards a quick return, by
     * about 4 / rows, and a load's reach grows as 1 / (1 − pole), so its bands would be too narrow.
     */
    Candidate withSlowestDrift(Candidate likeliest) {
        int rows = rows(likeliest.lags()).size();
        int place = likeliest.movingAverage().length;
        Candidate slowest = likeliest;
        while (slowest.drift().length > 0
                && SLOWER * (1 + slowest.drift()[0]) * rows > IdentificationPolicy.FEWEST_CYCLES) {
            double[] drift = {SLOWER * (1 + slowest.drift()[0]) - 1};
            Candidate next =
                    refine(regress(slowest.lags(), slowest.movingAverage(), drift), DRIFT_ITERATIONS, j -> j == place);
            if (!(rows * Math.log(next.variance() / likeliest.variance()) / 2 < ALLOWED_LOSS)) {
                break;
            }
            slowest = next;
        }
        return slowest;
    }

    /** The parameters that are {@code held} go by their places in the {@link #jacobian}. */
    private Candidate refine(Candidate start, int iterations, IntPredicate held) {
        LaggedRows rows = rows(start.lags());
        Candidate best = start;
        double damping = 1e-6;
        for (int iteration = 0; iteration < iterations && Double.isFinite(best.variance()); iteration++) {
            Candidate from = best;
            List<double[]> slopes = jacobian(rows, from);
            IntStream.range(0, slopes.size()).filter(held).forEach(j -> Arrays.fill(slopes.get(j), 0));
            QrProblem linearised = QrProblem.of(slopes, errors(rows, from));
            double ridge = ridge(from.lags(), from.variance());
            for (int attempt = 0; attempt < DAMPINGS && !(best.variance() < from.variance()); attempt++) {
                double share = damping;
                Candidate next = moved(
                        rows,
                        from,
                        linearised
                                .ridged(j -> ridge
                                        + share
                                                * Math.sqrt(Vectors.squares(
                                                        linearised.columns()[j])))
                                .solve());
                best = next.variance() < from.variance() ? next : from;
                damping *= next.variance() < from.variance() ? 0.2 : 8;
            }
            if (rows.size() * Math.log(from.variance() / best.variance()) / 2 < CONVERGED) {
                break;
            }
        }
        return best;
    }

    private static double ridge(Lags lags, double variance) {
        return Math.max(QUIETEST, Math.sqrt(variance)) / Math.scalb(WIDTH, lags.order() - 1);
    }

    private Candidate moved(LaggedRows rows, Candidate from, double[] step) {
        int drift = from.movingAverage().length;
        int weights = drift + from.drift().length;
        return scored(
                rows,
                from.lags(),
                plus(from.weights(), step, weights),
                LagPolynomials.stabilised(plus(from.movingAverage(), step, 0)),
                LagPolynomials.stabilised(plus(from.drift(), step, drift)));
    }

    private static double[] plus(double[] values, double[] step, int first) {
        return Tabulate.values(values.length, i -> values[i] + step[first + i]);
    }

    private Candidate scored(LaggedRows rows, Lags lags, double[] weights, double[] movingAverage, double[] drift) {
        Candidate model = new Candidate(lags, weights, movingAverage, drift, Double.POSITIVE_INFINITY);
        int freedom = rows.freedom(movingAverage.length);
        double variance = Vectors.squares(errors(rows, model)) / freedom + QUIETEST * QUIETEST;
        return freedom < ROWS_PER_PARAMETER * model.parameters() || Double.isNaN(variance)
                ? model
                : new Candidate(lags, weights, movingAverage, drift, variance);
    }

    private static double[] errors(LaggedRows rows, Candidate model) {
        return rows.whitening(model.drift(), model.movingAverage())
                .apply(rows.equationErrors(model.lags(), model.weights()));
    }

    /** Minus the slopes of the errors along C, D and the weights, in that order. */
    private static List<double[]> jacobian(LaggedRows rows, Candidate model) {
        UnaryOperator<double[]> overC = rows.whitening(ONE, model.movingAverage());
        UnaryOperator<double[]> whiten = rows.whitening(model.drift(), model.movingAverage());
        double[] equation = rows.equationErrors(model.lags(), model.weights());
        double[] errors = whiten.apply(equation.clone());
        Vectors.scale(-1, equation);
        List<double[]> columns = new ArrayList<>();
        IntStream.rangeClosed(1, model.movingAverage().length)
                .forEach(lag -> columns.add(overC.apply(rows.delayed(errors, lag))));
        IntStream.rangeClosed(1, model.drift().length)
                .forEach(lag -> columns.add(overC.apply(rows.delayed(equation, lag))));
        rows.columns(model.lags()).forEach(column -> columns.add(whiten.apply(column)));
        return columns;
    }

    /** In the log's units, with the uncertainty of the weights once the noise model's is allowed for. */
    ArmaxModel finish(Candidate model) {
        Lags lags = model.lags();
        LaggedRows rows = rows(lags);
        List<double[]> jacobian = jacobian(rows, model);
        double[] errors = errors(rows, model);
        int freedom = rows.freedom(model.movingAverage().length) - model.parameters();
        double variance = freedom > 0 ? Vectors.squares(errors) / freedom + QUIETEST * QUIETEST : 1;
        double[][] triangle = QrProblem.of(jacobian, errors.clone())
                .ridged(j -> ridge(lags, variance))
                .columns();
        int first = jacobian.size() - lags.size();
        double deviation = Math.sqrt(variance
                * Math.max(1, scoreVariance(jacobian.subList(first, jacobian.size()), errors) / variance));
        double spread = series.summary(output).spread();
        double[] units = DoubleStream.concat(
                        DoubleStream.of(spread),
                        lags.regressors().stream()
                                .mapToDouble(
                                        r -> spread / series.summary(r.signal()).spread()))
                .toArray();
        return new ArmaxModel(
                lags,
                series.means(),
                Tabulate.values(units.length, j -> model.weights()[j] * units[j]),
                Tabulate.rows(
                        units.length,
                        j -> Tabulate.values(j + 1, i -> triangle[first + j][first + i] / (deviation * units[j]))),
                model.movingAverage(),
                model.drift(),
                spread * Math.sqrt(variance),
                rows.size());
    }

    /**
     * How much blocks of the log disagree on the weights: the mean variance of the score along orthonormal directions.
     * It is the errors' variance where the model is right, and more where the plant is not linear (the sandwich estimate).
     */
    private static double scoreVariance(List<double[]> directions, double[] errors) {
        double sum = 0;
        for (double[] direction : directions) {
            for (int block = 0; block < SCORE_BLOCKS; block++) {
                int from = errors.length * block / SCORE_BLOCKS;
                sum += Math.pow(Vectors.dot(direction, errors, from, errors.length * (block + 1) / SCORE_BLOCKS), 2);
            }
        }
        return sum * SCORE_BLOCKS / (SCORE_BLOCKS - 1) / directions.size();
    }
}
