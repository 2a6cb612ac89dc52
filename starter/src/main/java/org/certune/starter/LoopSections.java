package org.certune.starter;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.logs.ColumnProfile;
import org.certune.starter.LoopShaping.FirstTuning;

/**
 * All of a starter study but its data: a load and a set-point step that stay within what was logged, and a PI or PID
 * from the first input to the first output.
 */
final class LoopSections {
    /** The valve's mean move in a period, as a share of its travel, or of the test's range where that is not known. */
    private static final double NOISE_OF_TRAVEL = 0.005;

    private static final double NOISE_OF_TEST = 0.05;
    private static final double OVERSHOOT = 0.2;
    /** A longer period than the log's still leaves this many in the effective dead time. */
    private static final int PERIODS_IN_DEAD_TIME = 14;

    private static final int FEWEST_STEPS = 40;
    private static final int MOST_STEPS = 600;

    private final Log log;
    private final List<ColumnProfile> inputColumns;
    private final Optional<PidFit> today;
    private final boolean averaging;
    private final String output;
    private final String input;
    private final OperatingRange y;
    private final OperatingRange u;
    private final Optional<RoughModel> fitted;
    private final RoughModel model;
    private final int rowsPerPeriod;
    private final double period;
    private final double noise;
    private final double restingInput;
    private final double restingOutput;

    /** Today's settings count in rows of {@code log}. */
    LoopSections(Log log, List<ColumnProfile> inputColumns, Optional<PidFit> today, boolean averaging) {
        this.log = log;
        this.inputColumns = inputColumns;
        this.averaging = averaging;
        Signals signals = log.signals();
        output = signals.outputs().get(0);
        input = signals.inputs().get(0);
        y = OperatingRange.of(log, 0);
        u = OperatingRange.of(log, signals.ofInput(0));
        double sign = today.map(law -> Math.signum(law.kp())).orElse(0.0);
        fitted = RoughModel.fit(log, 0, signals.ofInput(0), sign);
        double gain = Math.copySign(y.width() / u.width(), sign);
        model = fitted.orElse(new RoughModel(gain, y.at(0.5) - gain * u.at(0.5), 20, 0, 2, 0));
        // The averaging study is of a PI, which today's tuning must be to stand in it.
        this.today = today.filter(law -> !averaging || law.td() == 0);
        rowsPerPeriod = roundNumberBelow(Math.max(
                model.effectiveDeadTime() / PERIODS_IN_DEAD_TIME,
                Math.min(model.lag(), log.statistics(0).getCount() / 10.0) / 100));
        period = rowsPerPeriod * log.period();
        noise = OperatingRange.noise(log, 0);
        restingOutput = y.at(0.5);
        restingInput = u.logged().clamp((restingOutput - model.offset()) / model.gain());
    }

    private static int roundNumberBelow(double rows) {
        return IntStream.of(1000, 500, 200, 100, 50, 30, 20, 10, 5, 4, 3, 2)
                .filter(round -> round <= rows)
                .findFirst()
                .orElse(1);
    }

    /** The last line of the data section. */
    String periodLine() {
        return rowsPerPeriod > 1
                ? "period: " + Numbers.brief(period)
                        + " # EDIT: the controller's period. The plant is slow beside the log's "
                        + Numbers.brief(log.period())
                : "# period: set this if the controller runs more slowly than the log was sampled";
    }

    String text() {
        List<String> lines = new ArrayList<>(List.of("", "limits: # EDIT: what the actuators can do"));
        IntStream.range(0, inputColumns.size()).mapToObj(this::limitsLine).forEach(lines::add);
        lines.addAll(averaging ? averagingLoop() : tightLoop());
        lines.addAll(List.of(
                "",
                "guarantee: {epsilon: 0.1, delta: 1e-4} # holds in 90% of scenarios; delta is the risk from sampling them",
                ""));
        return String.join("\n", lines);
    }

