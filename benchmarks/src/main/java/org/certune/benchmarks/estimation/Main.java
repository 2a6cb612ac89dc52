package org.certune.benchmarks.estimation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.design.Variables;
import org.certune.engine.Settings;
import org.certune.engine.design.Designer;
import org.certune.engine.design.EstimateResult;
import org.certune.engine.design.ModelEstimator;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import org.certune.inputdesign.estimation.FitReport;
import org.certune.inputdesign.filter.ModelSimulation;
import org.certune.logs.Table;
import org.certune.numerics.Columns;

/**
 * Checks {@code estimate} against simulated truths: {@code benchmarks/run estimation coverage [DATA SETS]}, how often
 * 90% intervals hold the truth, or {@code rounds [MODEL]}, how near rounds of estimate and design come to knowing it.
 */
public final class Main {
    private static final Path WORK = Path.of("benchmarks/target/estimation");

    /**
     * A model with a place for its parameters, and what its inputs may be.
     *
     * @param hold how long a random input keeps its value
     */
    private record TrueModel(String name, String model, double[] truth, List<Interval> inputs, int length, int hold) {
        String at(double[] values) {
            return model.formatted(Arrays.stream(values).boxed().toArray());
        }

        /** Each guess is three times too large or too small. */
        double[] guesses(int pattern) {
            return IntStream.range(0, truth.length)
                    .mapToDouble(j -> truth[j] * ((pattern >> j & 1) == 0 ? 3 : 1.0 / 3))
                    .toArray();
        }
    }

