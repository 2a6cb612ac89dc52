package org.certune.emulator.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Workers;
import org.certune.emulator.gp.Trend;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.numerics.Columns;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Significance;
import org.certune.systems.identify.IdentificationPolicy;
import org.certune.systems.series.Series;

/**
 * Rivals to the model with the most evidence. The likelihood of one-step errors serves well where some model is right. On
 * a real plant none is, and it spends the kernel on detail that spoils a free run. So rivals are fitted to errors further
 * ahead, and with a long memory of the inputs or a {@link HiddenState}, for the states that are not measured.
 *
 * @param free whether the structure may change
 */
record Alternatives(
        StateFitter fitter,
        List<RadialKernel> kernels,
        Workers workers,
        StateModel linear,
        StateModel curved,
        boolean free) {
    private static final int LONG_TAPS = 5;

    /** The correlation time, in steps, from which a state upstream outlasts the few taps that the search gives an input. */
    private static final int SLOW = 9;

    private static final int FEWEST_READINGS = 60;

    /** Less agreement than this, however sure, is a trace of misfit, or of feedback that the input's own moves swamp. */
    private static final double FAINT = 0.2;

    List<CandidateModel> fit() {
        Series series = fitter.series();
        int time = correlationTime();
        int spacing = spacing(time);
        StateFitter ahead = ahead(time);
        boolean open = !underFeedback();
        Function<StateModel, StateFitter> far = model -> open ? fitter.ofFreeRuns(model) : ahead;
        // An integrator that stayed in range was steered. A kernel would hold its free runs to the path that was
        // steered.
        boolean steered = open && LoosePoles.integrates(linear, fitter);
        boolean reshaped = free && !steered;
        List<Supplier<List<Fit>>> rivals = new ArrayList<>();
        var hidden = new HiddenStateSearch(far.apply(linear), kernels.subList(0, 1));
        // A vessel's own parameters are fitted to the whole log, so left-out blocks cannot show that they are too many.
        if (reshaped && open && time >= SLOW && time < series.rows() / IdentificationPolicy.FEWEST_SWINGS) {
            rivals.add(() -> hidden.upstream(time / 4.0, signal -> linear.delay(signal) / 2));
        }
        if (reshaped) {
            rivals.add(() -> FoldedCurve.find(fitter, linear.structure(), workers).map(hidden::from).stream()
                    .toList());
        }
        rivals.add(() -> List.of(new Fit(fitter, linear)));
        for (StateModel model :
                Stream.of(steered ? linear : curved, linear).distinct().toList()) {
            rivals.add(() -> List.of(refitted(far.apply(model), model)));
        }
        for (int order = 1; reshaped && time >= SLOW && order <= 2; order++) {
            Structure structure = longMemory(order, spacing);
            rivals.add(() -> List.of(withKernel(structure, far)));
        }
        List<CandidateModel> candidates = new ArrayList<>();
        workers.map(rivals.size(), i -> candidates(rivals.get(i).get().stream(), ahead))
                .forEach(candidates::addAll);
        var exact = new ExactFitter(fitter.baseline(), curved.structure(), Trend.LINEAR, KnownScales.NONE);
        if (exact.suits(series)) {
            candidates.add(exact.fit(series, kernels, workers));
        }
        return candidates;
    }

    /** The linear model, and its like of each order up to 2 among {@code byOrder}, fitted further ahead. */
    List<CandidateModel> fitLinear(List<StateModel> byOrder) {
        StateFitter ahead = ahead(correlationTime());
        boolean open = !underFeedback();
        Stream<StateModel> lower = byOrder.stream()
                .filter(model -> model.structure().order()
                        < Math.min(3, linear.structure().order()));
        Stream<Fit> far = Stream.concat(lower, Stream.of(linear))
                .map(model -> refitted(open ? fitter.ofFreeRuns(model) : ahead, model));
        return candidates(Stream.concat(Stream.of(new Fit(fitter, linear)), far), ahead);
    }

    private List<CandidateModel> candidates(Stream<Fit> fits, StateFitter ahead) {
        return fits.flatMap(fit -> candidate(fit, ahead).stream()).toList();
    }

    private static Fit refitted(StateFitter by, StateModel model) {
        return new Fit(by, model).refitted(StateFitter.ROUNDS).reweighted();
    }

    private static int spacing(int correlationTime) {
        return (int) Math.max(1, Math.round(correlationTime / 6.0));
    }

    /** A fitter of errors several steps ahead. */
    private StateFitter ahead(int correlationTime) {
        Series series = fitter.series();
        int stride = Math.min(
                Math.max(4, spacing(correlationTime)),
                Math.min(series.rows() / FEWEST_READINGS, series.longestRun() / 12));
        return fitter.everyNth(Math.max(1, stride), curved.noise().sensorSd());
    }

    /** A fit that diverged is no rival, nor is one that lets a stable plant run away. Free runs say nothing of the noise, which errors several steps ahead then give. */
    private Optional<CandidateModel> candidate(Fit fit, StateFitter ahead) {
        StateFitter by = fit.fitter();
        StateModel model = fit.model();
        return Double.isFinite(model.cost())
                        && !LoosePoles.runsAway(new Fit(fitter.through(by.hidden()), model), new Fit(fitter, linear))
                ? Optional.of(by.candidate(model, by.runsFree() ? noiseOf(fit, ahead) : model.noise()))
                : Optional.empty();
    }

    /** Errors several steps ahead miss fast misfit, which a controller would feel as noise on the reading. */
    private Noise noiseOf(Fit fit, StateFitter ahead) {
        Optional<HiddenState> hidden = fit.fitter().hidden();
        Noise slow = new NoiseFitter(ahead.through(hidden)).noiseOf(fit.model());
        return new NoiseFitter(fitter.through(hidden))
                .withEnoughSensorNoise(fit.model().withNoise(slow));
    }

    /** The size of the errors sets how much curvature they can show, so the search is repeated with those that it left. */
    private Fit withKernel(Structure structure, Function<StateModel, StateFitter> far) {
        StateModel start = fitter.fit(fitter.blank(structure), StateFitter.ROUGH_ROUNDS);
        StateFitter by = far.apply(start);
        StateModel first = new KernelSearch(by, kernels.subList(0, 1), by.fit(start, StateFitter.ROUNDS)).search();
        if (!by.runsFree()) {
            return new Fit(by, first);
        }
        StateFitter runs = far.apply(first);
        var search = new KernelSearch(runs, kernels, runs.fit(start, StateFitter.ROUNDS));
        return new Fit(
                runs,
                first.basis().size() > 0
                        ? search.resume(runs.fit(first, StateFitter.TOUCH_UP_ROUNDS))
                        : search.search());
    }

    private Structure longMemory(int order, int spacing) {
        return fitter.mapInputs(
                linear.structure().withOrder(order),
                taps -> new Taps(taps.signal(), taps.delay() / 2, LONG_TAPS, spacing, false));
    }

    /**
     * Whether an input's second difference goes with or against the surprise in the reading of its own row. Feedback biases a fit to free
     * runs towards the inverse of the controller, which would also predict the left-out rows well.
     */
    private boolean underFeedback() {
        Series series = fitter.series();
        double[] surprises = fitter.problem(curved.structure()).filter(curved).innovations();
        return IntStream.range(0, fitter.baseline().signals().inputs().size()).anyMatch(input -> {
            double[] values = series.filled(fitter.baseline().signals().ofInput(input));
            double agreement = 0;
            double count = 0;
            for (int row = 2; row < values.length; row++) {
                double sign = Math.signum(surprises[row - 1] * (values[row] - 2 * values[row - 1] + values[row - 2]));
                agreement += sign;
                count += sign * sign;
            }
            return Math.abs(agreement) > Math.max(Significance.STANDARD_ERRORS * Math.sqrt(count), FAINT * count);
        });
    }

    /** The lag at which the output's autocorrelation falls to 1/e, or the longest that the log can fix. */
    private int correlationTime() {
        Series series = fitter.series();
        double[] values = series.filled(fitter.output());
        double variance = Math.pow(Columns.spread(values, 1), 2);
        IntToDoubleFunction correlation = lag -> 1
                - IntStream.range(0, values.length)
                        .filter(row -> series.age(row) >= lag)
                        .mapToDouble(row -> Math.pow(values[row] - values[row - lag], 2) / (2 * variance))
                        .average()
                        .orElse(1);
        int longest = values.length / IdentificationPolicy.FEWEST_SWINGS;
        return IntStream.range(1, longest)
                .filter(lag -> correlation.applyAsDouble(lag) < 1 / Math.E)
                .findFirst()
                .orElse(longest);
    }
}
