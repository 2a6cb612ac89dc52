package org.certune.benchmarks.honesty;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.loop.Reading;
import org.certune.engine.Settings;
import org.certune.engine.control.Deployments;
import org.certune.engine.control.LiveController;
import org.certune.engine.tune.LoopResult;
import org.certune.engine.tune.Overrides;
import org.certune.engine.tune.Tuner;
import org.certune.engine.wiring.Engine;

/**
 * Tuning from one log, and what the stored controller then did on the true plant.
 *
 * @param broken how many true runs exceeded some certified level
 * @param tightness the certified tracking level over the true runs' 90th percentile
 * @param remark the emulator, or why there was no certificate
 */
record Audit(boolean certified, int broken, double tightness, String remark) {
    static final int TRUE_RUNS = 50;

    /** Writes the log, the study and the result into {@code folder}. */
    static Audit of(Case plant, int log, Path folder) throws IOException {
        Seed seed = new Seed(log).derive(plant.name());
        Files.createDirectories(folder);
        Files.writeString(
                folder.resolve("log.csv"), csv(plant, seed.derive("log").generator()));
        Path study = Files.writeString(folder.resolve("study.yaml"), plant.study());
        Settings settings = new Settings(folder.resolve("result"), log, 1, List.of());
        try (Engine engine = new Engine(settings, Progress.SILENT)) {
            LoopResult result = engine.get(Tuner.class)
                    .tune(engine.study(study), Overrides.NONE)
                    .result();
            String remark = result.basis().emulator() + " " + result.parameters() + " " + result.reasons();
            return result.certificate()
                    .map(promise -> check(
                            plant, engine.get(Deployments.class).open(settings.out()), promise.levels(), seed, remark))
                    .orElseGet(() -> new Audit(false, 0, Double.NaN, remark));
        }
    }

    private static String csv(Case plant, RandomGenerator random) {
        StringBuilder csv = new StringBuilder("run," + String.join(",", plant.names()) + "\n");
        List<List<double[]>> runs = plant.experiment().log(plant.plant(), random);
        for (int run = 0; run < runs.size(); run++) {
            for (double[] row : runs.get(run)) {
                csv.append(Arrays.stream(row)
                        .mapToObj(value -> String.format(Locale.ROOT, ",%.5f", value))
                        .collect(Collectors.joining("", "" + run, "\n")));
            }
        }
        return csv.toString();
    }

    private static Audit check(
            Case plant, LiveController controller, Map<String, Double> levels, Seed seed, String remark) {
        List<Map<String, Double>> runs = IntStream.range(0, TRUE_RUNS)
                .mapToObj(run ->
                        closeLoop(plant.plant().apply(seed.derive(run).generator()), plant.scenario(), controller))
                .toList();
        int broken = (int) runs.stream()
                .filter(run -> !levels.entrySet().stream()
                        .allMatch(level -> run.getOrDefault(level.getKey(), Double.NaN) <= level.getValue()))
                .count();
        double[] errors = runs.stream()
                .mapToDouble(run -> run.getOrDefault("error1", Double.NaN))
                .sorted()
                .toArray();
        return new Audit(
                true, broken, levels.getOrDefault("error1", Double.NaN) / errors[TRUE_RUNS * 9 / 10 - 1], remark);
    }

    /** The measures are computed here from their definitions, and not by the product. */
    private static Map<String, Double> closeLoop(Rig rig, Case.Scenario scenario, LiveController controller) {
        Map<String, Double> measures = new HashMap<>();
        controller.reset();
        for (int step = 0; step <= scenario.steps(); step++) {
            double[] outputs = rig.read();
            double[] setpoints = scenario.setpointsAt(step);
            measures.merge("peak", outputs[0], Math::max);
            for (int j = 0; j < scenario.setpoints().size() && step > 0; j++) {
                measures.merge("error" + (j + 1), Math.abs(outputs[j] - setpoints[j]) / scenario.steps(), Double::sum);
            }
            controller.step(new Reading(outputs, new double[0], new double[][] {setpoints}));
            rig.advance(controller.inputs());
        }
        return measures;
    }
}
