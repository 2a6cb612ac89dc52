package org.certune.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.certune.core.Numbers;
import org.certune.engine.fit.FitResult;
import org.certune.systems.local.LocalBehavior;
import org.certune.systems.local.LocalBehavior.Kind;
import org.certune.systems.local.LocalBehavior.Pair;

/** What the summary and the report say of an emulator. */
public final class FitWording {
    public static final String REFUSED = "A controller that moves every input could not be certified on it";

    private FitWording() {}

    public static String heldOut(FitResult result) {
        return result.heldOut() == FitResult.HeldOut.VALIDATION
                ? "On the validation record"
                : "On held-out blocks of the log";
    }

    /** What the {@link #gains} are about. */
    public static String point(LocalBehavior local) {
        return "Near " + Lines.assigned(local.point(), Numbers::brief) + ", with 90% intervals";
    }

    /** A line for each pair and each row of the relative gain array, but none that rests on a refused cause. */
    public static List<String> gains(LocalBehavior local, List<String> refused) {
        List<String> lines = new ArrayList<>();
        local.pairs().stream().filter(pair -> !refused.contains(pair.from())).forEach(pair -> lines.add(of(pair)));
        local.relativeGains()
                .filter(array -> refused.isEmpty())
                .orElse(Map.of())
                .forEach((output, row) -> lines.add("relative gains of " + output + ": "
                        + String.join(", ", Lines.each(row, (input, gain) -> input + " " + gain.brief()))));
        return lines;
    }

    private static String of(Pair pair) {
        String size = switch (pair.kind()) {
            case SETTLES -> "gain " + pair.gain().orElseThrow().brief();
            case INTEGRATES ->
                "integrates, with slope " + pair.slope().orElseThrow().brief() + " per unit of time";
            case RUNS_AWAY -> "runs away faster than a ramp: it is unstable here, or integrates twice";
        };
        return pair.from() + " to " + pair.to() + ": " + size
                + pair.timeConstant()
                        .map(time -> ", time constant " + time.brief())
                        .orElse("")
                + pair.deadTime()
                        .map(time -> ", dead time " + time.brief())
                        .orElse(pair.kind() == Kind.RUNS_AWAY ? "" : "; the log shows no lasting effect");
    }
}
