package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.certune.core.loop.Meaning;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Plant;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.problem.MeasureSpec;
import org.certune.problem.Specification;

/**
 * The price of an actuator's travel, where a study measures it and neither limits nor minimises it. Without one a search
 * buys the last few percent of error with any amount of noise on the valve. The cost is multiplied by
 * (travel / free)^{@value #EXPONENT} once the travel is above what is free.
 *
 * @param measure its place among the measures
 */
public record TravelPrice(String name, int measure, double free) {
    private static final double EXPONENT = 0.15;

    /** The gain in cost that pays for twice the travel, as a share. */
    public static final double FOR_DOUBLING = 1 - Math.pow(2, -EXPONENT);

    /** Free are this many strokes for the task itself, and this share of a stroke in each period. */
    private static final double FREE_STROKES = 2;

    private static final double FREE_MOVE = 0.005;

    /** None in a trade-off, which shows its own prices, or for a cost such as a peak, of which a share means nothing. */
    static List<TravelPrice> of(LoopSimulator simulator) {
        Specification specification = simulator.job().specification();
        Plant plant = simulator.plant();

        Map<String, Meaning> meanings = LoopKey.of(simulator).meanings();
        Map<Integer, Double> weights = specification.objectives().get(0).weights();
        boolean countsFromZero = weights.entrySet().stream().allMatch(term -> {
            MeasureSpec measure = specification.measures().get(term.getKey());
            Meaning meaning = meanings.get(measure.name());
            return term.getValue() > 0
                    && !measure.floor()
                    && meaning != null
                    && meaning.range().isEmpty();
        });
        if (specification.isTradeOff() || !countsFromZero) {
            return List.of();
        }
        List<TravelPrice> prices = new ArrayList<>();
        meanings.forEach((name, meaning) -> {
            int measure = specification.names().indexOf(name);
            int input = plant.signals().inputs().indexOf(meaning.signal());
            boolean onlyWatched =
                    specification.measures().get(measure).limit().isEmpty() && !weights.containsKey(measure);
            if (onlyWatched && input >= 0 && meaning.unit() == Meaning.Unit.SIGNAL_PER_RUN) {
                double steps = simulator.cases().stream()
                        .filter(test -> test.measures().containsKey(measure))
                        .mapToInt(test -> test.scenarios().steps())
                        .max()
                        .orElseThrow();
                prices.add(new TravelPrice(
                        name, measure, plant.limits().get(input).width() * (FREE_STROKES + FREE_MOVE * steps)));
            }
        });
        return prices;
    }

    /** Each scenario's cost, with the dearest of its travels. */
    static double[] added(List<TravelPrice> prices, double[] costs, Outcomes outcomes) {
        return Tabulate.values(costs.length, scenario -> {
            double excess = prices.stream()
                    .mapToDouble(price -> outcomes.values()[price.measure][scenario] / price.free)
                    .reduce(1, Math::max);
            return excess > 1 ? costs[scenario] * Math.pow(excess, EXPONENT) : costs[scenario];
        });
    }

    /** Whether a design pays it in most scenarios. */
    boolean isPaid(Outcomes outcomes) {
        return Quantiles.of(outcomes.values()[measure]).median() > free;
    }
}