    private List<String> tightLoop() {
        double allowedMove = u.isPercent(inputColumns.get(0)) ? NOISE_OF_TRAVEL * 100 : NOISE_OF_TEST * u.width();
        LoopShaping shaping = new LoopShaping(model, rowsPerPeriod, 0.9 * allowedMove * Math.abs(model.gain()) / noise);
        FirstTuning first = shaping.best();
        double weight = today.map(PidFit::setpointWeight).orElseGet(() -> shaping.setpointWeight(first));
        double kp = first.kp() / Math.abs(model.gain());
        // The load moves the output by about load·min(gain, 1/kp), and the step moves the valve by up to kp·step.
        // Both take the valve towards the middle of its logged range.
        double load = load(0.35 * y.width() * Math.max(kp, 1 / Math.abs(model.gain())));
        double step = Math.min(0.25 * y.width(), 0.5 * u.width() / (kp * Math.max(0.5, weight)));
        int steps = steps(4 * first.ti() * (1 + 0.5 / first.kp()) + 3 * model.effectiveDeadTime() / rowsPerPeriod);
        // What the rough model misses is drift, unless other signals of the log account for it.
        double drift =
                log.signals().count() > 2 ? 0 : Math.sqrt(Math.max(0, model.error() * model.error() - noise * noise));
        double unexplained = 3.5 * noise + Math.min(2 * drift, step / 2);

        List<String> lines = scenario(steps);
        lines.add("cases: # EDIT: the changes to be tuned for. Keep them within what the log shows");
        lines.add("  upset: {load: {" + input + ": " + YamlText.rough(load)
                + "}} # an unmeasured load, as large as this move of " + input);
        lines.add("  step: {setpoints: {" + output + ": "
                + YamlText.within(restingOutput - Math.copySign(step, load * model.gain()), step) + "}}");
        IntStream.range(log.signals().ofDisturbance(0), log.signals().count())
                .mapToObj(signal -> disturbanceCase(signal, load, steps))
                .forEach(lines::add);
        lines.addAll(controller(Math.copySign(kp, model.gain()), first.ti() * period, 2.5));
        if (first.td() > 0 || today.filter(law -> law.td() > 0).isPresent()) {
            lines.add("  td: " + linearMark(2 * first.td() * period, today.map(law -> law.td() * log.period()))
                    + " # derivative action pays on this plant");
            lines.add("  derivativeWeight: "
                    + Numbers.brief(today.map(PidFit::derivativeWeight).orElse(0.0))
                    + " # the share of a set-point step that td sees");
        }
        if (first.filter() > 0) {
            lines.add("  measurementFilter: " + linearMark(2.5 * first.filter() * period, today.map(law -> 0.0))
                    + " # a time constant, which keeps noise off the valve");
        }
        lines.add("  setpointWeight: " + Numbers.brief(weight)
                + " # EDIT: the share of a set-point step that kp sees; many systems allow only 0 or 1");
        lines.addAll(List.of(
                "",
                "measures: # EDIT: each atMost is a requirement",
                "  regulation: {type: mean-absolute-error, signal: " + output + ", case: upset}",
                "  tracking: {type: mean-absolute-error, signal: " + output + ", case: step}",
                "  overshoot: {type: overshoot, signal: " + output + ", case: step, atMost: "
                        + YamlText.rough(OVERSHOOT * step + unexplained) + "} # 20% of the step, and noise and drift",
                "  wear: {type: total-variation, signal: " + input + ", case: upset, atMost: "
                        + YamlText.rough(allowedMove * steps + 2 * Math.abs(load))
                        + "} # the valve's noise: a mean move of " + YamlText.rough(allowedMove) + " a period",
                "  robustness: {type: max-sensitivity, atMost: 1.6} # Ms. Lower is safer; 1.2 to 2 is usual",
                "minimize: {regulation: 1, tracking: 0.1}"));
        if (model.lag() > log.statistics(0).getCount() / 2.0 || output.matches("(?i).*(level|li?c).*")) {
            lines.add(
                    "# If this is a surge tank's level, init --averaging keeps it within a band with the least valve movement.");
        }
        return lines;
    }

    /** Down and up again, by no more than moves the output as the load does, and within the log. */
    private String disturbanceCase(int signal, double load, int steps) {
        OperatingRange range = OperatingRange.of(log, signal);
        double size = Math.min(
                0.25 * range.width(),
                RoughModel.fit(log, 0, signal, 0)
                        .map(own -> 0.5 * Math.abs(load * model.gain() / own.gain()))
                        .orElse(Double.POSITIVE_INFINITY));
        String name = log.signals().all().get(signal);
        return "  " + name + "_moves: {disturbances: {" + name + ": {schedule: [[0, " + rest(signal) + "], ["
                + Numbers.brief(period) + ", "
                + range.text(range.logged().clamp(range.median() - size)) + "], [" + Numbers.brief(steps * period / 2)
                + ", "
                + range.text(range.logged().clamp(range.median() + size)) + "]]}}}";
    }

    /** A PI with kp·slope·ti = 4 is critically damped, and a load then moves the level by 0.74·load/kp. */
    private List<String> averagingLoop() {
        double load = load(u.isPercent(inputColumns.get(0)) ? 10 : Double.POSITIVE_INFINITY);
        double kp = 0.74 * Math.abs(load) / (0.35 * y.width());
        double ti = Math.max(4 * model.lag() / (kp * Math.abs(model.gain()) + 4), 4 * model.effectiveDeadTime())
                * log.period();
        List<String> lines = scenario(steps(3 * ti / period));
        lines.add("  load: {" + input + ": " + YamlText.rough(load) + "} # EDIT: the largest surge, as a move of "
                + input);
        lines.addAll(controller(Math.copySign(kp, model.gain()), ti, 4));
        lines.addAll(List.of(
                "",
                "measures:",
                "  band: {type: outside, signal: " + output + ", range: [" + y.text(y.at(0)) + ", " + y.text(y.at(1))
                        + "], atMost: 0} # EDIT: where the level may go",
                "  wear: {type: total-variation, signal: " + input + "}",
                "  robustness: {type: max-sensitivity, atMost: 1.6} # Ms. Lower is safer; 1.2 to 2 is usual",
                "minimize: wear"));
        return lines;
    }

