package org.certune.app;

import java.util.List;
import java.util.stream.Collectors;
import org.certune.app.report.RefusalWording;
import org.certune.core.Numbers;
import org.certune.core.plant.Validation;
import org.certune.engine.emulator.Fitted;
import org.certune.engine.emulator.Wording;
import org.certune.validation.Refusal;

/** The engine's findings in an engineer's words. */
public final class Sentences implements Wording {
    private static final int MOST_PAIRS = 4;

    @Override
    public String of(Refusal refusal) {
        return RefusalWording.of(refusal);
    }

    @Override
    public String of(Fitted fitted) {
        return fitted.emulator().describe()
                + fitted.validation().stream().map(Sentences::ofFreeRuns).collect(Collectors.joining())
                + (fitted.assessment().partlyFitted()
                        ? " A signal moves only once, so that move could not be left out of the fit; a second would test the model better."
                        : "")
                + ofInteractions(fitted)
                + (fitted.section().value().gate() ? "" : " The emulator's gate is off.");
    }

    private static String ofInteractions(Fitted fitted) {
        List<String> names = fitted.log().signals().all();
        return fitted.emulator().interactions().stream()
                .map(pair -> " " + names.get(pair.input())
                        + (pair.isCurve()
                                ? " was hardly tested between two levels, so its gain near either"
                                : " was hardly tested at other levels of " + names.get(pair.other())
                                        + ", so its gain there")
                        + " is taken as uncertain by up to "
                        + Numbers.percent(pair.size() / 2) + ".")
                .limit(MOST_PAIRS)
                .collect(Collectors.joining());
    }

    private static String ofFreeRuns(Validation checked) {
        return " " + checked.output()
                + (checked.measured().length == 0
                        ? " could not be checked on rows left out."
                        : " runs free for up to " + checked.horizon() + " steps of left-out rows with an error of "
                                + Numbers.brief(checked.freeRun().rmse()) + ", "
                                + Numbers.percent(checked.freeRun().coverage()) + " inside the 90% band.");
    }
}
