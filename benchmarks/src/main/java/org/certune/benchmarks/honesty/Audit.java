package org.certune.benchmarks.honesty;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.loop.Reading;
import org.certune.engine.Settings;
import org.certune.engine.control.Deployments;
import org.certune.engine.tune.LoopResult;
import org.certune.engine.tune.Overrides;
import org.certune.engine.tune.Tuner;
import org.certune.engine.wiring.Engine;
import org.certune.runtime.LiveController;

/**
 * Tuning from one log, and what the stored controller then did on the true plant.
 *
 * @param broken how many true runs exceeded some certified level
 * @param margin the true Ms over its certified level
 * @param tightness the certified tracking level over the true runs' 90th percentile
 * @param remark how often each measure broke, the emulator, or why there was no certificate
 */
record Audit(boolean certified, int broken, OptionalDouble margin, double tightness, String remark) {
    static final int TRUE_RUNS = 50;

    /** Over 2ε of the true runs break the certificate, or the true margin is 5% beyond its level. */
    boolean isFalse() {
        return broken > 0.2 * TRUE_RUNS || margin.orElse(0) > 1.05;
    }

    /** Writes the log, the study and the result into {@code folder}. */
    static Audit of(Kind kind, int log, Path folder) throws IOException {
        Seed seed = new Seed(log).derive(kind.name());
        Case plant = kind.draw().apply(seed.derive("numbers").generator());
        Files.createDirectories(folder);
        Files.writeString(
                folder.resolve("log.csv"), csv(plant, seed.derive("log").generator()));
        Path study = Files.writeString(folder.resolve("study.yaml"), withEmulator(plant.study()));
        Settings settings = new Settings(folder.resolve("result"), log, 1, List.of());
        try (Engine engine = new Engine(settings, Progress.SILENT)) {
            LoopResult result = engine.get(Tuner.class)
                    .tune(engine.study(study), Overrides.NONE)
                    .result();
            String remark = result.basis().emulator() + " " + result.parameters() + " " + result.reasons();
            return result.certificate()
                    .map(promise -> check(
                            plant, engine.get(Deployments.class).open(settings.out()), promise.levels(), seed, remark))
                    .orElseGet(() -> new Audit(false, 0, OptionalDouble.empty(), Double.NaN, remark));
        }
    }

    /** With {@code -Demulator=TYPE}, that emulator on its defaults. */
    private static String withEmulator(String study) {
        String type = System.getProperty("emulator");
        return type == null
                ? study
                : study.replaceFirst("(?m)^emulator:.*$", "") + "\nemulator: {type: " + type + "}\n";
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
        List<List<String>> exceeded = runs.stream()
                .map(run -> run.keySet().stream()
                        .filter(measure ->
                                !(run.getOrDefault(measure, Double.NaN) <= levels.getOrDefault(measure, Double.NaN)))
                        .toList())
                .toList();
        int broken =
                (int) exceeded.stream().filter(measures -> !measures.isEmpty()).count();
        var byMeasure = exceeded.stream()
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        double[] errors = runs.stream()
                .mapToDouble(run -> run.getOrDefault("error1", Double.NaN))
                .sorted()
                .toArray();
        return new Audit(
                true,
                broken,
                margin(plant.stepResponses(), plant.scenario(), controller, levels),
                levels.getOrDefault("error1", Double.NaN) / errors[TRUE_RUNS * 9 / 10 - 1],
                byMeasure + " " + remark);
    }

    /** The true Ms over its certified level, at the worst of the plant's step responses. */
    static OptionalDouble margin(
            List<double[]> responses, Case.Scenario scenario, LiveController controller, Map<String, Double> levels) {
        int rows = rowsInPeriod(controller);
        return responses.stream()
                .map(response -> IntStream.range(0, response.length / rows)
                        .mapToDouble(k -> response[k * rows])
                        .toArray())
                .mapToDouble(response -> Sensitivity.peak(response, pulseResponse(scenario, controller))
                        / levels.getOrDefault("ms", Double.NaN))
                .max();
    }

    /** How u1 answers a small pulse of the reading, per unit, when it rests on its set point. */
    private static double[] pulseResponse(Case.Scenario scenario, LiveController controller) {
        double pulse = 1e-4;
        double[] setpoints = scenario.setpointsAt(0);
        double[][] inputs = new double[2][200];
        for (int pulses = 0; pulses < 2; pulses++) {
            controller.reset();
            for (int k = -1; k < inputs[pulses].length; k++) {
                double[] reading = {setpoints[0] + (k == 0 ? pulses * pulse : 0)};
                controller.step(new Reading(reading, new double[0], new double[][] {setpoints}));
                inputs[pulses][Math.max(0, k)] = controller.inputs()[0];
            }
        }
        return IntStream.range(0, inputs[0].length)
                .mapToDouble(k -> (inputs[1][k] - inputs[0][k]) / pulse)
                .toArray();
    }

    /** The measures are computed here from their definitions, and not by the product. */
    static Map<String, Double> closeLoop(Rig rig, Case.Scenario scenario, LiveController controller) {
        Map<String, Double> measures = new HashMap<>();
        controller.reset();
        double input = scenario.initial().get(scenario.outputs());
        int rows = rowsInPeriod(controller);
        int steps = Math.round((float) scenario.steps() / rows);
        for (int step = 0; step <= steps; step++) {
            double[] outputs = rig.read();
            double[] setpoints = scenario.setpointsAt(Math.min(step * rows, scenario.steps()));
            measures.merge("peak", outputs[0], Math::max);
            for (int j = 0; j < scenario.setpoints().size() && step > 0; j++) {
                measures.merge("error" + (j + 1), Math.abs(outputs[j] - setpoints[j]) / steps, Double::sum);
            }
            controller.step(new Reading(outputs, new double[0], new double[][] {setpoints}));
            if (step < steps) {
                measures.merge("wear", Math.abs(controller.inputs()[0] - input), Double::sum);
            }
            input = controller.inputs()[0];
            rig.advance(controller.inputs());
            for (int row = 1; row < rows; row++) {
                rig.read();
                rig.advance(controller.inputs());
            }
        }
        return measures;
    }

    /** A log of held readings gives a controller of a longer period, and the certificate is for that period. */
    static int rowsInPeriod(LiveController controller) {
        return (int) Math.round(controller.plant().period());
    }
}
