package org.certune.pid;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.plant.Signals;

/** One loop as text that can be typed into a PLC. Signals stand in brackets, since they may share a symbol's name. */
record Description(Block block, Signals signals) {
    /** Outer loops come first, which is the order in which they run. */
    List<String> lines() {
        Loop loop = block.loop();
        List<String> lines = new ArrayList<>();
        block.master().ifPresent(master -> lines.addAll(new Description(master, signals).lines()));
        lines.add("PID in %s form, from the measurement y (%s) and its set point r to %s u (%s)."
                .formatted(
                        loop.form() == Form.STANDARD
                                ? "standard (ISA)"
                                : loop.form().word(),
                        loop.measure(),
                        isMaster() ? "the inner loop's set point" : "the input",
                        loop.drive()));
        lines.add("Units: " + gainUnits() + "; times and the period h are in " + timeUnit() + ".");
        lines.add("Settings: " + settings());
        loop.schedule().ifPresent(schedule -> lines.addAll(schedule(schedule.signal())));
        lines.add("Coefficients, in the log's units of y and u: " + coefficients());
        lines.add(
                "Filter: the derivative D has a first-order lag of Tf; D and the integral I use backward differences.");
        lines.add("Anti-windup: I moves only as far as brings u to its limit, low or high, and is otherwise held.");
        if (isMaster()) {
            lines.add("Cascade: this loop runs first. up is 0 while the inner loop stood, in the last period, at the"
                    + " limit that a higher u pushes it against, and otherwise 1; down likewise for a lower u."
                    + " At the start and in manual, u is the inner loop's y.");
        }
        lines.addAll(equations());
        return lines;
    }

    private List<String> equations() {
        Loop loop = block.loop();
        boolean scheduled = loop.schedule().isPresent();
        String rate = "Ki * (r - y)" + (loop.form() == Form.SERIES ? " + D / ti" : "");
        return List.of(
                "At the start, with u at rest: D = 0; x = c * r - y; I = u + K * (1 - b) * y" + added(" - ")
                        + (scheduled ? "; K0 = K; p0 = (b - 1) * y" : ""),
                "Every period, first: p = b * r - y; "
                        + (scheduled ? "I = I + (K0 - K) * (p0 + p) / 2; K0 = K; p0 = p; " : "")
                        + "D = (Tf * D + Kd * (c * r - y - x)) / (Tf + h); x = c * r - y; v = K * p + D" + added(" + "),
                "Every period, then: m = h * (" + rate + "); "
                        + (isMaster() ? "m = up * max(m, 0) + down * min(m, 0); " : "")
                        + "I = max(min(I, low - v), min(max(I, high - v), I + m)); u = max(low, min(high, v + I))",
                "In manual, last, with u the actual value: "
                        + (block.master().isPresent()
                                ? "v = v + K * b * (y - r); x = (c - 1) * y; " + (scheduled ? "p0 = (b - 1) * y; " : "")
                                : "")
                        + "I = u - v");
    }

    private boolean isMaster() {
        return block.input() == Block.NONE;
    }

    private String gainUnits() {
        Loop loop = block.loop();
        String units = loop.span()
                .map(span -> "in percent of span, with %s over %s and %s over %s"
                        .formatted(loop.measure(), range(span.measure()), loop.drive(), range(span.drive())))
                .orElse("in %s per %s, as logged and not in percent of span".formatted(loop.drive(), loop.measure()));
        return "gains are " + units + (loop.action() == Loop.Action.DIRECT ? ", and the action is direct" : "");
    }

    private static String range(Interval span) {
        return Numbers.exact(span.low()) + " to " + Numbers.exact(span.high());
    }

    private String timeUnit() {
        return block.loop()
                .timeUnits()
                .map(units -> units.settings().name().toLowerCase(Locale.ROOT))
                .orElse("the log's unit of time");
    }

    private boolean isBanded() {
        return !Double.isNaN(block.table().gains()[0][Gains.BAND]);
    }

    private Stream<Integer> gainKeys() {
        return Stream.concat(Stream.of(isBanded() ? Gains.BAND : Gains.KP), block.loop().form().terms().stream());
    }

    private String settings() {
        Loop loop = block.loop();
        return Stream.concat(
                        gainKeys()
                                .filter(key -> !block.table().varies(key))
                                .map(key -> Map.entry(
                                        Gains.KEYS.get(key),
                                        Gains.orNeutral(block.table().gains()[0], key))),
                        Stream.of(
                                Map.entry("N", loop.filter()),
                                Map.entry("b", loop.setpointWeight()),
                                Map.entry("c", loop.derivativeWeight()),
                                Map.entry("h", block.period()),
                                Map.entry("low", block.limits().low()),
                                Map.entry("high", block.limits().high())))
                .map(setting -> setting.getKey() + " = " + Numbers.exact(setting.getValue()))
                .collect(Collectors.joining("; "));
    }

    private List<String> schedule(String signal) {
        GainTable table = block.table();
        return gainKeys()
                .filter(table::varies)
                .map(key -> IntStream.range(0, table.at().length)
                        .mapToObj(i -> Numbers.exact(table.at()[i]) + ", " + Numbers.exact(table.gains()[i][key]))
                        .collect(Collectors.joining(
                                ", ",
                                "Schedule, linear between (signal, value) pairs and constant beyond them: "
                                        + Gains.KEYS.get(key) + " = table([" + signal + "], ",
                                ")")))
                .toList();
    }

    private String coefficients() {
        double scale = block.loop().scale();
        String scaled = scale == 1 ? "" : Numbers.exact(scale) + " * ";
        boolean differentiates =
                Stream.of(block.table().gains()).anyMatch(point -> Gains.orNeutral(point, Gains.KD) != 0);
        return "K = " + scaled + (isBanded() ? "100 / band; " : "kp; ")
                + switch (block.loop().form()) {
                    case STANDARD -> "Ki = K / ti; Kd = K * td; Tf = td / N";
                    case SERIES -> "Ki = K / ti; Tf = td / N; Kd = K * (td - Tf)";
                    case PARALLEL ->
                        "Ki = " + scaled + "ki; Kd = " + scaled + "kd; Tf = " + (differentiates ? "Kd / K / N" : "0");
                };
    }

    private String added(String sign) {
        return terms(sign, block.feedforward(), signals.disturbances(), "")
                + terms(sign, block.decoupling(), signals.inputs(), "last ");
    }

    private static String terms(String sign, double[] gains, List<String> names, String when) {
        return IntStream.range(0, gains.length)
                .filter(i -> gains[i] != 0)
                .mapToObj(i -> sign + Numbers.exact(gains[i]) + " * [" + when + names.get(i) + "]")
                .collect(Collectors.joining());
    }
}
