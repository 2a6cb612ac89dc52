package org.certune.engine.schema;

import static org.certune.host.study.SchemaWriter.object;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.certune.core.Help;
import org.certune.core.loop.ControlLaw;
import org.certune.engine.design.Designer;
import org.certune.engine.emulator.EmulatorSection;
import org.certune.engine.plan.Planner;
import org.certune.host.plugin.Catalog;
import org.certune.host.study.SchemaWriter;
import org.certune.host.study.SchemaWriter.Place;
import org.certune.logs.DataOptions;
import org.certune.problem.LoopOptions;
import org.certune.problem.SearchOptions;
import org.certune.sampling.scenario.ScenarioOptions;

/** The JSON Schema of a study, with the options of every extension in the catalog. */
public final class StudySchema {
    private record LogSections(
            @Help("The logs, and what their columns mean.") DataOptions data, EmulatorSection emulator) {}

    private record ScenarioSections(ScenarioOptions scenario, Map<String, ScenarioOptions> cases) {}

    private record ControllerSection(ControlLaw controller) {}

    /** The records whose components are the sections of a study on a log. */
    private static final List<Class<?>> LOOP = List.of(
            LogSections.class,
            ScenarioSections.class,
            ControllerSection.class,
            LoopOptions.class,
            Planner.PlanSections.class,
            SearchOptions.SearchSection.class);

    private static final Map<Class<?>, Place> PLACES =
            Map.of(ScenarioSections.class, Place.PARTIAL, ControllerSection.class, Place.SEARCHED);

    /** The records that have every section between them. */
    public static final List<Class<?>> SECTIONS =
            Stream.concat(LOOP.stream(), Designer.SECTIONS.stream()).toList();

    private StudySchema() {}

    /** A study with a {@code model} is one of input design, whose {@code limits} and {@code search} differ. */
    public static Map<String, Object> of(Catalog catalog) {
        SchemaWriter writer = new SchemaWriter(catalog);
        Map<String, Object> loop = properties(writer, LOOP);
        Map<String, Object> design = properties(writer, SECTIONS);
        return object(
                "$schema", "http://json-schema.org/draft-07/schema#",
                "title", "A Certune study",
                "type", "object",
                "propertyNames", object("enum", design.keySet()),
                "if", object("required", List.of("model")),
                "then", object("properties", design),
                "else", object("properties", loop),
                "definitions", writer.definitions());
    }

    private static Map<String, Object> properties(SchemaWriter writer, List<Class<?>> records) {
        Map<String, Object> properties = new LinkedHashMap<>();
        records.forEach(
                record -> properties.putAll(writer.properties(record, PLACES.getOrDefault(record, Place.PLAIN))));
        return properties;
    }
}
