package org.certune.systems.identify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/**
 * Finds a linear model of one output: its order, each input's dead time, and which other outputs act on it. Each order
 * is started from an ARX fit, which is right under process noise, and from a Steiglitz-McBride fit, which is right
 * under sensor noise and finds lightly damped modes. Orders are compared by penalised likelihood.
 */
public final class Identification {
    public static final int HIGHEST_ORDER = 20;
    private static final int FITTED_ROWS = 30_000;

    /** The search ends after this many orders that gain nothing; a mode needs two. */
    private static final int PATIENCE = 3;

    /** Iterations that show which start is the best, and that finish it. */
    private static final int TRIAL_ITERATIONS = 4;

    private static final int ITERATIONS = 30;
    private static final int PREFILTERINGS = 5;
    private static final double LEAST_USABLE = 0.5;

    /** The poles of the prefilters under which dead times are first looked for. */
    private static final double[] PREFILTER_POLES = {0, 0.8, 0.97};

    private static final double[] ONE = {};

    /** A noise model starts with a weak, slow drift: a zero just short of its pole. */
    private static final double[] DRIFT_POLE = {-0.95};

    private static final double[] DRIFT_ZERO = {-0.9};

    private final Series series;
    private final int output;
    private final int outputs;
    private final PredictionErrorFitter fitter;

    private Identification(Series series, int output, int outputs) {
        this.series = series;
        this.output = output;
        this.outputs = outputs;
        fitter = new PredictionErrorFitter(series, output);
    }

    /**
     * The best model of one output.
     *
     * @param outputs how many of the series' signals, the first ones, are outputs
     * @param order if it is not to be chosen
     */
    public static ArmaxModel of(Series series, int output, int outputs, OptionalInt order) {
        Candidate best = new Identification(series.mostActive(IdentificationPolicy.SEARCHED_ROWS), output, outputs)
                .search(order);
        PredictionErrorFitter whole = new PredictionErrorFitter(series.mostActive(FITTED_ROWS), output);
        Candidate fitted = series.rows() <= IdentificationPolicy.SEARCHED_ROWS
                ? best
                : whole.refine(whole.regress(best.lags(), best.movingAverage(), best.drift()), TRIAL_ITERATIONS);
        return whole.finish(whole.withSlowestDrift(fitted));
    }

    private Candidate search(OptionalInt fixed) {
        List<Integer> none = Collections.nCopies(series.signals(), 0);
        Candidate model = fitter.regress(ofOrder(new Lags(output, none, none), 1, true), ONE, ONE);
        Candidate best = model;
        for (int order = 1;
                order <= fixed.orElse(Math.min(HIGHEST_ORDER, best.lags().order() + PATIENCE));
                order++) {
            model = raise(model, order);
            best = fixed.isPresent() || isBetter(model, best) ? model : best;
        }
        return best;
    }

    private boolean isBetter(Candidate richer, Candidate simpler) {
        return !isNarrow(richer) && fitter.gain(simpler, richer) > price(richer) - price(simpler);
    }

    /** A model that only the few long runs of a log can judge knows the plant only where they went. */
    private boolean isNarrow(Candidate model) {
        return fitter.usableShare(model) < LEAST_USABLE;
    }

    /** Lags may have passed for dead time at the lower order, so shorter dead times are tried again. */
    private Candidate raise(Candidate lower, int order) {
        Lags same = ofOrder(lower.lags(), order, false);
        List<Lags> structures = new ArrayList<>(List.of(same, shortened(same, 2), shortened(same, Integer.MAX_VALUE)));
        for (int i = 0; i < PREFILTER_POLES.length && order <= 2; i++) {
            double[] prefilter = ONE;
            while (prefilter.length < order) {
                prefilter = LagPolynomials.product(prefilter, new double[] {-PREFILTER_POLES[i]});
            }
            structures.add(likeliestDelays(fitter.regress(same, prefilter, ONE)));
        }
        Candidate warm =
                fitter.regress(same, Arrays.copyOf(lower.movingAverage(), order + 1), Arrays.copyOf(lower.drift(), 1));
        Candidate model = finished(
                Stream.concat(Stream.of(warm), structures.stream().distinct().flatMap(this::starts)));
        return climb(withCouplings(model));
    }

