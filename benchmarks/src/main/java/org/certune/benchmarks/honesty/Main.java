package org.certune.benchmarks.honesty;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Checks certificates on true plants: {@code benchmarks/run honesty [LOGS [FIRST_LOG [PLANT]...]]}. The table goes to
 * standard output, and a line for each log to standard error.
 */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException {
        int logs = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 20;
        int first = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 0;
        List<String> names = Stream.of(arguments).skip(2).toList();
        // A new folder, so that no emulator of an earlier build is reused.
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("benchmarks/target")), "honesty");
        System.out.println("| Plant | Certified | Promise broken | Worst log | Level / true p90, median | Largest |");
        System.out.println("|---|---|---|---|---|---|");
        for (Case plant : Cases.ALL) {
            if (names.isEmpty() || names.contains(plant.name())) {
                List<Audit> audits = new ArrayList<>();
                for (int log = first; log < first + logs; log++) {
                    Audit audit = Audit.of(plant, log, folder.resolve(plant.name() + log));
                    System.err.println(plant.name() + " " + log + " " + audit);
                    audits.add(audit);
                }
                System.out.println(row(plant.name(), audits));
            }
        }
    }

    private static String row(String name, List<Audit> audits) {
        List<Audit> certified = audits.stream().filter(Audit::certified).toList();
        if (certified.isEmpty()) {
            return "| " + name + " | 0 of " + audits.size() + " | | | | |";
        }
        var broken = certified.stream()
                .mapToDouble(audit -> 100.0 * audit.broken() / Audit.TRUE_RUNS)
                .summaryStatistics();
        double[] tightness =
                certified.stream().mapToDouble(Audit::tightness).sorted().toArray();
        return String.format(
                Locale.ROOT,
                "| %s | %d of %d | %.1f%% | %.0f%% | %.2f | %.2f |",
                name,
                certified.size(),
                audits.size(),
                broken.getAverage(),
                broken.getMax(),
                tightness[tightness.length / 2],
                tightness[tightness.length - 1]);
    }
}
