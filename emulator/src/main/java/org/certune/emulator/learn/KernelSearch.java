package org.certune.emulator.learn;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.emulator.gp.InducingBasis;
import org.certune.emulator.model.Filtered;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.numerics.Centres;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Columns;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Tabulate;

/**
 * Adds curvature to a linear model: chooses the kernel, the coordinates that it acts along, their length scales and its
 * amplitude, by the evidence. Some curvature along each input stays unless the log rules it out, which a log with only
 * two input levels cannot.
 */
final class KernelSearch {
    private static final EvidencePolicy POLICY = EvidencePolicy.DEFAULT;
    private static final double IGNORED = Centres.IGNORED;

    // Length scales, in spreads of their coordinate.
    private static final double TYPICAL = 4;
    private static final double SHORTEST = 0.25;
    private static final double LONGEST = 32;

    private static final int INDUCING_POINTS = 64;
    private static final int ROUNDS = 4;

    private final StateFitter fitter;
    private final StateFitter.Problem problem;
    private final List<RadialKernel> kernels;
    private final StateModel linear;
    private final Structure structure;
    private final double[] spreads;
    private final boolean[] inputLevel;
    private final double expectedAmplitude;
    private final Map<Integer, WeightPrior.Anchor> anchors = new HashMap<>();

    /** A kernel with length scales in spreads, its features along a pass, and the model that it leads to in one step. */
    private record Shape(RadialKernel kernel, double[] lengths, double[][] features, StateModel model) {}

    /** For a fitted linear model. The first of {@code kernels} is the default. */
    KernelSearch(StateFitter fitter, List<RadialKernel> kernels, StateModel linear) {
        this.fitter = fitter;
        this.kernels = kernels;
        this.linear = linear;
        structure = linear.structure();
        problem = fitter.problem(structure);
        spreads = Tabulate.values(problem.filter(linear).points(), row -> Math.max(1e-6, Columns.spread(row, 1)));
        inputLevel = new boolean[structure.size()];
        double effect = 1e-3 * linear.noise().sensorSd();
        for (Taps taps : structure.used()) {
            if (!fitter.isOutput(taps.signal())) {
                int level = structure.firstOf(taps.signal());
                inputLevel[level] = true;
                double throughLine =
                        fitter.line().map(line -> line.gains()[taps.signal()]).orElse(0.0)
                                * linear.weights()[1 + structure.own()];
                effect = Math.hypot(effect, linear.weights()[1 + level] - throughLine);
            }
        }
        expectedAmplitude = effect / 2;
        if (fitter.baseline().prior().isEmpty()) {
            fitter.precision(linear).map(Cholesky::inverse).ifPresent(this::anchor);
        }
    }

    /**
     * The trend is all that remains far from the data, and the kernel can cancel any trend within them. So where the
     * kernel acts along the output's own past, the trend is held near the linear fit, or it could turn unstable.
     */
    private void anchor(double[][] covariance) {
        int level = 1 + structure.own();
        for (int i = level; i < level + structure.order(); i++) {
            double weight = linear.weights()[i];
            anchors.put(
                    i,
                    new WeightPrior.Anchor(
                            weight, Math.hypot(Math.sqrt(covariance[i][i]), i == level ? weight / 2 : 0)));
        }
    }

    /** The curved model that grows from the linear one. */
    StateModel search() {
        return search(Double.POSITIVE_INFINITY);
    }

    /** The same, given up after a round that leaves it clearly less than half way to the score that it has to beat. */
    StateModel search(double toBeat) {
        double[] lengths = Tabulate.values(structure.size(), d -> inputLevel[d] ? TYPICAL : IGNORED);
        StateModel best = search(kernels.get(0), lengths, start(), toBeat);
        return best.cost() < linear.cost() + POLICY.clearly() ? best : linear;
    }

    /** The model with gentle curvature along each signal's level, whatever the evidence. */
    StateModel gentle() {
        double[] lengths = Tabulate.filled(structure.size(), IGNORED);
        structure.used().forEach(taps -> lengths[structure.firstOf(taps.signal())] = TYPICAL);
        return fit(evaluate(kernels.get(0), lengths, start(), problem.filter(linear))
                .model());
    }

