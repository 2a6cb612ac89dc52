package org.certune.starter;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.Progress;
import org.certune.core.plant.Log;
import org.certune.logs.ColumnProfile;
import org.certune.numerics.Tabulate;
import org.certune.problem.LogSource;

/** A commented study for a log. What the log cannot say is marked EDIT. */
public final class Starter {
    private static final String HEAD = """
            # A starter study. Check each line marked EDIT: the log alone cannot settle it. Then:
            #   certune fit STUDY     shows how well the plant is learnt
            #   certune tune STUDY    tunes the controller and certifies it
            """;

    private Starter() {}

    /** The study's text; it names the log as {@code pathInStudy}. */
    public static String study(Path log, Path pathInStudy, RoleHints given, Progress progress) {
        return study(log, pathInStudy, given, progress, progress);
    }

    private static String study(Path log, Path pathInStudy, RoleHints given, Progress progress, Progress reading) {
        List<ColumnProfile> columns = ColumnProfile.of(log, given.sheet());
        RoleHints hints = given.resolved(columns);
        LogStructure structure;
        Roles roles;
        try {
            InputException.require(columns.get(0).cells().size() > 1, "it has fewer than two rows of data");
            structure = LogStructure.of(columns, hints);
            roles = Roles.of(structure.columns(), hints);
        } catch (InputException fault) {
            throw new InputException(log + ": " + fault.getMessage());
        }
        DataSection data = new DataSection(structure, roles, hints.sheet());
        progress.note(data.summary());
        String head = HEAD + data.text(pathInStudy.toString().replace(File.separatorChar, '/'));
        Optional<Double> period = data.unevenPeriod();
        LogSource source = data.source(log, period);
        Log read;
        try {
            read = source.read(reading);
        } catch (InputException fault) {
            String problem = YamlText.printable(String.valueOf(fault.getMessage()));
            progress.note("the study needs an edit before it runs: " + problem);
            double[][] rows = Tabulate.rows(roles.signals(), ColumnProfile::values);
            Log counted = new Log(source.options().signals(), 1, List.<double[][]>of(rows));
            return head + "  # EDIT: " + problem + "\n  # EDIT: until then, the times below count rows\n"
                    + new LoopSections(counted, roles.inputs(), Optional.empty(), hints.averaging()).text();
        }
        Optional<PidFit> today =
                roles.setpoint().flatMap(setpoint -> todaysSettings(data.inAutomatic(log, period, setpoint)));
        LoopSections loop = new LoopSections(read, roles.inputs(), today, hints.averaging());
        String periodLine = period.filter(uneven -> loop.periodLine().startsWith("#"))
                .map(uneven -> "period: " + Numbers.brief(uneven)
                        + " # EDIT: the controller's period, for the rows are unevenly spaced")
                .orElse(loop.periodLine());
        return head + "  " + periodLine + "\n" + loop.text();
    }

    private static Optional<PidFit> todaysSettings(LogSource closedLoop) {
        try {
            Log log = closedLoop.read(Progress.SILENT);
            int input = log.signals().ofInput(0);
            return PidFit.of(Tabulate.list(
                    log.runs(), run -> new double[][] {run[0], run[input], run[run.length - 1]}));
        } catch (InputException neverInAutomatic) {
            return Optional.empty();
        }
    }

    /** Writes the study to a new file. */
    public static void write(Path log, Path file, RoleHints hints, Progress progress) {
        InputException.require(!Files.exists(file), file + " is already there; remove it, or choose another --out");
        save(log, file, hints, progress, progress);
    }

    /** Writes the study for a command that goes on to read the log, unless it is there already; one that differs is refused. */
    public static void keep(Path log, Path file, RoleHints hints, Progress progress) {
        save(log, file, hints, progress, Progress.SILENT);
    }

    /** It names a log in or near its folder by a relative path, so that both can move. */
    private static void save(Path log, Path file, RoleHints hints, Progress progress, Progress reading) {
        Path folder = file.toAbsolutePath().normalize().resolveSibling("");
        Path target = log.toAbsolutePath().normalize();
        try {
            Path existing = folder;
            while (!Files.exists(existing)) {
                existing = existing.resolve("..").normalize();
            }
            Path real = existing.toRealPath().resolve(existing.relativize(folder));
            boolean near = target.startsWith(real.resolve("..").normalize());
            String text = study(log, near ? real.relativize(target) : target, hints, progress, reading);
            if (!Files.exists(file)) {
                Files.createDirectories(folder);
                Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
            } else if (!Arrays.equals(Files.readAllBytes(file), text.getBytes(StandardCharsets.UTF_8))) {
                throw new InputException(
                        file
                                + " is there already, and is not the study for this log as it stands; run certune tune on that study, or remove it");
            }
        } catch (IOException fault) {
            throw new InputException("cannot write " + file + " (" + fault + "); choose another --out");
        }
    }
}
