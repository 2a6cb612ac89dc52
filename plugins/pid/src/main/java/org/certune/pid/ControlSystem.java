package org.certune.pid;

import static org.certune.core.InputException.require;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.core.Numbers;
import org.certune.core.Words;

/** A maker's PID block: the structure that it has unless told otherwise, and what its faceplate takes. */
public enum ControlSystem {
    /** Publication 1756-RM006. */
    ROCKWELL_PIDE("Rockwell PIDE", Loop.Unit.MINUTES, Algorithm.VELOCITY, Double.POSITIVE_INFINITY, 1, 0),
    /** DeltaV Books Online, "PID function block". */
    EMERSON_DELTAV("Emerson DeltaV PID", Loop.Unit.SECONDS, Algorithm.EXTERNAL_RESET, 8, 1, 0),
    /** Function manual A5E35300227. */
    SIEMENS_PID_COMPACT("Siemens PID_Compact", Loop.Unit.SECONDS, Algorithm.POSITIONAL, 5, 1, 1),
    /** IM 21B04C01-01E. As the inner loop of a cascade it has b = 1. */
    YOKOGAWA_FIELDBUS("Yokogawa fieldbus PID", Loop.Unit.SECONDS, Algorithm.VELOCITY, Double.POSITIVE_INFINITY, 0, 0),
    /** The UDC3200 and UDC3300 manuals, which state neither the form nor the derivative's filter. */
    HONEYWELL_UDC_A("Honeywell UDC", Loop.Unit.MINUTES, Algorithm.POSITIONAL, 10, 1, 1),
    HONEYWELL_UDC_B("Honeywell UDC", Loop.Unit.MINUTES, Algorithm.POSITIONAL, 10, 0, 0);

    final String title;
    final Loop.Unit unit;
    private final Algorithm algorithm;
    private final double filter;
    private final double b;
    private final double c;

    ControlSystem(String title, Loop.Unit unit, Algorithm algorithm, double filter, double b, double c) {
        this.title = title;
        this.unit = unit;
        this.algorithm = algorithm;
        this.filter = filter;
        this.b = b;
        this.c = c;
    }

    PidStructure structure(boolean inner) {
        return new PidStructure(Form.STANDARD, algorithm, filter, this == YOKOGAWA_FIELDBUS && inner ? 1 : b, c);
    }

    /** The faceplate's label for each key that it takes. */
    Map<String, String> labels() {
        return switch (this) {
            case ROCKWELL_PIDE -> Map.of("kp", "PGain", "ti", "IGain", "td", "DGain", "ki", "IGain", "kd", "DGain");
            case EMERSON_DELTAV, YOKOGAWA_FIELDBUS -> Map.of("kp", "GAIN", "ti", "RESET", "td", "RATE");
            case SIEMENS_PID_COMPACT -> Map.of("kp", "Gain", "ti", "Ti", "td", "Td");
            case HONEYWELL_UDC_A, HONEYWELL_UDC_B ->
                Map.of(
                        "kp",
                        "GAIN",
                        "band",
                        "PROP BD",
                        "ti",
                        "RSET MIN",
                        "repeatsPerMinute",
                        "RSET RPM",
                        "td",
                        "RATE MIN");
        };
    }

    /** The switches that give the block this structure and action. */
    List<String> switches(PidStructure structure, boolean direct, boolean outer) {
        String directActing = "Direct Acting = " + direct;
        return switch (this) {
            case ROCKWELL_PIDE ->
                List.of(
                        "DependIndepend = " + (structure.form() == Form.PARALLEL ? "independent" : "dependent"),
                        "PVEProportional = " + (structure.b() == 0 ? "PV" : "error"),
                        "PVEDerivative = " + (structure.c() == 0 ? "PV" : "error"),
                        "DSmoothing = off",
                        "ControlAction: E = " + (direct ? "PV - SP" : "SP - PV"));
            case EMERSON_DELTAV ->
                List.of(
                        "FORM = " + Words.of(structure.form()),
                        "ALPHA = " + Numbers.brief(1 / structure.filter()),
                        "STRUCTURE = " + deltaVStructure(structure.b(), structure.c()),
                        directActing + (outer ? "; Dynamic Reset Limit = true" : ""));
            case SIEMENS_PID_COMPACT ->
                List.of(
                        "TdFiltRatio = " + Numbers.brief(1 / structure.filter()),
                        "PWeighting = " + Numbers.exact(structure.b()),
                        "DWeighting = " + Numbers.exact(structure.c()),
                        "InvertControl = " + direct);
            case YOKOGAWA_FIELDBUS -> List.of(directActing);
            case HONEYWELL_UDC_A, HONEYWELL_UDC_B ->
                List.of("CONT ALG = PID " + (b == 1 ? "A" : "B"), "ACTION = " + (direct ? "DIRECT" : "REVERSE"));
        };
    }

    private static String deltaVStructure(double b, double c) {
        return Map.of(
                        List.of(1.0, 1.0), "PID action on error",
                        List.of(1.0, 0.0), "PI action on error, D action on PV",
                        List.of(0.0, 0.0), "I action on error, PD action on PV")
                .getOrDefault(
                        List.of(b, c),
                        "two degrees of freedom; BETA = " + Numbers.exact(b) + "; GAMMA = " + Numbers.exact(c));
    }

    /** Refuses a loop that could not be typed into this block, since its certificate would be for another. */
    void check(Loop loop, boolean inner) {
        PidStructure own = structure(inner);
        PidStructure given = loop.structure(inner);
        boolean honeywell = this == HONEYWELL_UDC_A || this == HONEYWELL_UDC_B;
        String cannot = "a " + title + " cannot be set so; leave this key out";
        require(
                loop.timeUnits().isPresent(),
                "timeUnits",
                "say what the log's unit is, as in timeUnits: {log: seconds}");
        require(loop.settingsUnit().equals(Optional.of(unit)), "timeUnits.settings", cannot);
        require(
                loop.span().isPresent() || this == SIEMENS_PID_COMPACT,
                "span",
                "a " + title
                        + " has its gain in percent of span; add span: {measure: [low, high], drive: [low, high]}");
        loop.gainsAt(0).keySet().forEach(key -> require(labels().containsKey(key), key, cannot));
        require(given.algorithm() == algorithm || honeywell, "algorithm", cannot);
        require(given.form() != Form.SERIES || this == EMERSON_DELTAV || honeywell, "form", cannot);
        require(given.form() != Form.PARALLEL || this == ROCKWELL_PIDE, "form", cannot);
        boolean alpha = this == EMERSON_DELTAV && given.filter() >= 1 && given.filter() <= 20;
        require(given.filter() == filter || alpha || honeywell || this == SIEMENS_PID_COMPACT, "filter", cannot);
        require(takesWeight(given.b(), own.b()), "setpointWeight", cannot);
        require(takesWeight(given.c(), own.c()), "derivativeWeight", cannot);
        require(
                !honeywell
                        || !loop.gainsAt(0).containsKey("td")
                        || (loop.form().isPresent() && loop.filter().isPresent()),
                "td",
                "the manual of a " + title
                        + " does not say how its derivative acts; give form and filter, or leave td out");
    }

    private boolean takesWeight(double weight, double own) {
        return switch (this) {
            case ROCKWELL_PIDE -> weight == 0 || weight == 1;
            case EMERSON_DELTAV, SIEMENS_PID_COMPACT -> weight <= 1;
            default -> weight == own;
        };
    }
}