    private StateModel start() {
        var prior = new WeightPrior(linear.prior().linear(), expectedAmplitude, Map.of(), 0);
        return new StateModel(
                structure, linear.basis(), prior, linear.noise(), linear.weights(), Double.POSITIVE_INFINITY);
    }

    /** Goes on from a curved model of the same structure. */
    StateModel resume(StateModel curved) {
        return search(curved.basis().kernel(), lengths(curved), curved, Double.POSITIVE_INFINITY);
    }

    /** The linear model with the kernel and the noise of a model of another structure, and no search. */
    StateModel like(StateModel other) {
        StateModel moved = other.movedTo(structure);
        return fit(evaluate(moved.basis().kernel(), lengths(moved), moved, problem.filter(linear))
                .model());
    }

    private double[] lengths(StateModel curved) {
        return Tabulate.values(structure.size(), d -> {
            double scale = curved.basis().lengthScale(d);
            return scale >= IGNORED ? IGNORED : scale / spreads[d];
        });
    }

    /** Sweeps and fits in turn, for as long as a sweep finds more curvature. */
    private StateModel search(RadialKernel kernel, double[] lengths, StateModel start, double toBeat) {
        Shape shape = new Shape(kernel, lengths, new double[0][], start);
        StateModel best = start;
        for (int round = 0; round < ROUNDS; round++) {
            Filtered pass = problem.filter(best);
            Shape unchanged = evaluate(shape.kernel(), shape.lengths(), best, pass);
            shape = sweep(unchanged, pass);
            StateModel fitted = fit(shape.model());
            boolean gained = fitted.cost() < Math.min(best.cost(), linear.cost()) - POLICY.coordinate();
            best = fitted.cost() < best.cost() ? fitted : best;
            if (!gained
                    || best.score() - toBeat > linear.score() - best.score() + POLICY.clearly()
                    || (round > 0 && !(shape.model().cost() < unchanged.model().cost() - POLICY.coordinate()))) {
                break;
            }
        }
        return best;
    }

    /** The step into a new basis is not damped. If it overshoots, the fit starts again from the linear weights. */
    private StateModel fit(StateModel stepped) {
        StateModel fitted = fitter.fit(stepped, 4);
        if (fitted.cost() < linear.cost() + POLICY.clearly()) {
            return fitted;
        }
        double[] padded = Arrays.copyOf(linear.weights(), stepped.weights().length);
        return StateModel.best(List.of(fitted, fitter.fit(stepped.withWeights(padded, 0), 6)));
    }

    private Shape sweep(Shape start, Filtered pass) {
        Shape best = start;
        for (int d : worthTrying(start, pass)) {
            best = improveLength(best, d, pass);
        }
        for (RadialKernel kernel : kernels) {
            if (kernel != start.kernel() && best.model().cost() < linear.cost() - POLICY.coordinate()) {
                Shape trial = evaluate(kernel, best.lengths(), best.model(), pass);
                best = trial.model().cost() < best.model().cost() - POLICY.coordinate() ? trial : best;
            }
        }
        return best;
    }

    /** Takes the first change that gains, and then goes on for as long as changes gain clearly. */
    private Shape improveLength(Shape start, int coordinate, Filtered pass) {
        for (double length : neighbours(coordinate, start.lengths()[coordinate])) {
            double[] lengths = start.lengths().clone();
            lengths[coordinate] = length;
            Shape trial = evaluate(start.kernel(), lengths, start.model(), pass);
            double gain = start.model().cost() - trial.model().cost();
            if (gain > POLICY.coordinate() / 2) {
                return gain > POLICY.clearly() ? improveLength(trial, coordinate, pass) : trial;
            }
        }
        return start;
    }

