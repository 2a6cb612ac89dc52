package org.certune.problem;

import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.Progress;
import org.certune.core.loop.Plant;
import org.certune.core.loop.SignalGuard;
import org.certune.core.plant.Signals;
import org.certune.host.study.Node;
import org.certune.host.study.Study;
import org.certune.logs.CsvText;
import org.certune.logs.DataOptions;
import org.certune.logs.Mode;
import org.certune.logs.Table;

/**
 * Reads later logs as the study read its first, or as {@code control --connect} wrote them.
 *
 * @param guards the deployed controller's, which know the signals that wrap round
 */
public record LaterLogs(Study study, Plant plant, Map<String, SignalGuard> guards, Progress progress) {
    private static final int MOST_FILES = 1000;
    private static final long MOST_VALUES = 50_000_000;

    /** Only the log of a connected controller has this column. */
    private static final String CONTROL_COLUMN = "control.automatic";

    /** Runs of {@code [signal][row]}. After the plant's signals come the tracked outputs' set points, if a file has all. */
    public List<double[][]> read(List<Path> files) {
        InputException.require(
                files.size() <= MOST_FILES,
                files.size() + " logs are named, and the limit is " + MOST_FILES + "; name the latest");
        Set<Path> seen = new HashSet<>();
        files.forEach(file -> InputException.require(
                seen.add(file.toAbsolutePath().normalize()),
                file + " is named twice, which would count its evidence twice"));
        List<double[][]> runs = new ArrayList<>();
        for (Path file : files) {
            runs.addAll(read(file));
            long values = runs.stream()
                    .mapToLong(run -> (long) run.length * run[0].length)
                    .sum();
            InputException.require(
                    values <= MOST_VALUES,
                    "with " + file + " the logs are past the limit of " + MOST_VALUES + " values; name the latest");
        }
        runs.forEach(this::unwrap);
        return runs;
    }

    /** The reader makes an angle continuous, but on whichever turn the log happens to start. */
    private void unwrap(double[][] run) {
        int setpoint = plant.signals().count();
        for (int output = 0; output < plant.signals().outputs().size(); output++) {
            String name = plant.signals().outputs().get(output);
            SignalGuard guard = Objects.requireNonNull(guards.get(name));
            boolean logged = plant.tracked().contains(output) && setpoint < run.length;
            double last = guard.middle();
            for (int row = 0; row < run[0].length && guard.modulus() != 0; row++) {
                run[output][row] = guard.unwrapped(run[output][row], last);
                last = Double.isNaN(run[output][row]) ? last : run[output][row];
                if (logged) {
                    run[setpoint][row] = Objects.requireNonNull(guards.get(name + ".setpoint"))
                            .unwrapped(run[setpoint][row], last);
                }
            }
            setpoint += logged ? 1 : 0;
        }
    }

    private List<double[][]> read(Path file) {
        Map<String, Node> data = Table.has(file, Optional.empty(), CONTROL_COLUMN) ? ofControl() : ofStudy(file);
        DataOptions options = source(file, data).options();
        Map<String, Node> disturbances = new LinkedHashMap<>(Maps.transformValues(options.disturbances(), Node::of));
        List<String> tracked = plant.trackedNames();
        List<String> setpoints = tracked.stream()
                .flatMap(output -> setpoint(file, options, output).stream())
                .toList();
        for (int i = 0; i < setpoints.size() && setpoints.size() == tracked.size(); i++) {
            disturbances.put("the set point of " + tracked.get(i), Node.of(setpoints.get(i)));
        }
        data.put("disturbances", Node.of(disturbances));
        data.remove("setpoints");
        try {
            List<double[][]> runs = source(file, data).read(progress).runs();
            runs.forEach(run -> Stream.of(run).skip(plant.signals().count()).forEach(LaterLogs::hold));
            return runs;
        } catch (InputException fault) {
            // The key is one of a study that the user did not give.
            throw new InputException(String.valueOf(fault.getMessage()));
        }
    }

    /** A set point may be written only when it changes. Before its first value it is taken to have had that. */
    private static void hold(double[] setpoints) {
        double last =
                Arrays.stream(setpoints).filter(Double::isFinite).findFirst().orElse(0);
        for (int row = 0; row < setpoints.length; row++) {
            last = Double.isNaN(setpoints[row]) ? last : setpoints[row];
            setpoints[row] = last;
        }
    }

    private Map<String, Node> ofStudy(Path file) {
        Map<String, Node> data =
                new LinkedHashMap<>(study.root().child(LogSource.SECTION).children());
        data.put("period", Node.of(Numbers.exact(plant.period())));
        DataOptions first = source(file, data).options();
        Predicate<String> lacks = column -> first.tags().isEmpty() && !Table.has(file, first.sheet(), column);
        // These only describe a log, so a later one may do without them.
        if (first.run().filter(lacks).isPresent()) {
            data.remove("run");
        }
        if (first.modes().values().stream().map(Mode::column).anyMatch(lacks)) {
            data.remove("modes");
        }
        return data;
    }

    private Map<String, Node> ofControl() {
        Signals signals = plant.signals();
        Map<String, Node> data = new LinkedHashMap<>();
        data.put("outputs", columns(signals.outputs()));
        data.put("inputs", columns(signals.inputs()));
        data.put("disturbances", columns(signals.disturbances()));
        data.put("time", Node.of("1"));
        data.put("period", Node.of(Numbers.exact(plant.period())));
        data.put("sameRow", Node.of("false"));
        return data;
    }

    /** The column that the study names or, failing that, one that is named as set points usually are. */
    private Optional<String> setpoint(Path file, DataOptions options, String output) {
        String column = options.outputs().getOrDefault(output, output);
        return Stream.of(
                        Stream.ofNullable(options.setpoints().get(output)),
                        Stream.of(
                                output + ".setpoint",
                                column + ".setpoint",
                                column.replaceFirst("(?i)(?<![a-z])pv(?![a-z])", "SP"),
                                column + "_SP"),
                        plant.tracked().size() == 1 ? Stream.of("setpoint", "SP") : Stream.<String>empty())
                .flatMap(names -> names)
                .filter(name -> !options.outputs().containsValue(name)
                        && !options.inputs().containsValue(name)
                        && !options.disturbances().containsValue(name))
                .filter(name -> options.tags().isPresent()
                        ? options.setpoints().containsValue(name)
                        : Table.has(file, options.sheet(), name))
                .findFirst();
    }

    /** The user names a later log from the current folder. */
    private LogSource source(Path file, Map<String, Node> data) {
        Node section = Node.of(data).with(List.of("files"), Node.of(file.toString()));
        return LogSource.of(section, study.binder(), Path.of(""));
    }

    /** Each signal under its own name, as a table spells that. */
    private static Node columns(List<String> names) {
        return Node.of(Maps.toMap(names, name -> Node.of(CsvText.cell(name))));
    }
}
