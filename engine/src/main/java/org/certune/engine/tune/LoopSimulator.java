package org.certune.engine.tune;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.RemoteJob;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Plant;
import org.certune.core.loop.Simulation;
import org.certune.core.plant.Log;
import org.certune.engine.Settings;
import org.certune.engine.emulator.Emulators;
import org.certune.engine.emulator.Fitted;
import org.certune.engine.remote.JobContext;
import org.certune.engine.remote.RemoteTask;
import org.certune.engine.result.Provenance;
import org.certune.host.study.Study;
import org.certune.problem.Cases;
import org.certune.problem.LoopJob;
import org.certune.problem.LoopOptions;
import org.certune.results.Digest;
import org.certune.results.Json;
import org.certune.sampling.Case;
import org.certune.sampling.ClosedLoop;
import org.certune.sampling.ScenarioOrder;
import org.certune.sampling.scenario.Scenarios;
import tools.jackson.databind.SerializationFeature;

/**
 * A study made ready to run: the emulator, the scenarios and the measures that any design is tried on.
 *
 * @param context the text from which another process makes the same simulator
 */
public record LoopSimulator(
        LoopJob job, Fitted fitted, Plant plant, List<Case> cases, Workers workers, Supplier<String> context) {

    /** The most scenarios times measures, each of which is kept. */
    private static final long MOST_VALUES = 50_000_000;

    /** Checks all that it can before the slow fit. Faults are keyed from the study's root. */
    public static LoopSimulator prepare(LoopJob job, Emulators emulators, Workers workers) {
        Cases.check(job.study());
        return prepare(job, emulators.readLog(job.study()), log -> emulators.fit(job.study(), log), workers);
    }

    /** On any log, such as one that a planned test would give. */
    public static LoopSimulator prepare(LoopJob job, Log log, Function<Log, Fitted> fit, Workers workers) {
        Study study = job.study();
        LoopOptions options = job.options();
        List<Interval> limits = options.inputLimits(log.signals());
        Map<String, Scenarios> cases = Cases.scenarios(study, log, limits);
        Cases.checkNames(options.measures(), cases.keySet());
        Fitted fitted = fit.apply(log);
        Plant plant = new Plant(
                fitted.emulator(), limits, cases.values().iterator().next().tracked());
        List<Case> measured = Cases.withMeasures(cases, job, plant);
        return new LoopSimulator(job, fitted, plant, measured, workers, JobContext.text(study, Optional.of(fitted)));
    }

    /** What {@link #scenarios} will give, known before the fit. */
    public static Scenarios firstScenarios(LoopJob job, Log log) {
        List<Interval> limits = job.options().inputLimits(log.signals());
        return Cases.scenarios(job.study(), log, limits).values().iterator().next();
    }

    /** Those of the first case. */
    public Scenarios scenarios() {
        return cases.get(0).scenarios();
    }

    /** The loop of the design at {@code point}. A design that does not fit the plant is refused. */
    public ClosedLoop loop(double[] point, Seed seed) {
        return loop(point, seed, ScenarioOrder.AS_NUMBERED);
    }

    /** The same, on chosen scenarios. */
    public ClosedLoop loop(double[] point, Seed seed, ScenarioOrder order) {
        ControlLaw law = job.controller(point).value();
        InputException.within("controller", () -> {
            try {
                return law.start(plant, 1);
            } catch (IllegalArgumentException refusal) {
                throw refusal;
            } catch (RuntimeException | LinkageError thrown) {
                throw new InputException("the controller could not start: " + thrown);
            }
        });
        RemoteJob<Outcomes> remote = new RemoteTask.ScenarioTask(point, seed, order).within(context);
        ClosedLoop loop = new ClosedLoop(plant, cases, law, seed, order, Optional.of(remote));
        job.options()
                .measures()
                .forEach(
                        (name, measure) -> InputException.require(
                                !measure.measure().linearizes() || loop.hasLinearForm(),
                                "measures." + name,
                                "this controller has no linear form; test its robustness by drawing the plant's gain and dead time instead, as in scenario: {actuators: {INPUT: {gain: {uniform: [0.7, 1.4]}, deadTime: {uniform: [0, 5]}}}}"));
        return loop;
    }

    /**
     * The seed of the scenarios that certify these designs. It follows from all that a user may change before trying
     * again, so no attempt is judged on scenarios that an earlier one has shown. It does not follow from how or where the
     * study is written, or from what runs it.
     */
    Seed certifyingSeed(Seed root, List<double[]> points, int scenarios) {
        Map<Object, Object> asked = new LinkedHashMap<>(job.settings());
        asked.remove("runner");
        List<Object> designs =
                points.stream().map(point -> job.controller(point).settings()).toList();
        String content = Json.MAPPER
                .writer()
                .with(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .writeValueAsString(List.of(asked, Cases.settings(job.study()), fitted.settings(), designs, scenarios));
        return root.derive("certificate").derive(Digest.ofText(content));
    }

    public Outcomes run(Simulation loop, int count) {
        InputException.require(
                (long) count * job.options().measures().size() <= MOST_VALUES,
                "measures",
                "scenarios times measures are past the limit of " + MOST_VALUES + "; ask for fewer of either");
        return job.options().runner().run(loop, LoopJob.withinLimit(count), workers);
    }

    /** The provenance of what is found with it. */
    public Provenance provenance(Settings settings) {
        return Provenance.of(job.study(), settings, Optional.of(fitted.dataDigest()));
    }
}
