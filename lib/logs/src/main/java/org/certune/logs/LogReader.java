package org.certune.logs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.Progress;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/** Turns a study's {@code data} section into a log. Faults are keyed below {@code data}; what is left out is noted. */
public final class LogReader {
    private LogReader() {}

    /** The record to learn from. */
    public static Log read(DataOptions options, Path studyFolder, Progress progress) {
        InputException.require(
                !options.signals().inputs().isEmpty(),
                "inputs",
                "name the columns to be driven, as in inputs: [valve]");
        List<LogFile> files = files(options, studyFolder, Optional.empty(), progress);
        double period = options.period().orElseGet(() -> commonPeriod(files));
        return log(options, files, period, isSameRow(options, files), progress);
    }

    /** The experiments that a model is fitted to: a log for each file, at that file's own period. */
    public static List<Log> readFor(WrittenModel model, DataOptions options, Path studyFolder, Progress progress) {
        List<LogFile> files = files(options, studyFolder, Optional.of(model), progress);
        advanceInputs(options, files, isSameRow(options, files), progress);
        return Tabulate.list(files, file -> {
            double period = options.period().orElse(file.clock().sampleTime());
            List<double[][]> runs = file.runs(period);
            progress.note(file.path().getFileName() + ": " + file.rows() + " rows in " + runs.size()
                    + (runs.size() == 1 ? " experiment" : " experiments"));
            return new Log(options.signals(), period, runs);
        });
    }

    /** The held-out record, if the study has one, at the {@code period} of the record to learn from. */
    public static Optional<Log> readValidation(
            DataOptions options, Path studyFolder, double period, Progress progress) {
        return options.heldOut()
                .map(heldOut -> InputException.within(
                        "validation", () -> readHeldOut(options, heldOut, studyFolder, period, progress)));
    }

    private static Log readHeldOut(
            DataOptions first, DataOptions heldOut, Path folder, double period, Progress progress) {
        InputException.require(
                Math.abs(heldOut.period().orElse(period) / period - 1) <= LogFile.SAME_TIME,
                "period",
                "the held-out record must have the first one's period, " + Numbers.brief(period));
        List<LogFile> learnt = files(first, folder, Optional.empty(), Progress.SILENT);
        List<LogFile> files = files(heldOut, folder, Optional.empty(), progress);
        boolean sameColumns =
                heldOut.outputs().equals(first.outputs()) && heldOut.sheet().equals(first.sheet());
        InputException.require(
                !sameColumns || files.stream().noneMatch(file -> learnt.stream().anyMatch(file::overlaps)),
                "files",
                "this has rows of the record that is learnt from; name other files, other columns, or windows that do not overlap");
        return log(heldOut, files, period, heldOut.sameRow().orElseGet(() -> isSameRow(first, learnt)), progress);
    }

    private static boolean isSameRow(DataOptions options, List<LogFile> files) {
        List<double[][]> runs = files.stream()
                .filter(file -> file.clock().even())
                .flatMap(file -> file.clock().samples().runs().stream())
                .toList();
        boolean closedLoop = !options.setpoints().isEmpty() || !options.modes().isEmpty();
        return options.sameRow().orElseGet(() -> SameRowResponse.isIn(new Log(options.signals(), 1, runs), closedLoop));
    }

    private static Log log(
            DataOptions options, List<LogFile> files, double period, boolean sameRow, Progress progress) {
        Signals signals = options.signals();
        advanceInputs(options, files, sameRow, progress);
        List<double[][]> runs = new ArrayList<>();
        Map<Integer, Double> wraps = new HashMap<>();
        for (LogFile file : files) {
            wraps.putAll(file.wraps());
            List<double[][]> own =
                    file.runs(period).stream().filter(run -> run[0].length > 1).toList();
            progress.note(summary(file, own, signals, period));
            runs.addAll(own);
        }
        InputException.require(
                IntStream.range(0, signals.count())
                        .allMatch(signal -> runs.stream()
                                .anyMatch(run -> Arrays.stream(run[signal]).anyMatch(Double::isFinite))),
                "files",
                "at a period of " + Numbers.brief(period) + " no run has two rows, or a signal has no value left;"
                        + " check data.run, data.period and the missing values");
        Log log = new Log(
                signals,
                period,
                runs,
                files.stream().flatMap(file -> file.operation().stream()).toList(),
                finerRuns(files, period),
                wraps,
                sameRow,
                Statistics.max(files, LogFile::readingAge));
        noteStillSignals(log, progress);
        return log;
    }

