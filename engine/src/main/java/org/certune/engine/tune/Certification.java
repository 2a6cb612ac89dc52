package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.certune.bounds.CertificatePlan;
import org.certune.bounds.PlantShare;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.loop.Goal;
import org.certune.core.loop.Outcomes;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.problem.Cost;
import org.certune.problem.Specification;
import org.certune.sampling.ClosedLoop;
import org.certune.sampling.ScenarioOrder;
import org.certune.validation.Objection;
import org.certune.validation.Refusal;

/**
 * One design on its certifying scenarios.
 *
 * @param delta the confidence given up in all, with the choice among designs
 * @param objections what the emulator's gate holds against this loop
 */
public record Certification(
        double[] point,
        ClosedLoop loop,
        CertificatePlan plan,
        double delta,
        Outcomes outcomes,
        List<Objection> objections) {
    static Certification of(
            LoopSimulator simulator, double[] point, CertificatePlan plan, double delta, Seed seed, Progress progress) {
        ClosedLoop loop = simulator.loop(point, seed);
        progress.advance("certifying", 0, plan.scenarios());
        Outcomes outcomes = simulator.run(
                InterceptedSimulation.counted(loop, done -> progress.advance("certifying", done, plan.scenarios())),
                plan.scenarios());
        return new Certification(
                point, loop, plan, delta, outcomes, simulator.fitted().against(outcomes.movedInputs()));
    }

    /** Of a design that was fixed beforehand, on scenarios of its own. */
    static Certification alone(
            LoopSimulator simulator, double[] point, CertificatePlan plan, Seed root, Progress progress) {
        Seed seed = simulator.certifyingSeed(root, List.of(point), plan.scenarios());
        return of(simulator, point, plan, simulator.job().options().guarantee().delta(), seed, progress);
    }

    /** The certified levels, oriented, if the design is certified. */
    public Optional<double[]> levels() {
        return objections.isEmpty() ? plan.levels(outcomes) : Optional.empty();
    }

    /** The share of plants that keep the promise, if there is one. */
    Optional<PlantShare> plantShare(LoopSimulator simulator) {
        return levels().map(levels -> PlantShare.estimate(
                new Goal(levels, plan.goal().guarantee()),
                outcomes,
                (plants, count) ->
                        simulator.run(simulator.loop(point, loop.seed(), new ScenarioOrder(plants, true)), count)));
    }

    int bad() {
        return plan.goal().countBad(outcomes);
    }

    /** Why there is no certificate, the cause first. */
    public List<Refusal> refusals(Specification specification) {
        List<Refusal> refusals = new ArrayList<>(objections);
        if (bad() > plan.allowedBad()) {
            refusals.add(new Refusal.TooManyBad(bad(), outcomes.count(), plan.allowedBad()));
            refusals.addAll(specification.causesOfBad(outcomes, loop.plant().signals()));
        }
        return refusals;
    }

    /** The 1 − ε quantile of a cost, by which designs are compared. */
    public double quantile(Cost cost) {
        return Quantiles.of(cost.of(outcomes)).at(1 - plan.goal().guarantee().epsilon());
    }

    /** Each objective at the certified levels. A requirement's level is the same for all designs, so its quantile stands in. */
    double[] promisedCosts(Specification specification) {
        double[] levels = levels().orElseThrow();
        for (int m : plan.goal().requirements()) {
            levels[m] = Quantiles.of(outcomes.values()[m])
                    .at(1 - plan.goal().guarantee().epsilon());
        }
        return Tabulate.values(specification.objectives(), cost -> cost.of(m -> levels[m]));
    }
}
