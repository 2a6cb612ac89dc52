package org.certune.app;

import java.util.ArrayList;
import java.util.List;
import org.certune.app.report.LoopWording;
import org.certune.engine.tune.LoopResult;

/** Says in plain words what is promised and what the promise rests on. */
final class LoopSummary {
    private LoopSummary() {}

    static List<String> lines(LoopResult result) {
        List<String> lines = new ArrayList<>();
        String settings = LoopWording.settings(result.parameters());
        if (result.certificate().isPresent()) {
            LoopResult.Certificate certificate = result.certificate().get();
            lines.add("Certified" + (settings.isEmpty() ? "." : ": " + settings));
            lines.add(LoopWording.promise(certificate));
            certificate
                    .promised()
                    .forEach((name, level) -> lines.add("  " + name + " " + LoopWording.bound(result, name, level)
                            + " (" + LoopWording.spread(result, name) + ")"));
            lines.add(LoopWording.basis(result.basis(), certificate, result.evaluations()));
        } else {
            lines.add("Not certified.");
            result.reasons().forEach(reason -> lines.add("  " + reason));
            lines.add((result.evaluations() > 0 ? "The nearest miss" : "The design tried")
                    + (settings.isEmpty() ? ":" : ": " + settings));
            result.measures()
                    .keySet()
                    .forEach(name -> lines.add("  " + name + ": " + LoopWording.spread(result, name)));
        }
        result.start().ifPresent(start -> lines.add(LoopWording.comparison(start, result)));
        lines.add("Emulator: " + result.basis().emulator());
        LoopWording.troubledSteps(result.steps()).ifPresent(lines::add);
        if (result.certified()) {
            result.basis().controller().stream()
                    .findFirst()
                    .ifPresent(form -> lines.add(form + " The report gives it in full."));
        }
        return lines;
    }
}
