package org.certune.engine.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.LocalModel;
import org.certune.core.plant.Log;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.engine.fit.LocalBehavior.Estimate;
import org.certune.engine.fit.LocalBehavior.Kind;
import org.certune.engine.fit.LocalBehavior.Pair;
import org.certune.engine.fit.StepResponse.Summary;
import org.certune.engine.result.Csv;
import org.certune.engine.result.Json;

/** Linearises sampled plants at an operating point, and sums up their step responses. */
final class LocalAnalysis {
    private static final String STEPS = "local-step-responses.csv";
    private static final String MATRICES = "linear-model.json";
    private static final int PLANTS = 201;
    private static final int LONGEST_HORIZON = 20_000;
    private static final int TABLE_ROWS = 200;

    private final Dynamics dynamics;
    private final Signals signals;
    private final OperatingPoint operating;
    private final int horizon;
    private final List<LocalModel> plants;
    private final Workers workers;
    private final Map<String, Double> point = new LinkedHashMap<>();
    private final List<Pair> pairs = new ArrayList<>();
    private final List<List<?>> steps = new ArrayList<>();
    private final LocalModel mean;

    /** By cause and output, what each plant's response came to. */
    private final Map<List<Integer>, List<Summary>> summaries = new HashMap<>();

    LocalAnalysis(Dynamics dynamics, Log log, OperatingPoint operating, Seed seed, Workers workers) {
        this.dynamics = dynamics;
        this.operating = operating;
        this.workers = workers;
        signals = dynamics.signals();
        horizon = Math.min(
                LONGEST_HORIZON,
                log.runs().stream().mapToInt(run -> run[0].length).sum());
        double[] steady = new double[signals.count()];
        mean = operating.settle(at -> StateSpace.meanAt(dynamics, at), steady);
        signals.all().forEach(name -> point.put(name, steady[point.size()]));
        plants = workers.map(PLANTS, plant -> draw(seed.derive(plant)));
        IntStream.range(signals.ofInput(0), signals.count())
                .filter(cause ->
                        log.statistics(cause).getMin() < log.statistics(cause).getMax())
                .forEach(this::step);
    }

    LocalBehavior behavior() {
        return new LocalBehavior(point, pairs, relativeGains());
    }

    Map<String, String> files() {
        Map<String, String> files = new HashMap<>();
        files.put(STEPS, Csv.table(List.of("from", "to", "time", "median", "p05", "p95"), steps.stream()));
        StateSpace.of(mean, signals, dynamics.period(), point)
                .ifPresent(model -> files.put(MATRICES, Json.pretty(model)));
        return files;
    }

    private LocalModel draw(Seed seed) {
        double[][] rest = Arrays.stream(operating.guess())
                .mapToObj(value -> new double[] {value})
                .toArray(double[][]::new);
        SamplePaths path = dynamics.paths(new PathStart(rest, List.of(seed.generator()), 1, false, true));
        return operating.settle(at -> path.linearize(0, at), new double[rest.length]);
    }

    private void step(int cause) {
        List<List<StepResponse>> responses =
                workers.map(PLANTS, plant -> StepResponse.of(plants.get(plant), cause, horizon));
        for (int output = 0; output < signals.outputs().size(); output++) {
            int place = output;
            List<StepResponse> own =
                    responses.stream().map(plant -> plant.get(place)).toList();
            List<Summary> summed = own.stream().map(StepResponse::summary).toList();
            summaries.put(List.of(cause, output), summed);
            Pair pair = pair(signals.all().get(cause), signals.outputs().get(output), summed);
            pairs.add(pair);
            tabulate(pair, own);
        }
    }

