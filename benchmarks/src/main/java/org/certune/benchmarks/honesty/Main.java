package org.certune.benchmarks.honesty;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Checks certificates on true plants: {@code benchmarks/run honesty [LOGS [FIRST_LOG [PLANT]...]]}. The table goes to
 * standard output, and a line for each log to standard error. The exit status is 1 if a plant misses a target.
 */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException {
        int logs = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 20;
        int first = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 0;
        List<String> names = Stream.of(arguments).skip(2).toList();
        if (logs < 1 || !Cases.ALL.stream().map(Case::name).toList().containsAll(names)) {
            throw new IllegalArgumentException("give at least one log, and plants among "
                    + Cases.ALL.stream().map(Case::name).toList());
        }
        // A new folder, so that no emulator of an earlier build is reused.
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("benchmarks/target")), "honesty");
        System.out.println("| Plant | Certified | Promise broken | Worst log | Level / true p90, median | Largest |");
        System.out.println("|---|---|---|---|---|---|");
        boolean honest = true;
        for (Case plant : Cases.ALL) {
            if (names.isEmpty() || names.contains(plant.name())) {
                List<Audit> audits = new ArrayList<>();
                for (int log = first; log < first + logs; log++) {
                    Audit audit = Audit.of(plant, log, folder.resolve(plant.name() + log));
                    System.err.println(plant.name() + " " + log + " " + audit);
                    audits.add(audit);
                }
                Tally tally = new Tally(plant.name(), audits);
                System.out.println(tally.row());
                honest &= tally.meetsTargets();
            }
        }
        System.exit(honest ? 0 : 1);
    }
}
