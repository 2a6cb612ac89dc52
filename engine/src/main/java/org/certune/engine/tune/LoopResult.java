package org.certune.engine.tune;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.certune.bounds.PlantShare;
import org.certune.core.Words;
import org.certune.core.loop.Guarantee;
import org.certune.core.loop.Outcomes;
import org.certune.engine.result.Provenance;
import org.certune.numerics.Quantiles;
import org.certune.problem.Cost;
import org.certune.problem.LoopJob;
import org.certune.problem.MeasureSpec;
import org.certune.problem.Specification;
import org.certune.results.FiniteOnly;
import org.certune.sampling.Case;
import org.certune.validation.Refusal;

/**
 * The fields of {@code result.json} for {@code tune} and {@code certify}.
 *
 * @param parameters the design, by path; without a certificate, the nearest miss
 * @param measures over the certifying scenarios; none where the emulator was refused
 * @param front the certified points of a trade-off, which hold together at the certificate's δ
 * @param recommended the point of the front, from 1, that the other fields describe
 * @param plantShare how many of the plants that the log allows keep the certificate's promise
 * @param reasons why there is no certificate, in words; {@code refusals} are the same as values
 * @param largerIsBetter the measures whose requirement and promise are from below
 * @param start today's tuning on the same scenarios
 * @param steps how many controller steps ended in each status
 */
public record LoopResult(
        boolean certified,
        Map<String, Object> parameters,
        Map<String, Spread> measures,
        Optional<Certificate> certificate,
        Optional<PlantShare> plantShare,
        Optional<List<FrontPoint>> front,
        Optional<Integer> recommended,
        Optional<Limitations> limitedBy,
        List<String> reasons,
        List<Refusal> refusals,
        Map<String, Double> requirements,
        List<String> largerIsBetter,
        Optional<String> minimize,
        Optional<Start> start,
        int evaluations,
        Map<String, Long> steps,
        Basis basis,
        Provenance provenance,
        @JsonIgnore LoopEvidence evidence) {
    /**
     * Nine in ten scenarios are no worse than {@code p90}. A statistic is absent where a scenario with no value would set
     * it, and infinite for a margin with no limit.
     */
    public record Spread(
            @FiniteOnly Optional<Double> median,
            @FiniteOnly Optional<Double> p90,
            @FiniteOnly Optional<Double> worst) {
        static Spread of(double[] values, DoubleUnaryOperator orient) {
            List<Optional<Double>> found = DoubleStream.of(0.5, 0.9, 1)
                    .map(Quantiles.of(values)::at)
                    .mapToObj(value -> value < Double.POSITIVE_INFINITY
                            ? Optional.of(orient.applyAsDouble(value))
                            : Optional.<Double>empty())
                    .toList();
            return new Spread(found.get(0), found.get(1), found.get(2));
        }

        static Map<String, Spread> ofEach(Outcomes outcomes, Specification specification) {
            Map<String, Spread> spreads = new LinkedHashMap<>();
            specification
                    .measures()
                    .forEach(measure ->
                            spreads.put(measure.name(), of(outcomes.values()[spreads.size()], measure::orient)));
            return spreads;
        }
    }

    /** With confidence 1 − δ, all measures keep to their levels and floors together in at least 1 − ε of scenarios. */
    public record Certificate(
            double epsilon,
            double delta,
            int scenarios,
            Map<String, Double> levels,
            @FiniteOnly Map<String, Double> floors,
            String bound,
            int bad,
            int allowedBad) {
        public static Optional<Certificate> of(Certification design, Specification specification) {
            Guarantee guarantee = design.plan().goal().guarantee();
            return design.levels()
                    .map(levels -> new Certificate(
                            guarantee.epsilon(),
                            design.delta(),
                            design.plan().scenarios(),
                            specification.named(levels, measure -> !measure.floor()),
                            specification.named(levels, MeasureSpec::floor),
                            Words.of(guarantee.bound()),
                            design.bad(),
                            design.plan().allowedBad()));
        }

        /** The margins that are promised to have no limit. Their floors are infinite, and are not stored. */
        @JsonProperty
        public List<String> unlimited() {
            return floors.entrySet().stream()
                    .filter(floor -> floor.getValue().isInfinite())
                    .map(Map.Entry::getKey)
                    .toList();
        }

        /** The levels and then the floors. */
        public Map<String, Double> promised() {
            Map<String, Double> all = new LinkedHashMap<>(levels);
            all.putAll(floors);
            return all;
        }
    }

    /**
     * One certified design of a trade-off, with its own promise.
     *
     * @param objectives the level of each
     */
    public record FrontPoint(
            Map<String, Object> parameters,
            Map<String, Double> levels,
            Map<String, Double> floors,
            Map<String, Spread> measures,
            int bad,
            @JsonIgnore double[] objectives) {
        static FrontPoint of(Map<String, Object> parameters, Certification design, Specification specification) {
            Certificate certificate = Certificate.of(design, specification).orElseThrow();
            return new FrontPoint(
                    parameters,
                    certificate.levels,
                    certificate.floors,
                    Spread.ofEach(design.outcomes(), specification),
                    certificate.bad,
                    design.promisedCosts(specification));
        }
    }

    /**
     * Today's tuning beside the result.
     *
     * @param scenarios how many of the result's scenarios it ran
     * @param cost what is minimised, or the first of several, for the start; {@code resultCost} is the same for the result
     * @param objectives the 1 − ε quantile of each
     * @param acceptable whether few enough of its scenarios are bad
     * @param bettered whether the result is certified, and is worth a change
     * @param keep whether it meets the requirements and the search found nothing that is worth a change. It is then itself
     *     the result, unless it leaves the log too often for a certificate
     */
    public record Start(
            Map<String, Object> parameters,
            Map<String, Spread> measures,
            Spread cost,
            Spread resultCost,
            int scenarios,
            int bad,
            boolean acceptable,
            boolean bettered,
            boolean keep,
            @JsonIgnore double[] objectives) {
        static Start of(ChosenDesign.Today start, Certification design, LoopJob job) {
            Cost cost = job.specification().objectives().get(0);
            return new Start(
                    job.tunables().parameters(start.point()),
                    Spread.ofEach(start.outcomes(), job.specification()),
                    Spread.of(cost.of(start.outcomes()), value -> value),
                    Spread.of(cost.of(design.outcomes()), value -> value),
                    start.outcomes().count(),
                    job.goal().countBad(start.outcomes()),
                    start.acceptable(),
                    design.levels().isPresent() && !start.asGood(),
                    start.asGood(),
                    start.costs(start.outcomes(), job));
        }
    }

    /**
     * What the promise rests on.
     *
     * @param controller what is needed to build the controller elsewhere
     * @param faceplate the settings under the labels of the control system that the study names
     * @param noise whether the log's noise and drift acted in the scenarios
     */
    public record Basis(
            String emulator,
            List<String> controller,
            List<String> faceplate,
            double period,
            int steps,
            List<String> cases,
            boolean noise,
            boolean searchScenariosReused) {
        static Basis of(LoopSimulator simulator, ChosenDesign chosen, String emulator) {
            List<Case> cases = simulator.cases();
            return new Basis(
                    emulator,
                    chosen.design().loop().law().describe(simulator.plant()),
                    chosen.design().loop().law().faceplate(simulator.plant()),
                    simulator.plant().period(),
                    cases.stream().mapToInt(test -> test.scenarios().steps()).sum(),
                    cases.stream().map(Case::name).toList(),
                    cases.stream().allMatch(test -> test.scenarios().noisy()),
                    chosen.reused());
        }
    }
}