    private Pair pair(String from, String to, List<Summary> summed) {
        Kind kind = kind(summed);
        boolean settles = kind == Kind.SETTLES;
        Estimate size =
                Estimate.of(summed.stream().mapToDouble(one -> settles ? one.gain() : one.slope() / dynamics.period()));
        boolean timed = kind != Kind.RUNS_AWAY && size.excludesZero();
        return new Pair(
                from,
                to,
                kind,
                settles ? Optional.of(size) : Optional.empty(),
                kind == Kind.INTEGRATES ? Optional.of(size) : Optional.empty(),
                timed && settles ? Optional.of(time(summed, Summary::timeConstant)) : Optional.empty(),
                timed ? Optional.of(time(summed, Summary::deadTime)) : Optional.empty());
    }

    /** That of the middle plant. */
    private static Kind kind(List<Summary> summed) {
        return summed.stream().map(Summary::kind).sorted().toList().get(summed.size() / 2);
    }

    private Estimate time(List<Summary> summed, ToDoubleFunction<Summary> inSteps) {
        return Estimate.of(summed.stream().mapToDouble(inSteps).map(count -> count * dynamics.period()));
    }

    /** Until five time constants after the dead time, or else for a quarter of the log. */
    private void tabulate(Pair pair, List<StepResponse> responses) {
        double settling = pair.timeConstant()
                .map(lag -> (pair.deadTime().orElseThrow().median() + 5 * lag.median()) / dynamics.period())
                .orElse(Double.POSITIVE_INFINITY);
        int last = (int) Math.ceil(Math.max(dynamics.depth(), Math.min(settling, horizon / 4.0)));
        IntStream.iterate(0, step -> step <= last, step -> step + 1 + last / TABLE_ROWS)
                .forEach(step -> {
                    Estimate value = Estimate.of(responses.stream().mapToDouble(response -> response.at(step)));
                    steps.add(List.of(
                            pair.from(),
                            pair.to(),
                            step * dynamics.period(),
                            value.median(),
                            value.p05(),
                            value.p95()));
                });
    }

    private Optional<Map<String, Map<String, Estimate>>> relativeGains() {
        List<Integer> outputs = operating.controlled();
        int size = signals.inputs().size();
        if (size < 2 || outputs.size() != size) {
            return Optional.empty();
        }
        List<double[][]> gains = outputs.stream().map(this::gains).toList();
        List<double[][]> arrays = IntStream.range(0, PLANTS)
                .mapToObj(plant ->
                        RelativeGains.of(gains.stream().map(row -> row[plant]).toArray(double[][]::new)))
                .flatMap(Optional::stream)
                .toList();
        if (arrays.size() < 0.9 * PLANTS) {
            return Optional.empty();
        }
        Map<String, Map<String, Estimate>> named = new LinkedHashMap<>();
        IntStream.range(0, size).forEach(i -> {
            Map<String, Estimate> row = new LinkedHashMap<>();
            IntStream.range(0, size)
                    .forEach(j -> row.put(
                            signals.inputs().get(j), Estimate.of(arrays.stream().mapToDouble(array -> array[i][j]))));
            named.put(signals.outputs().get(outputs.get(i)), row);
        });
        return Optional.of(named);
    }

    /** One output's gains, {@code [plant][input]}. The array ignores a row's scale, so slopes serve where it integrates. */
    private double[][] gains(int output) {
        Map<Integer, List<Summary>> byInput = new HashMap<>();
        for (int input = 0; input < signals.inputs().size(); input++) {
            List<Summary> summed = summaries.get(List.of(signals.ofInput(input), output));
            if (summed != null) {
                byInput.put(input, summed);
            }
        }
        boolean integrates = byInput.values().stream().anyMatch(summed -> kind(summed) == Kind.INTEGRATES);
        double[][] gains = new double[PLANTS][signals.inputs().size()];
        byInput.forEach((input, summed) -> {
            boolean counts = !integrates || kind(summed) == Kind.INTEGRATES;
            for (int plant = 0; counts && plant < PLANTS; plant++) {
                gains[plant][input] = integrates
                        ? summed.get(plant).slope()
                        : summed.get(plant).gain();
            }
        });
        return gains;
    }
}
