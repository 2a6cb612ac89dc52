package org.certune.engine.plan;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.engine.emulator.EmulatorTables;
import org.certune.engine.result.Provenance;
import org.certune.engine.tune.Certification;
import org.certune.engine.tune.LoopResult;
import org.certune.inputdesign.plan.PlannedTest;
import org.certune.inputdesign.plan.TestSheet;
import org.certune.problem.Cost;
import org.certune.problem.LoopJob;
import org.certune.results.ResultTable;
import org.certune.validation.Objection;
import org.certune.validation.Refusal;

/**
 * What {@code plan} found, in the log's units.
 *
 * @param worthRunning false where there is a certificate already, and the test would improve it by less than 5% and
 *     bring the log no nearer to what the scenario needs
 * @param replacesLog whether the test is to be used without the old log
 * @param controller for a closed-loop test, the settings that it assumes, if any are known to hold the plant
 * @param outlook the certificate now, and after the test where that can be foreseen
 * @param byLength what a shorter or a repeated test would give, if the whole one gives a certificate. A length
 *     that leaves out a range which the scenario needs is left out
 */
public record PlanResult(
        @JsonUnwrapped TestSheet test,
        boolean worthRunning,
        boolean replacesLog,
        Map<String, Object> controller,
        List<Prospect> outlook,
        List<LevelAfter> byLength,
        Optional<String> timeUnit,
        Provenance provenance,
        @JsonIgnore EmulatorTables.Names names,
        @JsonIgnore ResultTable input,
        @JsonIgnore ResultTable expected) {
    /** About what the search's own scatter can show. */
    private static final double WORTHWHILE = 0.05;

    private static final List<Double> OTHER_LENGTHS = List.of(0.25, 0.5, 2.0);

    /** The promise for what the study minimises, after so long a test. */
    public record LevelAfter(double duration, double level) {}

    static List<LevelAfter> byLength(PlannedTest test, List<Prospect> outlook) {
        Prospect last = outlook.get(outlook.size() - 1);
        if (outlook.size() == 1 || last.cost.filter(cost -> cost != 0).isEmpty()) {
            return List.of();
        }
        double cost = last.cost.orElseThrow();
        return OTHER_LENGTHS.stream()
                .filter(share -> test.forecast().orElseThrow().covers().test(share))
                .map(share -> new LevelAfter(
                        share * last.duration,
                        last.level()
                                / cost
                                * test.forecast().orElseThrow().costAfter(share, outlook.get(0).cost, cost)))
                .toList();
    }

    /** Whether the objection would stand as long as the old log is used. */
    public static boolean outdatesLog(Objection objection) {
        return objection instanceof Objection.PlantChanged
                || objection instanceof Objection.FailsValidation
                || (objection instanceof Objection.WrongAnswer wrong
                        && wrong.cause() == Objection.WrongAnswer.Cause.LEVEL)
                || (objection instanceof Objection.Unexplained left
                        && left.pattern() == Objection.Unexplained.Pattern.LEVEL);
    }

    /**
     * What {@code tune} gives after so much of the test.
     *
     * @param levels the promise; empty without a certificate
     * @param cost the 1 − ε quantile of what the study minimises, which is named {@code costName}
     */
    public record Prospect(
            double duration,
            boolean certified,
            Map<String, Double> levels,
            Map<String, Object> parameters,
            List<Refusal> refusals,
            String costName,
            Optional<Double> cost) {
        static Prospect of(double duration, LoopJob job, Certification design) {
            Cost cost = job.specification().objectives().get(0);
            var certificate = LoopResult.Certificate.of(design, job.specification());
            return new Prospect(
                    duration,
                    certificate.isPresent(),
                    certificate.map(LoopResult.Certificate::promised).orElse(Map.of()),
                    job.tunables().parameters(design.point()),
                    design.refusals(job.specification()),
                    cost.name(),
                    certificate.map(given -> design.quantile(cost)).filter(Double::isFinite));
        }

        /** The promise for what the study minimises; NaN without a certificate. */
        public double level() {
            return levels.getOrDefault(costName, cost.orElse(Double.NaN));
        }

        boolean improvesOn(Prospect before) {
            return before.cost.stream()
                    .allMatch(was -> cost.filter(now -> now < was - WORTHWHILE * Math.abs(was))
                            .isPresent());
        }
    }
}
