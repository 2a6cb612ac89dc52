package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.certune.host.study.Yaml;
import org.certune.results.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The schema, as a validator that is not ours reads it. */
class SchemaTest {
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(Cli.run("schema").json());

    private static List<String> faults(String study) {
        return SCHEMA
                .validate(Json.MAPPER.valueToTree(Yaml.document(study, "study").plain()))
                .stream()
                .map(String::valueOf)
                .toList();
    }

    @Test
    void acceptsEveryExample() throws IOException {
        try (Stream<Path> files = Files.walk(Cli.EXAMPLES)) {
            List<Path> studies =
                    files.filter(file -> file.toString().endsWith(".yaml")).toList();
            assertThat(studies).isNotEmpty();
            for (Path study : studies) {
                assertThat(faults(Files.readString(study))).as("%s", study).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            minimise: error                                                  | minimise
            controller: {type: pid, kpp: 1}                                  | kpp
            controller: {type: mpc, horizon: {tune: [1, 5], scale: ln}}      | /controller/horizon/scale
            measures: {high: {type: peak, signal: y, atmost: 1}}             | atmost
            measures: {high: {type: outside, signal: y}}                     | range
            emulator: {prior: {type: linear, a: [[1]]}}                      | /emulator/prior
            cases: {upset: {load: {u: {schedule: [[0, 0], [5, high]]}}}}     | /cases/upset/load/u/schedule/1/1
            search: {evaluations: 20, acquisition: guess}                    | /search/acquisition
            limits: {u: [1, 2, 3]}                                           | /limits/u
            """)
    void pointsAtAMistake(String study, String place) {
        assertThat(faults(study)).anyMatch(fault -> fault.contains(place));
    }
}
