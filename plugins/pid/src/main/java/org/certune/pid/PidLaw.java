package org.certune.pid;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.Words;
import org.certune.core.loop.EquationLaw;
import org.certune.core.loop.Equations;
import org.certune.core.loop.Plant;

/** PID loops, each on an input of its own or on another's set point. */
final class PidLaw extends EquationLaw {
    private final Pid.Options options;

    PidLaw(Pid.Options options) {
        this.options = options;
    }

    @Override
    public Equations equations(Plant plant) {
        return PidEquations.of(Wiring.connect(options, plant), plant.period(), scans(plant), options.startKick());
    }

    /** The whole number of steps that the controller takes in a period. */
    private int scans(Plant plant) {
        double scans = plant.period() / options.scan().orElse(plant.period());
        InputException.require(
                scans > 0.99,
                "scan",
                "this is longer than the period of " + Numbers.brief(plant.period())
                        + "; for a controller that is slower than the log, set data.period instead");
        return (int) Math.min(Equations.MOST_SCANS, Math.round(scans));
    }

    @Override
    public List<String> faceplate(Plant plant) {
        return Wiring.connect(options, plant).stream()
                .flatMap(block -> block.loop().system().map(system -> faceplate(block, system)).stream())
                .toList();
    }

    private static String faceplate(Block block, ControlSystem system) {
        Loop loop = block.loop();
        List<String> settings = new ArrayList<>();
        loop.keys().forEach(key -> settings.add(system.labels().get(key) + " = " + typed(loop, key)));
        if (loop.measurementFilter() > 0) {
            boolean builtIn = system == ControlSystem.EMERSON_DELTAV || system == ControlSystem.YOKOGAWA_FIELDBUS;
            settings.add((builtIn ? "PV_FTIME = " : "first-order filter on the measurement = ")
                    + Numbers.exact(loop.measurementFilter()));
        }
        boolean negative = loop.gain(0, "kp") + loop.gain(0, "ki") < 0;
        settings.addAll(system.switches(
                block.structure(),
                negative != (loop.action() == Loop.Action.DIRECT),
                block.inner().isPresent()));
        return "%s from %s to %s, times in %s: %s"
                .formatted(
                        system.title, loop.measure(), loop.drive(), Words.of(system.unit), String.join("; ", settings));
    }

    /** A faceplate takes no sign, which goes into the action. A scheduled setting is given at each point. */
    private static String typed(Loop loop, String key) {
        return IntStream.range(0, loop.points().size())
                .mapToDouble(point -> Math.abs(loop.gain(point, key)))
                .mapToObj(value -> Double.isInfinite(value) ? "off" : Numbers.exact(value))
                .collect(Collectors.joining(" / "));
    }

    @Override
    public List<String> describe(Plant plant) {
        return Stream.of(
                        faceplate(plant).stream(),
                        Wiring.connect(options, plant).stream()
                                .flatMap(block -> introduction(block, plant.period() / scans(plant))),
                        super.describe(plant).stream())
                .flatMap(lines -> lines)
                .toList();
    }

    private static Stream<String> introduction(Block block, double scan) {
        Loop loop = block.loop();
        PidStructure structure = block.structure();
        Form form = structure.form();
        String units = loop.span()
                .map(span -> "in percent of span, with %s over %s and %s over %s"
                        .formatted(loop.measure(), range(span.measure()), loop.drive(), range(span.drive())))
                .orElse("in %s per %s, as logged and not in percent of span".formatted(loop.drive(), loop.measure()));
        return Stream.of(
                "PID in %s form, from the measurement y%s (%s) and its set point r%2$s to u%2$s (%s), with set-point weights b = %s and c = %s, derivative filter N = %s, and a period of %s."
                        .formatted(
                                form == Form.STANDARD ? "standard (ISA)" : Words.of(form),
                                block.suffix(),
                                loop.measure(),
                                loop.drive(),
                                Numbers.exact(structure.b()),
                                Numbers.exact(structure.c()),
                                Double.isFinite(structure.filter()) ? Numbers.exact(structure.filter()) : "off",
                                Numbers.brief(loop.inSettingsUnit(scan))),
                "Units: gains are %s%s; times and the period h%s are in %s."
                        .formatted(
                                units,
                                loop.action() == Loop.Action.DIRECT ? ", and the action is direct" : "",
                                block.suffix(),
                                loop.settingsUnit().map(Words::of).orElse("the log's unit of time")),
                "Filter: the derivative D%s has a first-order lag of Tf%1$s. Anti-windup: %s."
                        .formatted(block.suffix(), structure.algorithm().antiWindup));
    }

    private static String range(Interval span) {
        return Numbers.exact(span.low()) + " to " + Numbers.exact(span.high());
    }
}
