package org.certune.engine.control;

import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Plant;
import org.certune.core.loop.SignalGuard;
import org.certune.engine.emulator.EmulatorSection;
import org.certune.engine.emulator.Fitted;
import org.certune.results.Json;
import org.certune.sampling.ClosedLoop;
import org.certune.sampling.scenario.Scenarios;

/**
 * {@code controller.json}: with the emulator's snapshot, all that {@code control} needs. Every default is written out,
 * so that a later release with other defaults still runs the controller that was certified.
 *
 * @param typical a value of each signal, on which the controller is warmed up
 * @param tracked the outputs that have a set point
 * @param guard by the column that it watches; the first release stored none
 */
public record Deployment(
        ControlLaw controller,
        EmulatorSection emulator,
        List<Interval> limits,
        double[] restingInputs,
        double[] typical,
        List<Integer> tracked,
        Map<String, SignalGuard> guard) {
    public static final String FILE = "controller.json";
    public static final String EMULATOR_FILE = "emulator.json";

    /** The file of a trade-off's point, counted from 1. The recommended one is also in {@link #FILE}. */
    public static String fileOf(int point) {
        return "controller-" + point + ".json";
    }

    /** The text of {@link #FILE}. */
    public static String text(
            Object controllerSettings, Fitted fitted, ClosedLoop loop, Map<String, SignalGuard> guard) {
        Plant plant = loop.plant();
        Scenarios scenarios = loop.cases().get(0).scenarios();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("controller", controllerSettings);
        fields.put("emulator", fitted.settings());
        fields.put("limits", Lists.transform(plant.limits(), range -> List.of(range.low(), range.high())));
        fields.put("restingInputs", scenarios.nominalInputs());
        fields.put("typical", scenarios.draw(new Seed(0), 0).rest());
        fields.put("tracked", plant.tracked());
        fields.put("guard", guard);
        return Json.pretty(fields);
    }

    /** The text of {@link #EMULATOR_FILE}: no more of the model than the controller consults. */
    public static String emulatorText(Fitted fitted, ClosedLoop loop) {
        return Json.compact(NoModel.suffices(loop.law(), loop.plant())
                .orElseGet(() -> loop.law().usesMeanOnly() ? fitted.storedMean() : fitted.stored()));
    }
}
