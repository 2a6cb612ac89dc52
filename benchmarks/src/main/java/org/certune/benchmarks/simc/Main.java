package org.certune.benchmarks.simc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.engine.Settings;
import org.certune.engine.tune.Certifier;
import org.certune.engine.tune.LoopResult;
import org.certune.engine.tune.Overrides;
import org.certune.engine.tune.Tuner;
import org.certune.engine.wiring.Engine;

/**
 * {@code benchmarks/run simc [margins|tune [SEED]]}: on five processes known only through a noisy log, the median margins
 * of SIMC's settings against their exact values, and the certified PID against SIMC on the true model.
 */
public final class Main {
    private static final String STUDY = """
            data: {files: log.csv, outputs: y, inputs: u}
            limits: {u: [-2, 2]}
            scenario: {duration: %d, initial: {y: 0}, setpoints: {y: 0}, load: {u: %s}}
            controller:
              type: pid
              measure: y
              drive: u
              kp: {tune: [0.05, 20], scale: log}
              ti: {tune: [3, 200], scale: log}
              td: {tune: [0, 20]}
            minimize: error
            measures:
              error: {type: mean-absolute-error, signal: y}
            """;

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        long seed = arguments.length > 1 ? Long.parseLong(arguments[1]) : 0;
        for (TrueProcess process : TrueProcess.ALL) {
            Path folder = Files.createDirectories(Path.of("benchmarks/target/simc", process.name()));
            Files.writeString(
                    folder.resolve("log.csv"),
                    process.log(new Seed(seed).derive(process.name()).generator()));
            Settings settings = new Settings(
                    folder.resolve("result"), seed, Runtime.getRuntime().availableProcessors(), List.of());
            try (Engine engine = new Engine(settings, Progress.SILENT)) {
                System.out.println(
                        arguments.length > 0 && arguments[0].equals("margins")
                                ? margins(process, engine, folder)
                                : tuning(process, engine, folder));
            }
        }
    }

    private static String margins(TrueProcess process, Engine engine, Path folder) throws IOException {
        List<String> types = List.of("max-sensitivity", "gain-margin", "phase-margin", "delay-margin");
        Path study = write(
                folder,
                types.stream()
                        .map(type -> "  " + type + ": {type: " + type + "}\n")
                        .collect(Collectors.joining()));
        Pid simc = process.simc();
        Overrides settings = new Overrides(Map.of("kp", "" + simc.kp(), "ti", "" + simc.ti(), "td", "" + simc.td()));
        LoopResult result = engine.get(Certifier.class)
                .certify(engine.study(study), settings, OptionalInt.of(256))
                .result();
        TrueProcess.Robustness truth = process.robustness(simc);
        double[] exact = {truth.ms(), truth.gain(), truth.phase(), truth.delay()};
        return IntStream.range(0, exact.length)
                .mapToObj(i -> String.format(
                        Locale.ROOT,
                        "%.3g / %.3g",
                        Objects.requireNonNull(result.measures().get(types.get(i)))
                                .median()
                                .orElse(Double.NaN),
                        exact[i]))
                .collect(Collectors.joining(" | ", "| " + process.name() + " | ", " |"));
    }

    private static String tuning(TrueProcess process, Engine engine, Path folder) throws IOException {
        double allowed = process.robustness(process.simc()).ms();
        Path study = write(folder, "  robustness: {type: max-sensitivity, atMost: " + allowed + "}\n");
        LoopResult result = engine.get(Tuner.class)
                .tune(engine.study(study), Overrides.NONE)
                .result();
        ToDoubleFunction<String> setting =
                name -> ((Number) Objects.requireNonNull(result.parameters().get(name))).doubleValue();
        Pid ours = new Pid(setting.applyAsDouble("kp"), setting.applyAsDouble("ti"), setting.applyAsDouble("td"));
        double theirError = process.loadError(process.simc());
        double ourError = process.loadError(ours);
        return String.format(
                Locale.ROOT,
                "| %s | %s | %.2f | %.1f | %s | %.2f | %.1f | %.2f |%s",
                process.name(),
                process.simc(),
                allowed,
                theirError,
                ours,
                process.robustness(ours).ms(),
                ourError,
                ourError / theirError,
                result.certified() ? "" : " not certified: " + result.reasons());
    }

    private static Path write(Path folder, String measures) throws IOException {
        return Files.writeString(
                folder.resolve("study.yaml"), STUDY.formatted(TrueProcess.DURATION, TrueProcess.LOAD) + measures);
    }
}
