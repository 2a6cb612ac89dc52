package org.certune.emulator.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.certune.core.Workers;
import org.certune.emulator.gp.Trend;
import org.certune.emulator.model.Baseline;
import org.certune.emulator.model.Structure;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;

/**
 * Proposes models of one output.
 *
 * @param fixed the structure, if the study gives it
 * @param kernels those allowed, the default first
 */
public record OutputLearner(
        Series series,
        Baseline baseline,
        int output,
        Optional<Structure> fixed,
        List<RadialKernel> kernels,
        Workers workers) {

    private static final double CLEARLY = EvidencePolicy.DEFAULT.clearly();

    /** The factor by which a kernel must raise the gain somewhere, for that to be put in question. */
    private static final double STEEP = 3;

    /** The lead in log likelihood that the first of two kernels can owe to its longer search. */
    private static final double UNDECIDED = 2 * EvidencePolicy.DEFAULT.choice();

    /** The exact process alone, as the study asks for it. */
    public CandidateSet exact(Trend trend, KnownScales known) {
        Structure structure =
                fixed.orElseGet(() -> StateModel.best(linearModels().byOrder()).structure());
        var fitter = new ExactFitter(baseline, structure, trend, known);
        return CandidateSet.only(fitter.fit(series, known.complete() ? kernels.subList(0, 1) : kernels, workers));
    }

    public CandidateSet candidates() {
        Linear found = linearModels();
        StateFitter fitter = found.fitter();
        List<StateModel> linear = found.byOrder();
        var range = new DeadTimeRange(fitter);
        var delays = fixed.isPresent()
                ? new DeadTimeRange.Found(linear.get(0), List.of())
                : range.of(StateModel.best(linear));
        StateModel bestLinear = new NoiseFitter(fitter).preferringSensorNoise(delays.likeliest());
        StateModel first = new KernelSearch(fitter, kernels, bestLinear).search();
        boolean clearly = first.score() < bestLinear.score() - CLEARLY;
        StateModel curved = clearly && fixed.isEmpty() ? restructure(fitter, first, linear) : first;
        // A curved plant's range is that of its own model, and the slower search is made only where a linear one's is
        // wide.
        List<StateModel> ties =
                clearly && !delays.latest().isEmpty() ? range.of(curved).latest() : delays.latest();
        var alternatives = new Alternatives(
                fitter,
                kernels,
                workers,
                bestLinear,
                curved,
                fixed.isEmpty() && baseline.prior().isEmpty());
        return new CandidateSet(
                preferred(fitter, bestLinear, curved),
                Tabulate.list(ties, tie -> fitter.candidate(new NoiseFitter(fitter).withMedianLoad(tie))),
                fitter.candidate(bestLinear),
                clearly,
                alternatives::fit,
                () -> alternatives.fitLinear(linear));
    }

    /**
     * Curvature blurs the dead time that a linear search sees, and can pass for a higher order. So the low orders get a
     * kernel too, and the taps are searched again with the kernel in place.
     */
    private StateModel restructure(StateFitter fitter, StateModel first, List<StateModel> linear) {
        List<StateModel> others = linear.stream()
                .filter(model -> model.structure().order() <= 2
                        && model.structure().order() != first.structure().order())
                .toList();
        List<StateModel> curved = new ArrayList<>(List.of(first));
        curved.addAll(workers.map(others.size(), i -> withKernel(fitter, others.get(i), first)));
        StateModel best = StateModel.best(curved);
        TapSearch taps = new TapSearch(fitter, workers, TapSearch.MANY_SPARE);
        StateModel climbed = taps.raiseOrder(
                taps.climb(best, false), StateModel.best(linear).structure().order());
        if (!(climbed.score() < best.score() - CLEARLY)) {
            return climbed;
        }
        StateModel nearest = linear.stream()
                .filter(model ->
                        model.structure().order() <= climbed.structure().order())
                .reduce((lower, higher) -> higher)
                .orElseThrow();
        StateModel trend = fitter.fit(nearest.movedTo(climbed.structure()), StateFitter.ROUNDS);
        return new KernelSearch(fitter, kernels, trend).resume(climbed);
    }

    /** A lower order may need a kernel of its own. A higher one has lost without a kernel, and must win with the first's. */
    private StateModel withKernel(StateFitter fitter, StateModel other, StateModel first) {
        var search = new KernelSearch(fitter, kernels, other);
        if (other.structure().order() < first.structure().order()) {
            return search.search(first.score());
        }
        StateModel trial = search.like(first);
        return trial.score() < first.score() ? search.resume(trial) : trial;
    }

    /** Curvature along the output may be along its distance from the {@link StaticLine} instead. */
    private CandidateModel preferred(StateFitter fitter, StateModel linear, StateModel curved) {
        if (baseline.prior().isEmpty()
                && LoosePoles.settles(linear, fitter)
                && fitter.leastLeak(curved) < fitter.leastLeak(linear) / STEEP) {
            StaticLine line = StaticLine.of(linear);
            StateFitter sheared = fitter.about(line);
            StateModel rival = new KernelSearch(sheared, kernels, line.shear(linear)).search();
            if (rival.score() < curved.score() + UNDECIDED) {
                return sheared.candidate(new NoiseFitter(sheared).withMedianLoad(rival));
            }
        }
        return fitter.candidate(new NoiseFitter(fitter).withMedianLoad(curved));
    }

    private record Linear(StateFitter fitter, List<StateModel> byOrder) {}

    private Linear linearModels() {
        StateFitter fitter = StateFitter.of(series, baseline, output);
        if (fixed.isPresent()) {
            return new Linear(fitter, List.of(fitter.fit(fitter.blank(fixed.get()), 2 * StateFitter.ROUNDS)));
        }
        FirstOrderSearch first = FirstOrderSearch.of(fitter, workers);
        return new Linear(first.fitter(), new StructureSearch(first.fitter(), workers).byOrder(first.model()));
    }
}
