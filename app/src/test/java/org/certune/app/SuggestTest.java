package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SuggestTest {
    private static final String EDGE = """
            controller: {x: {tune: [-10, 10]}}
            measures: {cost: {}, shortfall: {atMost: 0}}
            """;
    private static final String MIXED = """
            controller:
              gain: {tune: [1e-5, 10], scale: log, start: 0.5}
              filter: {on: {choose: [true, false], start: false}, cut: {choose: [0.5, 2.25], start: 2.25}}
            measures: {cost: {}}
            search: {evaluations: 9}
            """;

    @TempDir
    Path folder;

    private Cli suggest(String study, String table, Object... options) throws IOException {
        Stream<Object> files = Stream.of(
                "suggest",
                Files.writeString(folder.resolve("study.yaml"), study),
                Files.writeString(folder.resolve("trials.csv"), table));
        return Cli.run(Stream.concat(files, Stream.of(options)).toArray());
    }

    @Test
    void aSearchByHandFindsTheEdgeAndNeverRepeatsARoundedDesign() throws IOException {
        StringBuilder table = new StringBuilder("x,cost,shortfall\n");
        Set<Double> tried = new HashSet<>();
        for (int trial = 0; trial < 16; trial++) {
            List<String> lines = suggest(EDGE, table.toString()).out().lines().toList();
            assertThat(lines).hasSize(2).startsWith("x");
            double x = Double.parseDouble(lines.get(1));
            assertThat(tried.add(x)).isTrue();
            table.append(x + "," + x + "," + (5 - x) + "\n");
        }
        JsonNode best = suggest(EDGE, table.toString(), "--json").json().get("best");
        assertThat(best.at("/parameters/x").asDouble()).isBetween(5.0, 5.005);
    }

    @Test
    void theBestThatIsNamedIsFeasibleOrSaidToMiss() throws IOException {
        assertThat(suggest(EDGE, "x,cost,shortfall\n-10,-10,15\n5,5,0\n6,1,\n").err())
                .contains("the best so far is trial 2: x = 5 ", "1 of 3 trials lack a measure");
        assertThat(suggest(EDGE, "x,cost,shortfall\n-10,-10,15\n4,4,1\n").err())
                .contains("no trial meets the requirements yet; the nearest is trial 2");
    }

    @Test
    void todaysTuningComesFirst() throws IOException {
        assertThat(suggest(MIXED, "gain,filter.on,filter.cut,cost\n").out())
                .isEqualTo("gain,filter.on,filter.cut\n0.5,false,2.25\n");
    }

    @Test
    void aTableSavedByASpreadsheetGivesTheSameSuggestion() throws IOException {
        Cli clean = suggest(
                MIXED,
                "gain,filter.on,filter.cut,cost\n0.5,false,2.25,3.5\n0.01,true,0.5,1.25\n9,true,2.25,\n2,false,0.5,7\n");
        Cli saved = suggest(
                MIXED,
                "\uFEFFRig 4\r\nNote;Cost;Gain;filter.on;filter.cut\r\nold;3,5;0,5;FALSE;2,25\r\n;1,25;0,01;TRUE;0,50\r\n;;;;\r\ntripped;;9;TRUE;2,25\r\n;7;2;FALSE;0,5\r\n");
        assertThat(clean.status()).isZero();
        assertThat(saved).isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: admmbo, rho: 1}",
                "{surrogate: student-t-process, acquisition: thompson-sampling}",
                "{acquisition: {type: lower-confidence-bound, width: 1}}",
                "{acquisition: knowledge-gradient, surrogate: {kernel: matern32}}",
                "{acquisition: {xi: 0.01}}"
            })
    void aStudyChoosesThePlugins(String search) throws IOException {
        Cli run = suggest(EDGE + "search: " + search, "x,cost,shortfall\n-10,-10,15\n0,0,5\n3,3,2\n7,7,-2\n9,9,-4\n");
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).matches("x\n-?[\\d.]+\n");
    }

    @Test
    void aStudyForTuneServesAsItIs() throws IOException {
        String study = Files.readString(Cli.EXAMPLES.resolve("double-integrator/study.yaml"));
        assertThat(suggest(study, "inputWeights.u,backoff.x1,tracking,limit\n").out())
                .isEqualTo("inputWeights.u,backoff.x1\n3.162,10\n");
    }

    @Test
    void faultsNameTheirPlace() throws IOException {
        String header = "gain,filter.on,filter.cut,cost\n";
        assertRefused(suggest(MIXED, header + "0,true,0.5,1\n"), "line 2, column 'gain'", "above 0");
        assertRefused(suggest(MIXED, header + "1,maybe,0.5,1\n"), "column 'filter.on'", "true, false");
        assertRefused(suggest(MIXED, header + "1,true,0.5,1\n,true,0.5,1\n"), "line 3, column 'gain'");
        assertRefused(suggest(MIXED, ""), "begin it with the line " + header.strip());
        assertRefused(suggest(EDGE, "x,cost\n"), "no column 'shortfall'");
        assertRefused(suggest(EDGE.replace("atMost", "atmost"), "x,cost,shortfall\n"), "study.yaml:2", "atMost");
        assertRefused(suggest(EDGE.replace("{tune: [-10, 10]}", "1"), "cost,shortfall\n"), "nothing is marked");
    }

    private static void assertRefused(Cli run, String... parts) {
        assertThat(run.status()).isEqualTo(Certune.BAD_INPUT);
        assertThat(run.err()).contains(parts);
    }
}