    /** An input has one more tap than the order, for a dead time that is not a whole number of steps. */
    private Lags ofOrder(Lags lags, int order, boolean coupled) {
        IntPredicate feedsBack = s -> s == output || coupled || lags.counts().get(s) > 0;
        return new Lags(
                output,
                lags.delays(),
                Tabulate.list(series.signals(), s -> s >= outputs ? order + 1 : feedsBack.test(s) ? order : 0));
    }

    private Lags shortened(Lags lags, int divisor) {
        return new Lags(
                output, lags.delays().stream().map(delay -> delay / divisor).toList(), lags.counts());
    }

    private Stream<Candidate> starts(Lags lags) {
        Candidate arx = fitter.regress(lags, ONE, ONE);
        Candidate outputError = arx;
        for (int i = 0; i < PREFILTERINGS; i++) {
            outputError = fitter.regress(lags, LagPolynomials.stabilised(lags.denominator(outputError.weights())), ONE);
        }
        return Stream.of(
                arx,
                fitter.regress(lags, Arrays.copyOf(DRIFT_ZERO, lags.order() + 1), DRIFT_POLE),
                fitter.regress(lags, LagPolynomials.product(outputError.movingAverage(), DRIFT_ZERO), DRIFT_POLE));
    }

    /** Keeps each other output only if it earns its price. */
    private Candidate withCouplings(Candidate start) {
        Candidate model = start;
        for (int other = 0; other < outputs; other++) {
            if (other != output) {
                Lags present = model.lags();
                Lags lags = present.with(other, 0, present.counts().get(other) > 0 ? 0 : present.order());
                model = best(Stream.of(model, fitter.refine(movedTo(lags, model), TRIAL_ITERATIONS)));
            }
        }
        return model;
    }

    private Candidate climb(Candidate start) {
        Set<Lags> tried = new HashSet<>(Set.of(start.lags()));
        Candidate model = start;
        while (true) {
            Candidate from = model;
            model = finished(Stream.concat(
                    Stream.of(from),
                    Stream.of(likeliestDelays(from)).filter(tried::add).map(lags -> movedTo(lags, from))));
            if (model.lags().equals(from.lags())) {
                return model;
            }
        }
    }

    /** Moves each dead time in turn to its best value under the model's noise, among all that the log could show. */
    private Lags likeliestDelays(Candidate start) {
        int longest =
                Math.min(IdentificationPolicy.LONGEST_DELAY, Math.min(series.rows() / 6, series.longestRun() / 3));
        Lags lags = start.lags();
        for (int signal = outputs; signal < series.signals(); signal++) {
            double[] squares = fitter.scanDelays(
                    new Candidate(lags, start.weights(), start.movingAverage(), start.drift(), 0), signal, longest);
            int delay = Statistics.argMin(
                    longest + 1, steps -> cost(squares[steps]) + (steps > 0 ? IdentificationPolicy.CHOICE_PRICE : 0));
            lags = lags.with(signal, delay, lags.counts().get(signal));
        }
        return lags;
    }

    private Candidate movedTo(Lags lags, Candidate model) {
        return fitter.regress(lags, model.movingAverage(), model.drift());
    }

    private Candidate finished(Stream<Candidate> starts) {
        return fitter.refine(best(starts.map(start -> fitter.refine(start, TRIAL_ITERATIONS))), ITERATIONS);
    }

    /** The first of equals. */
    private Candidate best(Stream<Candidate> models) {
        return Collections.min(
                models.toList(),
                Comparator.comparing(this::isNarrow)
                        .thenComparingDouble(model -> cost(model.variance()) + price(model)));
    }

    private static double price(Candidate model) {
        List<Integer> delays = model.lags().delays();
        return IdentificationPolicy.PARAMETER_PRICE * model.parameters()
                + IdentificationPolicy.CHOICE_PRICE * (delays.size() - Collections.frequency(delays, 0));
    }

    /** Minus the log likelihood, but for a constant. */
    private double cost(double variance) {
        return series.rows() * Math.log(variance) / 2;
    }
}
