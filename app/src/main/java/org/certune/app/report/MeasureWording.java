package org.certune.app.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.certune.core.Interval;
import org.certune.core.Numbers;
import org.certune.core.loop.Meaning;
import org.certune.engine.tune.LoopKey;
import org.certune.engine.tune.LoopResult;

/** A loop's measures in the words and units of the plant, such as "L stays within 30 to 70 %". */
public record MeasureWording(LoopResult result) {
    /** What is promised of a measure, with its median and that of today's tuning. */
    public String promise(String name, double level) {
        List<String> usual = new ArrayList<>();
        median(name, result.measures()).ifPresent(text -> usual.add("typically " + text));
        result.start()
                .filter(start -> !LoopWording.keepsToday(result))
                .flatMap(start -> median(name, start.measures()))
                .ifPresent(text -> usual.add("today " + text));
        return bound(name, level) + (usual.isEmpty() ? "" : " (" + String.join("; ", usual) + ")");
    }

    /** How a design with no certificate did. */
    public String observed(String name) {
        LoopResult.Spread spread = Objects.requireNonNull(result.measures().get(name));
        return spread.median()
                .map(median -> "typically " + rough(median)
                        + spread.p90()
                                .map(p90 -> ", 9 in 10 no worse than " + rough(p90))
                                .orElse(""))
                .orElse("no value in most scenarios");
    }

    /** The promise alone. */
    String bound(String name, double level) {
        boolean floor = isFloor(name);
        if (Double.isInfinite(level)) {
            return "has no limit";
        }
        String limit = (floor ? "at least " : "at most ") + level(name, level);
        Meaning meaning = key().meanings().get(name);
        if (meaning == null) {
            return limit;
        }
        return corridor(name, level, result.requirements().containsKey(name) ? 12 : 4)
                .map(range -> meaning.signal() + " stays " + range + unit(meaning))
                .orElseGet(() -> subject(meaning) + " " + limit + unit(meaning)
                        + Optional.ofNullable(key().durations().get(name))
                                .filter(duration -> meaning.unit() == Meaning.Unit.SIGNAL_PER_RUN)
                                .map(duration -> " in a run of " + Numbers.brief(duration) + timeUnit())
                                .orElse("")
                        + hourly(name, level)
                                .map(rate -> ", or " + outwards(rate, floor, 3) + unit(meaning) + " an hour")
                                .orElse(""));
    }

    /** What is promised or, with no certificate, required. */
    Map<String, Double> levels() {
        return result.certificate().map(LoopResult.Certificate::promised).orElse(result.requirements());
    }

    /** One of the {@link #levels}, as a table shows it. */
    String limit(String name) {
        Double level = levels().get(name);
        String sign = isFloor(name) ? "≥\u00a0" : "≤\u00a0";
        return level == null ? "" : level.isInfinite() ? "no limit" : sign + level(name, level);
    }

    /** A level is never shown as better than what was certified. */
    String level(String name, double level) {
        return result.requirements().containsKey(name) ? Numbers.exact(level) : outwards(level, isFloor(name), 4);
    }

    /** Such as "tracking (mean error of T, °C)". */
    String title(String name) {
        return name
                + meaning(name)
                        .map(meaning ->
                                " (" + subject(meaning) + (unit(meaning).isEmpty() ? "" : "," + unit(meaning)) + ")")
                        .orElse("");
    }

    /** Such as "43 to 47 %". */
    String range(String signal, Interval range) {
        return outwards(range.low(), true, 4) + " to " + outwards(range.high(), false, 4) + unitOf(signal);
    }

    private Optional<String> median(String name, Map<String, LoopResult.Spread> measures) {
        return Optional.ofNullable(measures.get(name))
                .flatMap(LoopResult.Spread::median)
                .map(value -> corridor(name, value, 4)
                        .or(() -> hourly(name, value).map(rate -> rough(rate) + " an hour"))
                        .orElseGet(() -> rough(value)));
    }

    private Optional<String> corridor(String name, double level, int digits) {
        return meaning(name)
                .filter(meaning -> !isFloor(name))
                .flatMap(meaning -> meaning.corridor(level))
                .map(range -> Double.isInfinite(range.low())
                        ? "at or below " + outwards(range.high(), false, digits)
                        : Double.isInfinite(range.high())
                                ? "at or above " + outwards(range.low(), true, digits)
                                : "within " + outwards(range.low(), true, digits) + " to "
                                        + outwards(range.high(), false, digits));
    }

    private Optional<Double> hourly(String name, double sum) {
        return meaning(name)
                .filter(meaning -> meaning.unit() == Meaning.Unit.SIGNAL_PER_RUN)
                .flatMap(meaning -> key().units().timeInAnHour())
                .flatMap(hour ->
                        Optional.ofNullable(key().durations().get(name)).map(duration -> sum * hour / duration));
    }

    private static String subject(Meaning meaning) {
        return meaning.words() + (meaning.signal().isEmpty() ? "" : " of " + meaning.signal());
    }

    private String unit(Meaning meaning) {
        return switch (meaning.unit()) {
            case SIGNAL, SIGNAL_PER_RUN -> unitOf(meaning.signal());
            case TIME -> timeUnit();
            case OTHER -> "";
        };
    }

    private String unitOf(String signal) {
        return Optional.ofNullable(key().units().signals().get(signal))
                .map(unit -> " " + unit)
                .orElse("");
    }

    private String timeUnit() {
        return key().units().time().map(unit -> " " + unit).orElse("");
    }

    /** The last bits of a sum such as 0.1 + 0.2 are dropped first. */
    static String outwards(double value, boolean down, int digits) {
        return Double.isInfinite(value)
                ? "unlimited"
                : Numbers.exact(BigDecimal.valueOf(value)
                        .round(new MathContext(Math.max(digits, 12)))
                        .round(new MathContext(digits, down ? RoundingMode.FLOOR : RoundingMode.CEILING))
                        .doubleValue());
    }

    private static String rough(double value) {
        return Double.isInfinite(value) ? "unlimited" : Numbers.exact(Numbers.rounded(value, 3));
    }

    private boolean isFloor(String name) {
        return result.largerIsBetter().contains(name);
    }

    private LoopKey key() {
        return result.evidence().key();
    }

    private Optional<Meaning> meaning(String name) {
        return Optional.ofNullable(key().meanings().get(name));
    }
}
