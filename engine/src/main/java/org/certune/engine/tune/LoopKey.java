package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.certune.core.search.Dimension;
import org.certune.engine.result.Json;

/**
 * What a reader needs to make sense of a loop's tables.
 *
 * @param measures what each measure is, in words
 * @param limits by signal, the values that an input cannot pass or that a requirement forbids an output to pass
 * @param tuned the names of the tuned options, in the order of the trial table
 * @param ranges those of them that are numbers
 */
public record LoopKey(
        Map<String, String> measures,
        Map<String, List<Double>> limits,
        List<String> tuned,
        List<Dimension.Range> ranges) {
    public static final String FILE = "loop.json";

    static LoopKey of(Bench bench) {
        Map<String, String> measures = new LinkedHashMap<>();
        Map<String, List<Double>> limits = new TreeMap<>();
        bench.options().limits().forEach((input, range) -> add(limits, input, range.low(), range.high()));
        Json.MAPPER
                .valueToTree(bench.study().sections(LoopOptions.class).settings())
                .path("measures")
                .forEachEntry((name, measure) -> {
                    String type = measure.path("type").asString("");
                    String signal = measure.path("signal").asString("");
                    measures.put(name, type.replace('-', ' ') + (signal.isEmpty() ? "" : " of " + signal));
                    double atMost = measure.path("atMost").asDouble(Double.NaN);
                    if (type.equals("peak")) {
                        add(limits, signal, atMost);
                    } else if (type.equals("outside")) {
                        measures.put(name, "distance of " + signal + " outside its range");
                        add(
                                limits,
                                signal,
                                measure.at("/range/0").asDouble(Double.NaN) - atMost,
                                measure.at("/range/1").asDouble(Double.NaN) + atMost);
                    }
                });
        List<Dimension> dimensions = bench.tunables().dimensions();
        return new LoopKey(
                measures,
                limits,
                dimensions.stream().map(Dimension::name).toList(),
                dimensions.stream()
                        .filter(Dimension.Range.class::isInstance)
                        .map(Dimension.Range.class::cast)
                        .toList());
    }

    private static void add(Map<String, List<Double>> limits, String signal, double... values) {
        Arrays.stream(values)
                .filter(Double::isFinite)
                .forEach(limits.computeIfAbsent(signal, name -> new ArrayList<>())::add);
    }
}
