package org.certune.benchmarks.bump;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.certune.app.Certune;
import org.certune.core.Seed;
import org.certune.numerics.Quantiles;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * {@code benchmarks/run bump [PLANTS [SEED [FIRST]]]}: {@code certune tune LOG} on random processes, each known by one bump
 * test, against the truth and against SIMC on the true model.
 */
public final class Main {
    private static final Pattern PERIOD = Pattern.compile("(?m)^  period: (\\d+)");

    /** The load error is a share of SIMC's, and the valve's noise its mean move in a period, in percent. */
    private record TrueOutcome(double ms, double loadError, double valveNoise) {}

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        int plants = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 30;
        Seed seed = new Seed(arguments.length > 1 ? Long.parseLong(arguments[1]) : 0);
        int first = arguments.length > 2 ? Integer.parseInt(arguments[2]) : 0;
        // A new folder, so that no emulator of an earlier build is reused.
        Path folders = Files.createTempDirectory(Files.createDirectories(Path.of("benchmarks/target")), "bump");
        List<TrueOutcome> scores = new ArrayList<>();
        System.out.println("| Plant | kp, ti, td, filter | True Ms | Load error / SIMC's | Valve noise |");
        for (int index = first; index < first + plants; index++) {
            RandomGenerator random = seed.derive("plant " + index).generator();
            RandomProcess process = RandomProcess.draw(index, random);
            Path folder = Files.createDirectories(folders.resolve("plant" + index));
            Files.writeString(folder.resolve("log.csv"), process.bumpTest(random));
            System.out.println(
                    "| " + index + ", " + process.kind() + " | " + tune(process, folder, random, scores) + " |");
        }
        System.out.printf(
                Locale.ROOT,
                "%d of %d certified. Largest true Ms %.3f, median load error %.2f of SIMC's, largest valve noise %.2f%%.%n",
                scores.size(),
                plants,
                scores.stream().mapToDouble(TrueOutcome::ms).max().orElse(Double.NaN),
                scores.isEmpty()
                        ? Double.NaN
                        : Quantiles.of(scores.stream()
                                        .mapToDouble(TrueOutcome::loadError)
                                        .toArray())
                                .median(),
                scores.stream().mapToDouble(TrueOutcome::valveNoise).max().orElse(Double.NaN));
    }

    private static String tune(RandomProcess process, Path folder, RandomGenerator random, List<TrueOutcome> scores)
            throws IOException {
        Path study = folder.resolve("result/study.yaml");

        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        var terminal = new Certune.Terminal(
                new BufferedReader(Reader.nullReader()), new PrintWriter(out), new PrintWriter(err), false);
        if (Certune.run(terminal, "tune", folder + "/log.csv", "--out", folder + "/result", "--json") != 0) {
            return err.toString().lines().reduce("", (earlier, later) -> later);
        }
        JsonNode tuned = JsonMapper.shared().readTree(out.toString()).path("parameters");
        Matcher period = PERIOD.matcher(Files.readString(study));
        PidSettings ours = new PidSettings(
                tuned.path("kp").asDouble(),
                tuned.path("ti").asDouble(),
                tuned.path("td").asDouble(0),
                tuned.path("measurementFilter").asDouble(0),
                period.find() ? Integer.parseInt(period.group(1)) : 1);
        TrueOutcome score = new TrueOutcome(
                process.maxSensitivity(ours),
                process.loadResponse(ours).error()
                        / process.loadResponse(process.simc()).error(),
                process.noiseResponse(ours, random).meanMove());
        scores.add(score);
        return String.format(Locale.ROOT, "%s | %.3f | %.2f | %.2f", ours, score.ms, score.loadError, score.valveNoise);
    }
}
