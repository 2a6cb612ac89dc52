package org.certune.problem;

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
import java.util.stream.Collectors;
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
                "",
                files.size() + " logs are named, and the limit is " + MOST_FILES + "; name the latest");
        Set<Path> seen = new HashSet<>();
        files.forEach(file -> InputException.require(
                seen.add(file.toAbsolutePath().normalize()),
                "",
                file + " is named twice, which would count its evidence twice"));
        List<double[][]> runs = new ArrayList<>();
        for (Path file : files) {
            runs.addAll(read(file));
            InputException.require(
                    runs.stream()
                                    .mapToLong(run -> (long) run.length * run[0].length)
                                    .sum()
                            <= MOST_VALUES,
                    "",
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
        Map<String, Node> data = has(file, Map.of(), CONTROL_COLUMN) ? ofControl() : ofStudy(file);
        DataOptions options = source(file, data).options();
        Map<String, Node> disturbances = mapping(options.disturbances());
        List<String> tracked = plant.tracked().stream()
                .sorted()
                .map(plant.signals().outputs()::get)
                .toList();
        List<String> setpoints = tracked.stream()
                .flatMap(output -> setpoint(file, data, options, output).stream())
                .toList();
        for (int i = 0; i < setpoints.size() && setpoints.size() == tracked.size(); i++) {
            disturbances.put("the set point of " + tracked.get(i), text(setpoints.get(i)));
        }
        data.put("disturbances", new Node.Mapping(disturbances, Node.NO_LINE));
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
        data.put("period", text(Numbers.exact(plant.period())));
        DataOptions first = source(file, data).options();
        // These only describe a log, so a later one may do without them.
        if (first.run().filter(column -> !has(file, data, column)).isPresent()) {
            data.remove("run");
        }
        if (first.modes().values().stream().anyMatch(mode -> !has(file, data, mode.column()))) {
            data.remove("modes");
        }
        return data;
    }

    private Map<String, Node> ofControl() {
        Signals signals = plant.signals();
        Map<String, Node> data = new LinkedHashMap<>();
        Map.of("outputs", signals.outputs(), "inputs", signals.inputs(), "disturbances", signals.disturbances())
                .forEach((key, names) -> data.put(
                        key,
                        new Node.Mapping(
                                mapping(names.stream()
                                        .collect(Collectors.toMap(
                                                name -> name,
                                                CsvText::cell,
                                                (first, same) -> first,
                                                LinkedHashMap::new))),
                                Node.NO_LINE)));
        data.put("time", text("1"));
        data.put("period", text(Numbers.exact(plant.period())));
        data.put("sameRow", text("false"));
        return data;
    }

    /** The column that the study names or, failing that, one that is named as set points usually are. */
    private Optional<String> setpoint(Path file, Map<String, Node> data, DataOptions options, String output) {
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
                .filter(name ->
                        options.tags().isPresent() ? options.setpoints().containsValue(name) : has(file, data, name))
                .findFirst();
    }

    /** A file that cannot be read has no column; reading it then says why. */
    private boolean has(Path file, Map<String, Node> data, String column) {
        Map<String, Node> probe = new LinkedHashMap<>(data);
        probe.keySet().retainAll(List.of("sheet", "tags", "time"));
        probe.put("outputs", new Node.Mapping(Map.of("y", text(column)), Node.NO_LINE));
        probe.put("inputs", new Node.Mapping(Map.of("u", text(column)), Node.NO_LINE));
        try {
            source(file, probe).headings();
            return true;
        } catch (InputException absent) {
            return false;
        }
    }

    /** The user names a later log from the current folder. */
    private LogSource source(Path file, Map<String, Node> data) {
        Node section = new Node.Mapping(data, Node.NO_LINE).with(List.of("files"), text(file.toString()));
        return LogSource.of(section, study.binder(), Path.of(""));
    }

    private static Map<String, Node> mapping(Map<String, String> texts) {
        Map<String, Node> nodes = new LinkedHashMap<>();
        texts.forEach((key, value) -> nodes.put(key, text(value)));
        return nodes;
    }

    private static Node text(String value) {
        return new Node.Scalar(value, Node.NO_LINE);
    }
}
