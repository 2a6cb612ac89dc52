package org.certune.app.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.certune.core.Numbers;
import org.certune.monitoring.ControllerMatch;
import org.certune.monitoring.Findings;

/** What {@code check} found, in sentences. */
public record CheckWording(Findings findings) {
    public List<String> summary() {
        List<String> lines = new ArrayList<>(List.of(headline(), ground()));
        changes().forEach(line -> lines.add("  " + line));
        findings.measures().forEach((name, level) -> {
            if (findings.ground() == Findings.Ground.CHANGED && level.brokenShare() > findings.epsilon()) {
                lines.add("  " + name + ": promised " + promised(level) + ", now " + now(level));
            }
        });
        lines.add(controller());
        lines.add("Next: " + next());
        return lines;
    }

    String headline() {
        return switch (findings.verdict()) {
            case HOLDS -> "Verdict: holds. The certificate is still good.";
            case BROKEN -> "Verdict: broken. The certificate no longer holds.";
            case UNKNOWN -> "Verdict: unknown. These logs cannot show whether the certificate holds.";
        };
    }

    String ground() {
        String share = percent(findings.brokenShare()) + " of scenarios break the promise, and the certificate allows "
                + percent(findings.epsilon()) + ".";
        String scatter = "The readings stray from the emulator " + rough(findings.unexplained())
                + " times as much as was certified";
        return switch (findings.ground()) {
            case KEPT ->
                (findings.changes().isEmpty()
                                ? "The plant answers as it did. "
                                : "The plant has changed, but the promise survives. ")
                        + share;
            case CHANGED -> "The plant has changed. As it is now, " + share;
            case NOT_THE_PLANT -> scatter + ", and no change of gain, lag, dead time or dead band explains it.";
            case RESTLESS -> scatter + ": the loads are larger, or the plant has changed.";
            case QUIET ->
                "No set point or input was moved far enough to show what " + String.join(", ", findings.unmoved())
                        + (findings.unmoved().size() == 1 ? " does." : " do.");
            case MARGINAL ->
                "The plant has changed, and has used up the certificate's room: " + share
                        + (findings.outsideShare() > 0
                                ? " Another " + percent(findings.outsideShare())
                                        + " go beyond the range of the first log."
                                : "");
            case LATE ->
                "The promise was kept for most of them, but their last " + findings.rows()
                        + " periods are unlike the rest: a change or an upset has begun.";
            case TOO_CLOSE -> "They fit plants that keep the promise and plants that break it.";
        };
    }

    /** A line for each path through the plant and each signal that has changed, and one for the margin. */
    List<String> changes() {
        Map<String, String> byPlace = findings.changes().stream()
                .collect(Collectors.groupingBy(
                        change -> change.cause().map(cause -> cause + " to ").orElse("") + change.signal(),
                        LinkedHashMap::new,
                        Collectors.mapping(CheckWording::change, Collectors.joining(", "))));
        List<String> lines = new ArrayList<>();
        byPlace.forEach((place, words) -> lines.add(place + ": " + words));
        findings.maxSensitivity()
                .filter(any -> !byPlace.isEmpty())
                .ifPresent(ms -> lines.add(ms.now()
                                .map(now -> "Ms now " + rough(now))
                                .orElse("The loop is now unstable")
                        + ms.was().map(was -> " (Ms was " + rough(was) + ")").orElse("")));
        return lines;
    }

    private static String change(Findings.Change change) {
        String shift = rough(change.was()) + " → " + rough(change.now());
        return switch (change.quantity()) {
            case GAIN -> "gain " + shift;
            case SLOPE -> "slope " + shift;
            case GAIN_FACTOR -> "gain times " + rough(change.now());
            case TIME_CONSTANT -> "time constant " + shift;
            case DEAD_TIME -> "dead time " + shift;
            case ADDED_LAG -> "an added lag of " + rough(change.now());
            case ADDED_DEAD_BAND ->
                "dead band or stiction " + (change.now() > 0 ? "up" : "down") + " by " + rough(Math.abs(change.now()));
            case NOISE -> "noise " + shift;
            case OFFSET ->
                "reads " + rough(Math.abs(change.now())) + (change.now() > 0 ? " higher" : " lower")
                        + " at the same inputs";
        };
    }

    String controller() {
        ControllerMatch match = findings.controller();
        String moves = "its moves differ by " + percent(match.mismatch().orElse(0.0)) + " and are "
                + rough(match.size().orElse(1.0)) + " times the size";
        return switch (match.kind()) {
            case CERTIFIED -> "The logged controller is the certified one.";
            case SIMILAR ->
                "The logged controller is near the certified one, as at another scan rate or with slightly other settings: "
                        + moves + ".";
            case OTHER ->
                "The logged controller is not the certified one: " + moves
                        + ". The verdict is about the certified one.";
            case NONE ->
                "No controller was running: the inputs moved only now and then. The verdict is about the certified one.";
            case UNKNOWN ->
                "Whether the logged controller is the certified one cannot be told without its set points; name their columns under data.setpoints when you certify.";
        };
    }

    String next() {
        String test =
                "step the set point up and down by several times the noise, or the input in manual, let it settle each time, and check that log.";
        return switch (findings.ground()) {
            case KEPT ->
                findings.controller().kind() == ControllerMatch.Kind.OTHER
                        ? "install the certified settings; the promise is not about those that ran."
                        : "nothing; check again after any work on the plant.";
            case CHANGED ->
                (findings.maxSensitivity().filter(ms -> ms.now().isEmpty()).isPresent()
                                ? "put the loop in manual or lower its gain now. Then "
                                : "")
                        + (findings.changes().stream().anyMatch(CheckWording::isWear)
                                ? "have the valve or the sensor looked at, or "
                                : "")
                        + "tune again on a log of the plant as it is; one of these may serve.";
            case NOT_THE_PLANT -> "look for a fault or a new load, and then tune again on a new log.";
            case RESTLESS ->
                "look for a new load, and certify again with it in the scenario if it stays. To rule out a change, "
                        + test;
            case QUIET -> test;
            case MARGINAL -> "certify again on a log of the plant as it is; one of these may serve.";
            case LATE -> "look at the loop now, and check again with the log that follows.";
            case TOO_CLOSE ->
                "check a longer log with larger steps"
                        + (findings.unmoved().isEmpty() ? "" : " and moves of " + String.join(", ", findings.unmoved()))
                        + ", or certify again on these logs.";
        };
    }

    private static boolean isWear(Findings.Change change) {
        return change.now() > change.was()
                && (change.quantity() == Findings.Quantity.NOISE
                        || change.quantity() == Findings.Quantity.ADDED_DEAD_BAND);
    }

    static List<String> row(String measure, Findings.Level level) {
        return List.of(measure, promised(level), now(level), percent(level.brokenShare()));
    }

    private static String promised(Findings.Level level) {
        return level.promised()
                .map(value -> (level.floor() ? "at least " : "at most ") + Numbers.brief(value))
                .orElse("no limit");
    }

    private static String now(Findings.Level level) {
        return level.now().map(Numbers::brief).orElse(level.brokenShare() > 0 ? "without a value" : "no limit");
    }

    static String percent(double share) {
        return Numbers.brief(Math.round(1000 * share) / 10.0) + "%";
    }

    /** An estimate is good to two or three digits. */
    private static String rough(double value) {
        return Numbers.brief(Numbers.rounded(value, Math.abs(value) < 1 ? 2 : 3));
    }
}
