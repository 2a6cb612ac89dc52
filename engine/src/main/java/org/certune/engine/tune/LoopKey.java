package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.loop.Meaning;
import org.certune.logs.Units;
import org.certune.problem.LogSource;
import org.certune.problem.LoopOptions;

/**
 * What a reader needs to make sense of a loop's tables.
 *
 * @param meanings of those measures that give one
 * @param durations of the runs that a measure looks at, where they are all alike
 * @param limits by signal, the values that an input cannot pass or that a requirement forbids a signal to pass
 */
public record LoopKey(
        Map<String, Meaning> meanings, Map<String, Double> durations, Units units, Map<String, List<Double>> limits) {
    static LoopKey of(LoopSimulator simulator) {
        LoopOptions options = simulator.job().options();

        LoopKey key = new LoopKey(
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                LogSource.of(simulator.job().study()).units(),
                new TreeMap<>());
        options.limits().forEach(key::limit);
        options.measures().forEach((name, measure) -> {
            int[] steps = simulator.cases().stream()
                    .filter(test -> measure.looksAt(test.name()))
                    .mapToInt(test -> test.scenarios().steps())
                    .distinct()
                    .toArray();
            if (steps.length == 1) {
                key.durations.put(name, steps[0] * simulator.plant().period());
            }
            measure.measure().meaning().ifPresent(meaning -> {
                key.meanings.put(name, meaning);
                meaning.corridor(measure.atMost().orElse(Double.NaN))
                        .ifPresent(range -> key.limit(meaning.signal(), range));
            });
        });
        return key;
    }

    private void limit(String signal, Interval range) {
        Stream.of(range.low(), range.high())
                .filter(Double::isFinite)
                .forEach(limits.computeIfAbsent(signal, name -> new ArrayList<>())::add);
    }
}