    /** The controller answers it by moving towards the middle of the logged range. */
    private double load(double largest) {
        double room = Math.min(restingInput - u.at(0), u.at(1) - restingInput);
        return Math.copySign(Math.min(largest, 0.2 * u.width() + 0.4 * room), restingInput - u.at(0.5));
    }

    private static int steps(double wanted) {
        return 10 * (int) Math.ceil(Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, wanted)) / 10);
    }

    private List<String> scenario(int steps) {
        return new ArrayList<>(List.of(
                "",
                "scenario:",
                "  duration: " + Numbers.brief(steps * period),
                "  initial: "
                        + YamlText.map(IntStream.range(0, log.signals().count())
                                .mapToObj(signal -> log.signals().all().get(signal) + ": " + rest(signal))),
                "  setpoints: {" + output + ": " + rest(0) + "}"));
    }

    /** Other inputs and disturbances rest at their medians, and other outputs where the input puts them. */
    private String rest(int signal) {
        if (signal == 0 || signal == log.signals().ofInput(0)) {
            return signal == 0 ? y.text(restingOutput) : u.text(restingInput);
        }
        OperatingRange range = OperatingRange.of(log, signal);
        return range.text(range.median());
    }

    private List<String> controller(double kp, double ti, double reach) {
        // What the log leaves uncertain calls for less gain than the rough model does.
        return List.of(
                "",
                "# " + basis(),
                "controller: # certune plugins lists the other types, such as mpc",
                "  type: pid",
                "  measure: " + output,
                "  drive: " + input,
                "  # For a faceplate's own labels and units add system, span and timeUnits; certune plugins lists them.",
                "  kp: " + mark(0.8 * kp, reach, today.map(PidFit::kp))
                        + (today.isPresent() ? " # start is today's setting, recovered from the log" : ""),
                "  ti: " + mark(1.25 * ti, reach, today.map(law -> law.ti() * log.period())));
    }

    private String basis() {
        if (!log.moves(log.signals().ofInput(0))) {
            return "EDIT: no input moves in this log, so nothing can be certified. Log some steps in " + input + ".";
        }
        if (fitted.isEmpty() || !isExplained()) {
            return "EDIT: " + input + " explains little of " + output
                    + ", so the ranges and the sign of kp are guesses.";
        }
        String lags = model.lag() > log.statistics(0).getCount()
                ? "integrating, slope " + YamlText.rough(model.gain() / model.lag() / log.period())
                : "gain " + YamlText.rough(model.gain()) + ", time constant "
                        + YamlText.rough((model.lag() + model.secondLag() / 2) * log.period());
        return "A rough fit of " + output + " to " + input + " sets the ranges: " + lags + ", dead time "
                + YamlText.rough((model.effectiveDeadTime() - 0.5) * log.period()) + ".";
    }

    private boolean isExplained() {
        return model.error() < 0.15 * y.width();
    }

    /** A factor of {@code reach} to either side, more where the model is poor, and far enough to hold today's value. */
    private String mark(double centre, double reach, Optional<Double> start) {
        double factor = model.error() < 0.05 * y.width() ? reach : 2 * reach;
        double low = Math.min(Math.abs(centre) / factor, 0.8 * Math.abs(start.orElse(centre)));
        double high = Math.max(Math.abs(centre) * factor, 1.25 * Math.abs(start.orElse(centre)));
        String range = centre > 0
                ? YamlText.rough(low) + ", " + YamlText.rough(high) + "], scale: log"
                : YamlText.rough(-high) + ", " + YamlText.rough(-low) + "]";
        return "{tune: [" + range + startOf(start);
    }

    private static String linearMark(double high, Optional<Double> start) {
        return "{tune: [0, " + YamlText.rough(Math.max(high, 1.25 * start.orElse(0.0))) + "]" + startOf(start);
    }

    private static String startOf(Optional<Double> start) {
        return start.map(value -> ", start: " + YamlText.digits(value, 3)).orElse("") + "}";
    }

    /** Percent is 0 to 100. Otherwise the logged range is all that is known, with room to either side of the rest. */
    private String limitsLine(int index) {
        OperatingRange range = OperatingRange.of(log, log.signals().ofInput(index));
        String name = "  " + log.signals().inputs().get(index) + ": ";
        if (range.isPercent(inputColumns.get(index))) {
            return name + "[0, 100]";
        }
        double rest = index == 0 ? restingInput : range.at(0.5);
        double low = Math.min(range.at(0), rest - 0.3 * range.width());
        Interval limits = new Interval(
                range.at(0) >= 0 && rest > 0.1 * range.width() ? Math.max(0, low) : low,
                Math.max(range.at(1), rest + 0.3 * range.width()));
        return name + "[" + range.text(limits.low()) + ", " + range.text(limits.high())
                + "] # from the logged range, for its unit does not show the real one";
    }
}
