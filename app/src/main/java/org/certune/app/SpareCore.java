package org.certune.app;

import java.util.List;
import org.certune.app.report.EstimatePage;
import org.certune.engine.design.EstimateResult;
import org.certune.numerics.WarmUp;
import org.certune.results.Digest;
import org.certune.results.Json;

/** Much of a command's time is the first run of its code, so a core that would be idle runs some of that beforehand. */
final class SpareCore {
    private SpareCore() {}

    /** Starts on what the command will need, while its arguments are still being read. */
    static void prepareFor(List<String> arguments) {
        if (arguments.size() < 2 || arguments.contains("--help") || arguments.contains("-h")) {
            return;
        }
        switch (arguments.get(0)) {
            case "fit", "simulate", "tune", "certify", "plan" -> run(WarmUp::kernels);
            case "estimate" -> run(SpareCore::writeBlankEstimate);
            default -> {}
        }
    }

    static void run(Runnable warmUp) {
        Thread spare = new Thread(warmUp);
        spare.setDaemon(true);
        spare.start();
    }

    private static void writeBlankEstimate() {
        EstimateResult blank = EstimateResult.blank();
        Digest.of(Json.MAPPER.readTree(Json.pretty(Json.MAPPER.valueToTree(blank))));
        Digest.ofText(blank.table().csv());
        Digest.ofText(EstimatePage.of(blank).html("", ""));
    }
}