    private static final List<TrueModel> MODELS = List.of(
            new TrueModel(
                    "reactor",
                    """
                    model:
                      type: formula
                      parameters: {k350: %s, activation: %s, cooling: %s}
                      inputs: [coolant, feed]
                      sampleTime: 0.1
                      let: {reaction: k350 * exp(activation * (1 / 350 - 1 / T)) * A}
                      states:
                        A: {initial: 0.88, initialSd: 0.01, rate: feed - A - reaction}
                        T: {initial: 324, initialSd: 0.3, rate: 350 - T + 209 * reaction + cooling * (coolant - T), noiseSd: 0.05}
                      outputs:
                        thermometer: {value: T, noiseSd: 0.2}
                        assay: {value: A, noiseSd: 0.01, every: 10}
                    signal: {range: {coolant: [280, 300], feed: [0.8, 1.0]}}
                    """,
                    new double[] {1, 8750, 2.09},
                    List.of(new Interval(280, 300), new Interval(0.8, 1)),
                    200,
                    10),
            new TrueModel("tank", """
                    model:
                      type: formula
                      parameters: {k: %s, gain: %s, start: %s, noise: %s}
                      inputs: [pump]
                      sampleTime: 1
                      states:
                        level: {initial: start, rate: "gain * pump - k * sqrt(max(level, 0))", noiseSd: 0.01}
                      outputs:
                        gauge: {value: level, noiseSd: noise, every: 2}
                    signal: {range: [0.3, 1]}
                    """, new double[] {0.15, 0.3, 2, 0.1}, List.of(new Interval(0.3, 1)), 200, 15),
            new TrueModel("squared sensor", """
                    model:
                      type: formula
                      parameters: {gamma: %s, beta: %s}
                      inputs: [u]
                      states:
                        x: {next: 1 / (gamma + x^2) + u, noiseSd: 0.1}
                      outputs:
                        y: {value: beta * x^2, noiseSd: 1}
                    signal: {range: [-1, 1]}
                    """, new double[] {2, 0.8}, List.of(new Interval(-1, 1)), 300, 1));

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        Files.createDirectories(WORK);
        try (Engine engine = new Engine(new Settings(WORK.resolve("result"), 0, 1, List.of()), Progress.SILENT)) {
            for (TrueModel model : MODELS) {
                if (List.of(arguments).contains("rounds")) {
                    if (arguments.length < 2 || model.name().matches(arguments[1])) {
                        rounds(engine, model);
                    }
                } else {
                    coverage(engine, model, arguments.length > 1 ? Integer.parseInt(arguments[1]) : 100);
                }
            }
        }
    }

    private static void coverage(Engine engine, TrueModel model, int sets) throws IOException {
        int[] held = new int[model.truth().length];
        int warned = 0;
        StateSpaceModel truth = study(engine, model.at(model.truth()))
                .section("model", StateSpaceModel.class)
                .value();
        for (int set = 0; set < sets; set++) {
            RandomGenerator random = new Seed(set).derive("input").generator();
            double[][] signal = new double[model.inputs().size()][model.length()];
            for (int i = 0; i < signal.length; i++) {
                for (int t = 0; t < model.length(); t++) {
                    Interval range = model.inputs().get(i);
                    signal[i][t] =
                            t % model.hold() > 0 ? signal[i][t - 1] : random.nextBoolean() ? range.low() : range.high();
                }
            }
            record(truth, signal, new Seed(set), "0.csv");
            EstimateResult result = engine.get(ModelEstimator.class)
                    .estimate(study(engine, model.at(model.guesses(set)) + data(truth, 1)))
                    .result();
            warned += result.fit().warnings().isEmpty() ? 0 : 1;
            int j = 0;
            for (FitReport.Estimated estimate : result.fit().estimates().values()) {
                Interval interval = new Interval(
                        estimate.interval().get(0).orElse(Double.NEGATIVE_INFINITY),
                        estimate.interval().get(1).orElse(Double.POSITIVE_INFINITY));
                held[j] += interval.contains(model.truth()[j]) ? 1 : 0;
                j++;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%s: of %d data sets the intervals hold the truth in %s (%.1f%%); %d have warnings%n",
                model.name(),
                sets,
                Arrays.toString(held),
                100.0 * IntStream.of(held).sum() / held.length / sets,
                warned);
    }

    /** Efficiency is (det I / det I*)^(1/p), against a design at the truth. */
    private static void rounds(Engine engine, TrueModel model) throws IOException {
        String sections = "length: " + model.length() + "\nlimits: {dwell: " + Math.min(5, model.hold())
                + "}\nsearch: {evaluations: 5}\nestimator: {effort: 0.3}\n";
        Study atTruth = study(engine, model.at(model.truth()) + sections);
        StateSpaceModel truth = atTruth.section("model", StateSpaceModel.class).value();
        Designer designer = engine.get(Designer.class);
        double best = Objects.requireNonNull(
                designer.design(atTruth).result().assessment().criterion().value());
        for (int round = 0; round <= 3; round++) {
            designer.design(
                    study(engine, model.at(model.guesses(5)) + sections + (round == 0 ? "" : data(truth, round))));
            Path input = Files.copy(
                    WORK.resolve("result").resolve(Designer.INPUT),
                    WORK.resolve("designed.csv"),
                    StandardCopyOption.REPLACE_EXISTING);
            Table table = Table.read(input, truth.variables().inputs());
            record(
                    truth,
                    truth.variables().inputs().stream()
                            .map(table::completeNumbers)
                            .toArray(double[][]::new),
                    new Seed(round),
                    round + ".csv");
            double value = Objects.requireNonNullElse(
                    designer.information(atTruth, input)
                            .result()
                            .assessment()
                            .criterion()
                            .value(),
                    Double.NaN);
            System.out.printf(
                    Locale.ROOT,
                    "%s: the design after %d experiments has an efficiency of %.0f%%%n",
                    model.name(),
                    round,
                    100 * Math.exp((value - best) / model.truth().length));
        }
    }

    private static Study study(Engine engine, String text) throws IOException {
        return engine.study(Files.writeString(WORK.resolve("study.yaml"), text));
    }

    private static String data(StateSpaceModel model, int files) {
        return "data: {files: "
                + IntStream.range(0, files).mapToObj(file -> file + ".csv").toList() + ", inputs: "
                + model.variables().inputs() + ", outputs: "
                + model.variables().outputs().stream()
                        .map(Variables.Output::name)
                        .toList() + "}\n";
    }

    /** Writes the log that the true plant gives under {@code [input][step]}. */
    private static void record(StateSpaceModel truth, double[][] signal, Seed seed, String file) throws IOException {
        List<Variables.Output> sensors = truth.variables().outputs();
        ModelSimulation plant = new ModelSimulation(truth, truth.variables().nominal(), 1, seed.generator());
        List<String> lines = new ArrayList<>(List.of(Stream.concat(
                        truth.variables().inputs().stream(), sensors.stream().map(Variables.Output::name))
                .collect(Collectors.joining(","))));
        double[] inputs = new double[signal.length];
        for (int row = 0; row <= signal[0].length; row++) {
            Columns.get(signal, Math.min(row, signal[0].length - 1), inputs);
            int step = row - 1;
            lines.add(Stream.concat(
                            Arrays.stream(inputs).mapToObj(Double::toString),
                            IntStream.range(0, sensors.size())
                                    .mapToObj(k -> step >= 0 && sensors.get(k).isReadAfter(step)
                                            ? Double.toString(plant.readings(k)[0])
                                            : ""))
                    .collect(Collectors.joining(",")));
            plant.step(inputs);
        }
        Files.write(WORK.resolve(file), lines);
    }
}