    private static void advanceInputs(DataOptions options, List<LogFile> files, boolean sameRow, Progress progress) {
        if (sameRow) {
            files.forEach(file -> file.advanceInputs(options.inputs().size()));
            progress.note(
                    "an output answers within its input's own row, so each input counts as applied one row earlier;"
                            + " data.sameRow: false turns that off");
        }
    }

    private static List<double[][]> finerRuns(List<LogFile> files, double period) {
        return files.stream()
                .filter(file -> file.clock().sampleTime() < (1 - LogFile.SAME_TIME) * period)
                .flatMap(file -> file.runs(file.clock().sampleTime()).stream())
                .filter(run -> run[0].length > 1)
                .toList();
    }

    private static List<LogFile> files(
            DataOptions options, Path studyFolder, Optional<WrittenModel> model, Progress progress) {
        Signals signals = options.signals();
        InputException.require(!options.files().isEmpty(), "files", "name the log, as in files: [log.csv]");
        List<LogFile> files = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        long rows = 0;
        for (String name : options.files()) {
            Path path = InputException.within("files", () -> studyFolder.resolve(name));
            InputException.require(seen.add(path.normalize()), "files", name + " is listed twice; list it once");
            Optional<LogFile> file = LogFile.read(path, options, model, progress);
            file.ifPresent(files::add);
            rows += file.map(LogFile::rows).orElse(0);
            Table.requireWithinLimits("the log", "files", rows, signals.count());
        }
        InputException.require(
                !files.isEmpty(),
                options.keep().isEmpty() ? "files" : "keep",
                "fewer than two rows are left; check data.keep, data.drop and data.modes against the log");
        return files;
    }

    private static double commonPeriod(List<LogFile> files) {
        double[] periods = Tabulate.values(files, file -> file.clock().sampleTime());
        int fastest = Statistics.argMin(periods.length, file -> periods[file]);
        int slowest = Statistics.argMin(periods.length, file -> -periods[file]);
        InputException.require(
                periods[fastest] >= (1 - LogFile.SAME_TIME) * periods[slowest],
                "files",
                files.get(fastest).path() + " is sampled every " + Numbers.brief(periods[fastest]) + " and "
                        + files.get(slowest).path() + " every " + Numbers.brief(periods[slowest])
                        + "; set data.period to resample both");
        return periods[slowest];
    }

    private static String summary(LogFile file, List<double[][]> runs, Signals signals, double period) {
        double sampleTime = file.clock().sampleTime();
        long complete = transitions(runs, signals);
        long incomplete = runs.stream().mapToLong(run -> run[0].length - 1).sum() - complete;
        return file.path().getFileName() + ": " + file.rows() + " rows, "
                + (file.clock().even() ? "sample time " + Numbers.brief(sampleTime) : "unevenly spaced")
                + (period == sampleTime ? "" : ", resampled to " + Numbers.brief(period))
                + "; " + complete + " transitions in " + runs.size() + (runs.size() == 1 ? " run" : " runs")
                + (incomplete == 0 ? "" : ", and " + incomplete + " more with missing values");
    }

    /** How many rows are complete and followed by complete outputs. */
    private static long transitions(List<double[][]> runs, Signals signals) {
        return runs.stream()
                .mapToLong(run -> IntStream.range(1, run[0].length)
                        .filter(row -> isKnown(run, row - 1, run.length)
                                && isKnown(run, row, signals.outputs().size()))
                        .count())
                .sum();
    }

    private static boolean isKnown(double[][] run, int row, int signals) {
        return IntStream.range(0, signals).noneMatch(signal -> Double.isNaN(run[signal][row]));
    }

    private static void noteStillSignals(Log log, Progress progress) {
        Signals signals = log.signals();
        for (int signal = 0; signal < signals.count(); signal++) {
            if (!log.moves(signal)) {
                progress.note(signals.all().get(signal) + " never moves from "
                        + Numbers.brief(log.statistics(signal).getMin()) + ", so the log cannot show what "
                        + (signal < signals.outputs().size() ? "moves it" : "it does"));
            }
        }
    }
}
