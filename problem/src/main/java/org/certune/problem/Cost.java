package org.certune.problem;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.loop.Outcomes;
import org.certune.host.study.Spelling;

/**
 * What the search makes small: a weighted sum of the measures.
 *
 * @param name such as "servo + 2 x regulation"
 * @param weights by the measure's place, for its oriented value
 */
public record Cost(String name, Map<Integer, Double> weights) {
    public static Cost of(Map<String, Double> terms, List<MeasureSpec> measures) {
        List<String> names = measures.stream().map(MeasureSpec::name).toList();
        Map<Integer, Double> weights = new TreeMap<>();
        StringBuilder sum = new StringBuilder();
        terms.forEach((name, weight) -> {
            Spelling.requireAmong(name, names, "minimize", "there is no measure named '" + name + "'");
            InputException.require(
                    weight != 0 && Double.isFinite(weight), "minimize." + name, "a weight must be finite and not 0");
            weights.put(names.indexOf(name), measures.get(names.indexOf(name)).orient(weight));
            sum.append(weight < 0 ? " - " : " + ")
                    .append(Math.abs(weight) == 1 ? "" : Numbers.exact(Math.abs(weight)) + " x ")
                    .append(name);
        });
        return new Cost(sum.toString().replaceFirst("^ (\\+ )?", ""), weights);
    }

    /** Of one scenario or trial, given its oriented value of each measure. */
    public double of(IntToDoubleFunction value) {
        double sum = 0;
        for (Map.Entry<Integer, Double> term : weights.entrySet()) {
            sum += term.getValue() * value.applyAsDouble(term.getKey());
        }
        return sum;
    }

    /** Of each scenario. */
    public double[] of(Outcomes outcomes) {
        return IntStream.range(0, outcomes.count())
                .mapToDouble(scenario -> of(m -> outcomes.values()[m][scenario]))
                .toArray();
    }
}
