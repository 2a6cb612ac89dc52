package org.certune.engine.tune;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.Log;
import org.certune.engine.emulator.Emulators;
import org.certune.engine.emulator.Fitted;
import org.certune.engine.study.Study;
import org.certune.engine.study.Tunables;
import org.certune.sampling.ClosedLoop;
import org.certune.sampling.scenario.Scenarios;

/** A study made ready to run: the emulator, the scenarios and the measures that any design is tried on. */
public record Bench(
        Study study,
        LoopOptions options,
        Tunables tunables,
        Fitted fitted,
        Plant plant,
        Scenarios scenarios,
        List<ToDoubleFunction<Trajectory>> measures,
        Workers workers) {
    /** The most scenarios in one run. */
    private static final long MOST_SCENARIOS = 10_000_000;

    /** Checks all that it can before the slow fit. Faults are keyed from the study's root. */
    public static Bench prepare(Study study, Emulators emulators, Workers workers) {
        InputException.require(
                !study.has("cases"), "cases", "several cases in one study are not supported; write a study for each");
        LoopOptions options = study.sections(LoopOptions.class).value();
        Tunables tunables = Tunables.of(study);
        Log log = emulators.readLog(study);
        List<Interval> limits = options.inputLimits(log.signals());
        Scenarios scenarios = InputException.within("scenario", () -> new Scenarios(options.scenario(), log, limits));
        Fitted fitted = emulators.fit(study, log);
        Plant plant = new Plant(fitted.emulator(), limits, scenarios.tracked());
        List<ToDoubleFunction<Trajectory>> measures = options.measures().entrySet().stream()
                .map(entry -> InputException.within(
                        "measures." + entry.getKey(),
                        () -> entry.getValue().measure().on(plant)))
                .toList();
        return new Bench(study, options, tunables, fitted, plant, scenarios, measures, workers);
    }

    /** The loop of the design at {@code point}. A design that does not fit the plant is refused. */
    public ClosedLoop loop(double[] point, Seed seed) {
        ControlLaw law = tunables.bind(point, study.binder()).value();
        InputException.within("controller", () -> {
            try {
                return law.start(plant, 1);
            } catch (IllegalArgumentException refusal) {
                throw refusal;
            } catch (RuntimeException | LinkageError thrown) {
                throw new InputException("the controller could not start: " + thrown);
            }
        });
        return new ClosedLoop(plant, scenarios, law, measures, seed);
    }

    public Outcomes run(ClosedLoop loop, int count) {
        return options.runner().run(loop, withinLimit(count), workers);
    }

    static int withinLimit(long scenarios) {
        InputException.require(
                scenarios <= MOST_SCENARIOS,
                "guarantee",
                scenarios + " scenarios are past the limit of " + MOST_SCENARIOS + "; ask for fewer, or raise epsilon");
        return (int) scenarios;
    }
}
