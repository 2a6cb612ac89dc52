package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.bounds.Candidates;
import org.certune.bounds.CertificatePlan;
import org.certune.core.loop.Outcomes;
import org.certune.numerics.Pareto;
import org.certune.numerics.Statistics;
import org.certune.problem.Specification;
import org.certune.sampling.ClosedLoop;

/**
 * Puts a search's candidates and today's tuning to the certificate, and settles on one. They are all fixed before any of
 * their scenarios is drawn and each has its share of δ, so the promise holds whichever of them is chosen, and why.
 *
 * @param certify certifies a trial
 * @param today the trial of today's tuning
 */
record Selection(LoopSimulator simulator, IntFunction<Certification> certify, OptionalInt today) {

    /** Enough to compare today's tuning with a design, which is all that most need. */
    private static final int COMPARED_SCENARIOS = 192;

    ChosenDesign among(List<Integer> candidates, SearchHistory history, boolean reused) {
        int wanted = specification().isTradeOff() ? Candidates.FRONT_POINTS : 1;
        List<Certification> tried = new ArrayList<>();
        for (int i = 0; i < candidates.size() && front(tried).size() < wanted; i++) {
            tried.add(certify.apply(candidates.get(i)));
        }
        List<Certification> front = front(tried);
        Certification any =
                front.isEmpty() ? Collections.min(tried, Comparator.comparingInt(Certification::bad)) : front.get(0);
        Optional<ChosenDesign.Today> start = simulator.job().tunables().start().map(point -> compared(point, any));
        Certification best = front.isEmpty() ? any : recommended(front, start);
        boolean asGood = start.filter(
                        run -> keepsRequirements(run, any.plan()) && (front.isEmpty() || isAsGood(run, best)))
                .isPresent();
        Optional<Certification> kept = today.stream()
                .filter(trial -> asGood)
                .mapToObj(certify)
                .filter(design -> design.levels().isPresent())
                .findFirst();
        Certification design = kept.orElse(best);
        boolean certified = design.levels().isPresent();
        Optional<ChosenDesign.Today> judged = start.map(run -> new ChosenDesign.Today(
                run.point(), run.loop(), run.outcomes(), run.acceptable() || kept.isPresent(), asGood && certified));
        List<Certification> shown = specification().isTradeOff() && certified ? around(design, front) : List.of();
        return new ChosenDesign(design, shown, judged, Optional.of(history), reused);
    }

    /** The certified designs whose promise no other's betters. */
    private List<Certification> front(List<Certification> designs) {
        return Pareto.front(
                designs.stream().filter(design -> design.levels().isPresent()).toList(), this::promised);
    }

    /** The front with this design on it, even if another is slightly better. */
    private List<Certification> around(Certification design, List<Certification> front) {
        return front(Stream.concat(
                        Stream.of(design),
                        front.stream().filter(other -> !Pareto.covers(promised(other), promised(design))))
                .toList());
    }

    private double[] promised(Certification design) {
        return design.promisedCosts(specification());
    }

    /** The best compromise, among the points that give up nothing against today's tuning if there are any. */
    private Certification recommended(List<Certification> front, Optional<ChosenDesign.Today> start) {
        IntPredicate noWorse = place -> start.filter(run -> run.acceptable()
                        && Pareto.covers(costs(front.get(place).outcomes(), run), costs(run.outcomes(), run)))
                .isPresent();
        boolean any = IntStream.range(0, front.size()).anyMatch(noWorse);
        return front.get(
                Pareto.compromise(front.stream().map(this::promised).toList(), place -> !any || noWorse.test(place)));
    }

    private ChosenDesign.Today compared(double[] point, Certification design) {
        CertificatePlan plan = design.plan();
        ClosedLoop loop = simulator.loop(point, design.loop().seed());
        Outcomes outcomes = simulator.run(loop, Math.min(plan.scenarios(), COMPARED_SCENARIOS));
        return new ChosenDesign.Today(
                point, loop, outcomes, plan.tolerates(plan.goal().countBad(outcomes), outcomes.count()), false);
    }

    /** Leaving the log is no fault of a tuning that already runs. */
    private static boolean keepsRequirements(ChosenDesign.Today start, CertificatePlan plan) {
        Outcomes outcomes = start.outcomes();
        return plan.tolerates(
                Statistics.count(outcomes.count(), s -> plan.goal().broken(outcomes, s)), outcomes.count());
    }

    private boolean isAsGood(ChosenDesign.Today start, Certification design) {
        return Candidates.isAsGood(costs(start.outcomes(), start), costs(design.outcomes(), start));
    }

    private double[] costs(Outcomes outcomes, ChosenDesign.Today start) {
        return start.costs(outcomes, simulator.job());
    }

    private Specification specification() {
        return simulator.job().specification();
    }
}
