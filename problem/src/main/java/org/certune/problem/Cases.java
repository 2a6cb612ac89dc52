package org.certune.problem;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.loop.Plant;
import org.certune.core.plant.Log;
import org.certune.host.study.Bound;
import org.certune.host.study.Node;
import org.certune.host.study.Spelling;
import org.certune.host.study.Study;
import org.certune.sampling.Case;
import org.certune.sampling.OrientedMeasure;
import org.certune.sampling.scenario.ScenarioOptions;
import org.certune.sampling.scenario.Scenarios;

/** Builds a study's cases. Each is the {@code scenario} section with the case's own keys laid over it. */
public final class Cases {
    private static final String SCENARIO = "scenario";
    private static final String CASES = "cases";
    private static final int MOST = 20;

    private Cases() {}

    /** Each case's scenarios, by name. A study with no cases has one, named after its scenario section. */
    public static Map<String, Scenarios> scenarios(Study study, Log log, List<Interval> limits) {
        Map<String, Scenarios> built = each(study, options -> new Scenarios(options, log, limits));
        Set<Integer> tracked = built.values().iterator().next().tracked();
        built.forEach((name, scenarios) -> InputException.require(
                scenarios.tracked().equals(tracked),
                CASES + "." + name,
                "every case must give set points to the same outputs; put the common ones under scenario.setpoints"));
        return built;
    }

    /** Finds the faults that need not wait for the log. */
    public static void check(Study study) {
        each(study, options -> options);
    }

    private static <T> Map<String, T> each(Study study, Function<ScenarioOptions, T> build) {
        Node cases = study.root().child(CASES);
        InputException.require(
                cases instanceof Node.Mapping, CASES, "name each case, as in cases: {step: {setpoints: ...}}");
        InputException.require(cases.children().size() <= MOST, CASES, "there are more than the limit of " + MOST);
        Map<String, T> built = new LinkedHashMap<>();
        named(study).forEach((name, own) -> {
            InputException.require(
                    own instanceof Node.Mapping,
                    CASES + "." + name,
                    "give the keys of a scenario that differ in this case");
            try {
                built.put(name, build.apply(bind(study, own).value()));
            } catch (InputException fault) {
                String section = isAbout(own, fault.key()) ? CASES + "." + name : SCENARIO;
                throw fault.below(section);
            }
        });
        return built;
    }

    /** Each case with its defaults filled in. */
    public static Map<String, Object> settings(Study study) {
        Map<String, Object> settings = new TreeMap<>();
        named(study).forEach((name, own) -> settings.put(name, bind(study, own).settings()));
        return settings;
    }

    private static Map<String, Node> named(Study study) {
        return study.has(CASES) ? study.root().child(CASES).children() : Map.of(SCENARIO, Node.empty());
    }

    private static Bound<ScenarioOptions> bind(Study study, Node own) {
        return study.binder().bind(overlay(study.root().child(SCENARIO), own), ScenarioOptions.class);
    }

    /** A case replaces a plain key whole, and a map of signals one signal at a time. */
    private static Node overlay(Node common, Node own) {
        Node merged = common;
        for (Map.Entry<String, Node> entry : own.children().entrySet()) {
            if (entry.getValue() instanceof Node.Mapping signals) {
                for (Map.Entry<String, Node> signal : signals.entries().entrySet()) {
                    merged = merged.with(List.of(entry.getKey(), signal.getKey()), signal.getValue());
                }
            } else {
                merged = merged.with(List.of(entry.getKey()), entry.getValue());
            }
        }
        return merged;
    }

    private static boolean isAbout(Node own, String key) {
        List<String> keys = own.keysOf(key);
        return own.children().containsKey(keys.get(0))
                && (keys.size() == 1 || own.child(keys.get(0)).children().containsKey(keys.get(1)));
    }

    /** Refuses a measure that names a case which is not there. */
    public static void checkNames(Map<String, MeasureOptions> measures, Set<String> cases) {
        measures.forEach((measure, options) -> options.cases()
                .forEach(name -> Spelling.requireAmong(
                        name, cases, "measures." + measure + ".case", "there is no case named '" + name + "'")));
    }

    public static List<Case> withMeasures(Map<String, Scenarios> cases, LoopJob job, Plant plant) {
        List<MeasureOptions> options = List.copyOf(job.options().measures().values());
        List<OrientedMeasure> scorers = new ArrayList<>();
        for (MeasureSpec spec : job.specification().measures()) {
            scorers.add(OrientedMeasure.of(
                    spec.name(), spec.floor(), options.get(scorers.size()).measure(), plant));
        }
        List<Case> built = new ArrayList<>();
        cases.forEach((name, scenarios) -> {
            Map<Integer, OrientedMeasure> own = new TreeMap<>();
            IntStream.range(0, options.size())
                    .filter(m -> options.get(m).looksAt(name))
                    .forEach(m -> own.put(m, scorers.get(m)));
            boolean linearized =
                    own.keySet().stream().anyMatch(m -> options.get(m).measure().linearizes());
            built.add(new Case(name, scenarios, own, linearized));
        });
        return built;
    }
}