    /** The coordinates that the kernel acts along, and those of the others that pass a {@link CurvatureScreen}. */
    private int[] worthTrying(Shape shape, Filtered pass) {
        int[] active = Tabulate.indices(structure.size(), d -> shape.lengths()[d] < IGNORED);
        int[] ignored = Arrays.stream(kernelCoordinates())
                .filter(d -> shape.lengths()[d] >= IGNORED)
                .toArray();
        int[] promising =
                new CurvatureScreen(problem.logged(), pass, shape.model(), shape.features()).promising(ignored, active);
        return IntStream.concat(Arrays.stream(active), Arrays.stream(promising))
                .sorted()
                .toArray();
    }

    /** Each signal's level and first difference; curvature along later differences only ever fits noise. */
    private int[] kernelCoordinates() {
        return structure.taps().stream()
                .flatMapToInt(taps ->
                        IntStream.range(0, Math.min(2, taps.count())).map(i -> structure.firstOf(taps.signal()) + i))
                .toArray();
    }

    private double[] neighbours(int coordinate, double length) {
        if (length >= IGNORED) {
            return new double[] {TYPICAL / 2, 2 * TYPICAL};
        }
        return DoubleStream.of(length / 2, 2 * length, IGNORED)
                .filter(other -> other >= SHORTEST
                        && (inputLevel[coordinate] ? other <= 2 * TYPICAL : other <= LONGEST || other >= IGNORED))
                .toArray();
    }

    private Shape evaluate(RadialKernel kernel, double[] lengths, StateModel from, Filtered pass) {
        double[] lengthScales =
                Tabulate.values(lengths.length, d -> lengths[d] >= IGNORED ? IGNORED : lengths[d] * spreads[d]);
        InducingBasis basis = InducingBasis.covering(kernel, lengthScales, pass.points(), INDUCING_POINTS);
        double[] start = Arrays.copyOf(linear.weights(), linear.affine() + basis.size());
        double[][] features = new HeldRows(basis, lengths.length).features(pass.points());
        NormalEquations equations =
                new Regression(problem.logged(), pass, pass.points(), features, start).equations(from.noise());
        WeightPrior prior = improve(from.prior(), lengths, equations);
        NormalEquations.Solution solution = equations.solve(prior);
        return new Shape(
                kernel,
                lengths,
                features,
                new StateModel(structure, basis, prior, from.noise(), solution.weights(), solution.cost()));
    }

    /** With a prior plant model the linear weights are its errors, so how small they are is learnt as well. */
    private WeightPrior improve(WeightPrior start, double[] lengths, NormalEquations equations) {
        Map<Integer, WeightPrior.Anchor> held = new HashMap<>(anchors);
        held.keySet().removeIf(weight -> lengths[weight - 1] >= IGNORED);
        DoubleFunction<WeightPrior> curved =
                amplitude -> new WeightPrior(start.linear(), amplitude, held, hyperCost(lengths, amplitude));
        WeightPrior prior = improve(start.curved(), 1e-9, curved, equations);
        return fitter.baseline().prior().isEmpty()
                ? prior
                : improve(start.linear(), 1e-6, prior::withLinear, equations);
    }

    private WeightPrior improve(
            double start, double least, DoubleFunction<WeightPrior> prior, NormalEquations equations) {
        double spread = fitter.summary().spread();
        DoubleUnaryOperator cost = scale -> equations.solve(prior.apply(scale)).marginalCost();
        var from = new ScaleSearch.Point(start, cost.applyAsDouble(start));
        return prior.apply(
                ScaleSearch.improve(from, least * spread, 100 * spread, cost).scale());
    }

    /** Minus the log prior of the kernel's scales. An amplitude far above the expected one is a choice, with its price. */
    private double hyperCost(double[] lengths, double amplitude) {
        double excess = Math.log(amplitude / expectedAmplitude);
        double cost = Math.min(
                Math.pow(excess / (excess < 0 ? 1.2 : 0.5), 2) / 2,
                excess < 0 ? Double.MAX_VALUE : POLICY.choice() + Math.pow(excess / 3, 2) / 2);
        for (int d = 0; d < lengths.length; d++) {
            if (lengths[d] < IGNORED) {
                cost += Math.pow(Math.log(lengths[d] / TYPICAL), 2) / 2 + (inputLevel[d] ? 0 : POLICY.coordinate());
            }
        }
        return cost;
    }
}
