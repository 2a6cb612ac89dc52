package org.certune.benchmarks.identification;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.plant.CrossValidated;
import org.certune.core.plant.Validation;
import org.certune.engine.Settings;
import org.certune.engine.emulator.Emulators;
import org.certune.engine.emulator.Fitted;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import org.certune.systems.series.Series;
import org.certune.validation.Backtest;

/**
 * Prints the free-run error of an emulator with default settings on public records and on random plants, beside a
 * cross-validated ARX model's. The arguments are the folder of logs, the emulator's type, and optionally the trials to
 * run: a record's name, {@code ORDER.INDEX} for a linear plant, or {@code cascade.INDEX}.
 */
public final class Main {
    private static final int[] RANDOM_ORDERS = {1, 2, 3, 4, 6, 8, 10, 12};
    private static final int PLANTS_PER_ORDER = 2;
    private static final int CASCADES = 12;
    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length == 0 || !Files.isDirectory(Path.of(arguments[0]))) {
            System.err.println("usage: benchmarks/run identification FOLDER [EMULATOR [TRIAL]...]");
            System.exit(2);
        }
        Path scratch = Files.createTempDirectory("identification");
        try (Engine engine = new Engine(
                new Settings(scratch, 0, Runtime.getRuntime().availableProcessors(), List.of()), Progress.SILENT)) {
            Map<String, Supplier<Trial>> trials = new RealLogs(Path.of(arguments[0]), engine, scratch).trials();
            for (int order : RANDOM_ORDERS) {
                IntStream.range(0, PLANTS_PER_ORDER)
                        .forEach(index -> trials.put(order + "." + index, () -> RandomSystems.of(order, index)));
            }
            IntStream.range(0, CASCADES)
                    .forEach(index -> trials.put("cascade." + index, () -> RandomCascades.of(index)));
            if (arguments.length > 2) {
                List<String> asked = List.of(arguments).subList(2, arguments.length);
                InputException.require(
                        trials.keySet().containsAll(asked), "", "the trials for this folder are " + trials.keySet());
                trials.keySet().retainAll(asked);
            }
            Study study =
                    study(engine, scratch, "emulator: {type: " + (arguments.length > 1 ? arguments[1] : "gp") + "}");
            System.out.println(
                    "| Record | Free-run RMSE | ARX | Inside the 90% band | Fit, s | Fit, CPU s | Model | Objections |\n|---|---|---|---|---|---|---|---|");
            trials.values().forEach(trial -> run(engine.get(Emulators.class), study, trial.get()));
        } finally {
            Files.deleteIfExists(scratch.resolve("study.yaml"));
            Files.delete(scratch);
        }
    }

    static Study study(Engine engine, Path scratch, String text) {
        try {
            return engine.study(Files.writeString(scratch.resolve("study.yaml"), text));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private static void run(Emulators emulators, Study study, Trial trial) {
        long began = SYSTEM.getProcessCpuTime();
        long clock = System.nanoTime();
        Fitted fitted = emulators.fitAfresh(study, trial.training(), Progress.SILENT);
        double seconds = (SYSTEM.getProcessCpuTime() - began) / 1e9;
        double elapsed = (System.nanoTime() - clock) / 1e9;
        Arx arx = Arx.crossValidated(trial.training(), trial.history());
        trial.tests().forEach((name, test) -> {
            Series record = Series.of(test);
            Validation.Score score = new Backtest(
                            record, 0, record.rows(), trial.history(), trial.history(), Integer.MAX_VALUE)
                    .predict(fitted.emulator(), CrossValidated.Result.UNLIMITED, Backtest.Kind.FREE)
                    .get(0)
                    .score();
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.3g | %.3g | %.0f%% | %.1f | %.1f | %s | %s |%n",
                    trial.name() + (name.isEmpty() ? "" : ", " + name),
                    trial.unit() * score.rmse(),
                    trial.unit() * arx.freeRunError(record, trial.history()),
                    100 * score.coverage(),
                    elapsed,
                    seconds,
                    fitted.emulator().describe().replaceFirst(".*? transitions. ", ""),
                    fitted.assessment().objections());
        });
    }
}
