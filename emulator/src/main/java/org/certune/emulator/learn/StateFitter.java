package org.certune.emulator.learn;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.emulator.gp.InducingBasis;
import org.certune.emulator.learn.NormalEquations.Solution;
import org.certune.emulator.model.Baseline;
import org.certune.emulator.model.Coordinates;
import org.certune.emulator.model.Filtered;
import org.certune.emulator.model.LoggedRegressors;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.OutputFit;
import org.certune.emulator.model.OutputModel;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.emulator.model.Transition;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Columns;
import org.certune.numerics.Vectors;
import org.certune.systems.series.Series;

/**
 * Fits one output's weights and noise for a given structure and kernel, by Gauss-Newton steps on the prediction error
 * of an extended Kalman filter.
 *
 * @param stride how many rows apart the readings in use are, or {@link #FREE_RUN}
 * @param sensor the bounds on the sensor's noise
 * @param hidden what the inputs pass through first
 * @param line what the output's level is measured from, if not its mean
 */
record StateFitter(
        Series series,
        Baseline baseline,
        int output,
        int stride,
        Interval sensor,
        Optional<HiddenState> hidden,
        Optional<StaticLine> line) {
    /** The least sensor noise, as a share of the output's spread; it keeps noise-free logs well conditioned. */
    private static final double NOISE_FLOOR = 2e-4;

    private static final double CONVERGED = EvidencePolicy.DEFAULT.converged();
    private static final int HALVINGS = 4;

    /** Enough for a fit to converge from a fair start. */
    static final int ROUNDS = 8;

    /** Enough to come near that, to show which start is the best, and to follow a small change. */
    static final int ROUGH_ROUNDS = 4;

    static final int TRIAL_ROUNDS = 3;
    static final int TOUCH_UP_ROUNDS = 2;

    /**
     * The share of a model's free-run errors that is taken as noise; a richer model might remove the rest. Held-out blocks
     * of two rigs' logs were predicted best from 0.02 to 0.16.
     */
    private static final double UNEXPLAINABLE = 0.1;

    private static final int FREE_RUN = 0;

    static StateFitter of(Series series, Baseline baseline, int output) {
        Series.Summary summary = series.summary(output);
        double floor = Math.max(NOISE_FLOOR * summary.spread(), summary.sensor().roundingSd());
        return new StateFitter(
                series,
                baseline,
                output,
                1,
                new Interval(floor, floor + summary.spread()),
                Optional.empty(),
                Optional.empty());
    }

    /** The same fitter on other rows. */
    StateFitter on(Series rows) {
        return new StateFitter(
                rows.thinned(output, Math.max(1, stride)), baseline, output, stride, sensor, hidden, line);
    }

    /** A fitter of errors {@code steps} ahead. Those cannot show the sensor's noise, which must be given. */
    StateFitter everyNth(int steps, double sensorSd) {
        return new StateFitter(series, baseline, output, steps, new Interval(sensorSd, sensorSd), hidden, line)
                .on(series);
    }

    /**
     * A fitter of free-run errors, whose filter never corrects the state. It takes them as independent, with a variance
     * that is the sum of this model's autocovariances, times {@link #UNEXPLAINABLE}.
     */
    StateFitter ofFreeRuns(StateModel model) {
        double[] errors = freeRunErrors(model, summary().spread());
        errors = freeRunErrors(model, Math.max(NOISE_FLOOR * summary().spread(), Columns.spread(errors, 0)));
        double total = Vectors.dot(errors, errors);
        double sum = total;
        for (int lag = 1; lag < errors.length / 10 && sum > 0; lag++) {
            sum = Vectors.dot(errors, Arrays.copyOfRange(errors, lag, errors.length));
            total += 2 * Math.max(0, sum);
        }
        double deviation = Math.sqrt(UNEXPLAINABLE * total / errors.length);
        double bounded = deviation < summary().spread()
                ? Math.max(NOISE_FLOOR * summary().spread(), deviation)
                : summary().spread();
        return ofFreeRuns(bounded);
    }

    /** The same fitter of free runs, which takes all of their errors as noise. */
    StateFitter cautious() {
        return ofFreeRuns(sensor.low() / Math.sqrt(UNEXPLAINABLE));
    }

    private StateFitter ofFreeRuns(double errorSd) {
        return new StateFitter(series, baseline, output, FREE_RUN, new Interval(errorSd, errorSd), hidden, line);
    }

    /** Each run's first readings go to find its state, the more of them the noisier, and their errors count for less. */
    private double[] freeRunErrors(StateModel model, double sensorSd) {
        Filtered pass =
                ofFreeRuns(sensorSd).problem(model.structure()).filter(model.withNoise(new Noise(sensorSd, 0, 0, 1)));
        double[] errors = pass.innovations();
        Arrays.setAll(errors, row -> errors[row] * sensorSd / Math.sqrt(pass.variances()[row]));
        return errors;
    }

    boolean runsFree() {
        return stride == FREE_RUN;
    }

    StateFitter through(Optional<HiddenState> state) {
        return new StateFitter(series, baseline, output, stride, sensor, state, line);
    }

    StateFitter about(StaticLine statics) {
        return new StateFitter(series, baseline, output, stride, sensor, hidden, Optional.of(statics));
    }

    boolean isOutput(int signal) {
        return signal < baseline.signals().outputs().size();
    }

    /** With other taps for each input and disturbance. */
    Structure mapInputs(Structure structure, UnaryOperator<Taps> change) {
        return structure.map(taps -> isOutput(taps.signal()) ? taps : change.apply(taps));
    }

    Series.Summary summary() {
        return series.summary(output);
    }

    /** A start that knows nothing: the baseline alone, with the output's steps taken as noise. */
    StateModel blank(Structure structure) {
        double step = Math.max(summary().step(), sensor.low());
        Noise noise = new Noise(sensor.clamp(step / 5), step / 2, step / 50, 20);
        var prior = new WeightPrior(StateModel.trendWidth(structure) * summary().spread(), step, Map.of(), 0);
        double[] weights = new double[1 + structure.size()];
        return new StateModel(
                structure, InducingBasis.none(structure.size()), prior, noise, weights, Double.POSITIVE_INFINITY);
    }

    /** The series and the coordinates for the models of one structure. */
    Problem problem(Structure structure) {
        Coordinates plain = Coordinates.differences(structure, series);
        Coordinates differences =
                line.map(statics -> statics.shear(plain, structure)).orElse(plain);
        int outputs = baseline.signals().outputs().size();
        Structure stored = hidden.map(state -> state.expand(structure, outputs)).orElse(structure);
        return new Problem(
                baseline,
                stored,
                hidden.map(state -> state.isVessel()
                                ? state.vessels(structure, series, outputs)
                                : state.expand(differences, structure, outputs))
                        .orElse(differences),
                runsFree()
                        ? LoggedRegressors.ofFreeRun(series, output, baseline.regressors(stored))
                        : new LoggedRegressors(series, output, baseline.regressors(stored)));
    }

    /** A structure as it is stored, with its regressors read from the series. */
    record Problem(Baseline baseline, Structure structure, Coordinates coordinates, LoggedRegressors logged) {
        Filtered filter(StateModel model) {
            var transition = new Transition(
                    baseline,
                    structure,
                    true,
                    coordinates,
                    new HeldRows(model.basis(), coordinates.size()).function(model.weights()));
            return Filtered.of(
                    logged,
                    transition,
                    model.noise(),
                    logged.series().summary(logged.output()).step());
        }

        Regression linearise(StateModel model, Filtered pass) {
            return new Regression(logged, pass, model.basis(), model.weights());
        }

        NormalEquations equations(StateModel model) {
            return linearise(model, filter(model)).equations(model.noise());
        }
    }

    /** One undamped Gauss-Newton step, with the cost that its linearisation predicts. */
    StateModel screen(StateModel start) {
        Solution solution = problem(start.structure()).equations(start).solve(start.prior());
        return start.withWeights(solution.weights(), solution.cost());
    }

    /** Fits weights and noise in turn, for at most {@code rounds}. */
    StateModel fit(StateModel start, int rounds) {
        return runsFree()
                ? fitWeights(start.withNoise(new Noise(sensor.low(), 0, 0, 1)), rounds)
                : iterate(start, rounds, true);
    }

    /** Fits the weights alone. */
    StateModel fitWeights(StateModel start, int rounds) {
        return iterate(start, rounds, false);
    }

    private record Iterate(StateModel model, Filtered pass) {}

    private StateModel iterate(StateModel start, int rounds, boolean learnNoise) {
        Problem problem = problem(start.structure());
        StateModel best = start.withNoise(start.noise());
        Iterate at = new Iterate(best, problem.filter(best));
        for (int round = 0, idle = 0; round < rounds && idle < 2; round++) {
            StateModel model = at.model();
            Regression regression = problem.linearise(model, at.pass());
            at = step(
                    problem,
                    learnNoise
                            ? noiseSearch().improve(model, regression, NoiseSearch.levels(model.structure()))
                            : model,
                    regression);
            double cost = at.model().cost();
            // A round that loses may be the way out of a poor start; one that changes nothing is the end.
            idle = Math.abs(model.cost() - cost) < CONVERGED ? 2 : cost < best.cost() ? 0 : idle + 1;
            best = cost < best.cost() ? at.model() : best;
        }
        return best;
    }

    /** Moves towards the linearised optimum, as far as the real filter improves. */
    private static Iterate step(Problem problem, StateModel model, Regression regression) {
        NormalEquations equations = regression.equations(model.noise());
        Solution solution = equations.solve(model.prior());
        double before =
                equations.startCost() + model.prior().penalty(model.weights(), model.affine()) + solution.kernelCost();
        for (int halving = 0; halving < HALVINGS; halving++) {
            double[] weights = model.weights().clone();
            for (int i = 0; i < weights.length; i++) {
                weights[i] += Math.scalb(solution.weights()[i] - weights[i], -halving);
            }
            Iterate there = costed(problem, model, weights, solution);
            if (there.model().cost() < before + CONVERGED) {
                return there;
            }
        }
        return costed(problem, model, model.weights(), solution);
    }

    private static Iterate costed(Problem problem, StateModel model, double[] weights, Solution solution) {
        Filtered pass = problem.filter(model.withWeights(weights, 0));
        double cost =
                pass.cost(problem.logged()) + model.prior().penalty(weights, model.affine()) + solution.kernelCost();
        return new Iterate(model.withWeights(weights, cost), pass);
    }

    NoiseSearch noiseSearch() {
        return new NoiseSearch(sensor, summary().spread(), series.rows());
    }

    /** The factor of the precision of the weights; empty for a model that overflows. */
    Optional<Cholesky> precision(StateModel model) {
        return Cholesky.inPlace(
                problem(model.structure()).equations(model).precision(model.prior()), model.weights().length);
    }

    CandidateModel candidate(StateModel model) {
        return candidate(model, model.noise());
    }

    CandidateModel candidate(StateModel model, Noise noise) {
        return new CandidateModel(finish(model, noise), part -> {
            StateFitter other = on(part);
            return other.finish(other.fitWeights(model, model.basis().size() > 0 ? 6 : 3 * ROUNDS), noise);
        });
    }

    /** The least share of a lasting offset in the output that a step takes away, along the log. The gain is inverse to it. */
    double leastLeak(StateModel model) {
        return Arrays.stream(problem(model.structure()).filter(model).slopes())
                .mapToDouble(slopes -> 1 - Arrays.stream(slopes).sum())
                .min()
                .orElseThrow();
    }

    /** The fitted model with the Laplace approximation to its weights' posterior. */
    private OutputModel finish(StateModel model, Noise noise) {
        Problem problem = problem(model.structure());
        NormalEquations equations = problem.equations(model);
        InputException.require(
                Double.isFinite(equations.solve(model.prior()).cost()),
                "",
                "no finite model of '" + baseline.signals().outputs().get(output)
                        + "' could be fitted; check the log for wild values, and any prior plant model");
        var process = model.basis()
                .posterior(
                        model.basis().size() > 0 ? model.prior().curved() : 0,
                        model.weights(),
                        equations.precision(model.prior()));
        return OutputModel.of(new OutputFit(
                problem.structure(),
                true,
                problem.coordinates(),
                noise,
                summary().step(),
                null,
                process));
    }
}
