package org.certune.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.certune.core.Progress;
import org.certune.core.Provider;
import org.certune.core.RemoteJob;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.loop.Measure;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Simulation;
import org.certune.engine.Settings;
import org.certune.engine.emulator.Emulators;
import org.certune.engine.tune.LoopSimulator;
import org.certune.engine.wiring.Engine;
import org.certune.engine.wiring.JobWorker;
import org.certune.host.plugin.Catalog;
import org.certune.host.study.Binder;
import org.certune.host.study.Study;
import org.certune.host.study.Yaml;
import org.certune.problem.LoopJob;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds plugin jars as a stranger would, and loads them through the command line. */
class PluginLoadingTest {
    private static final String SERVICE = "org.certune.core.loop.MeasureProvider";

    @TempDir
    Path folder;

    private int built;

    /** A measure whose package is neither exported nor opened, and whose id is the expression {@code id}. */
    private static String measure(String id) {
        return """
                public class Score implements org.certune.core.loop.MeasureProvider<Score.Options> {
                    record Options(@org.certune.core.Default("7") double level) {}
                    public String id() { return %s; }
                    public Class<Options> options() { return Options.class; }
                    public org.certune.core.loop.Measure create(Options o) { return plant -> loop -> o.level(); }
                }""".formatted(id);
    }

    private Path modular(String jar, String id, String requires, Path... libraries) {
        return jar(
                jar,
                Map.of(
                        "module-info.java",
                        "module mine { requires org.certune.core; %s provides %s with mine.Score; }"
                                .formatted(requires, SERVICE),
                        "Score.java",
                        "package mine; " + measure(id)),
                libraries);
    }

    private Path plain(String jar, String id, Path... libraries) {
        return jar(jar, Map.of("Score.java", measure(id), "META-INF/services/" + SERVICE, "Score"), libraries);
    }

    /** A library that has the name of one of the host's, and says {@code word}. */
    private Path library(String jar, String word) {
        return jar(
                jar,
                Map.of(
                        "module-info.java",
                        "module info.picocli { exports picocli; }",
                        "CommandLine.java",
                        "package picocli; public class CommandLine { public static String word() { return \"" + word
                                + "\"; } }"));
    }

    private Path jar(String name, Map<String, String> files, Path... libraries) {
        try {
            Path classes = Files.createDirectories(folder.resolve("classes" + built++));
            String path = Stream.concat(Stream.of(libraries), Stream.of(home(Provider.class), home(Nullable.class)))
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator));
            List<String> javac = new ArrayList<>(List.of(
                    "-proc:none",
                    files.containsKey("module-info.java") ? "-p" : "-cp",
                    path,
                    "-d",
                    classes.toString()));
            for (Map.Entry<String, String> file : files.entrySet()) {
                Path source = classes.resolve(file.getKey());
                Files.createDirectories(source.getParent());
                Files.writeString(source, file.getValue());
                if (file.getKey().endsWith(".java")) {
                    javac.add(source.toString());
                }
            }
            tool("javac", javac.toArray(String[]::new));
            Path jar = plugins().resolve(name);
            Files.createDirectories(jar.getParent());
            tool("jar", "-c", "-f", jar.toString(), "-C", classes.toString(), ".");
            return jar;
        } catch (IOException | URISyntaxException fault) {
            throw new AssertionError(fault);
        }
    }

    private static Path home(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    private static void tool(String name, String... arguments) {
        StringWriter said = new StringWriter();
        int status =
                ToolProvider.findFirst(name).orElseThrow().run(new PrintWriter(said), new PrintWriter(said), arguments);
        assertThat(status).as(said.toString()).isZero();
    }

    private Path plugins() {
        return folder.resolve("my plugins");
    }

    private Cli list() {
        return Cli.run("plugins", "--plugins", plugins());
    }

    private void assertRefused(String... words) {
        Cli run = list();
        assertThat(run.status()).as(run.err()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(words);
    }

    @Test
    void eachPluginHasItsOwnLibraries() {
        String word = "picocli.CommandLine.word()";
        modular("a/a.jar", word, "requires info.picocli;", library("a/words.jar", "first"));
        modular("b/b.jar", word, "requires info.picocli;", library("b/lib/words.jar", "second"));
        plain("2 plain.jar", word, library("words.jar", "third"));
        Cli run = list();
        assertThat(run.out())
                .as(run.err())
                .contains("first  [", "second  [", "third  [", "b.jar]", "level: a number (default 7)");
        assertThat(run.out()).containsOnlyOnce("  peak  [built in");
        assertThat(Cli.run("plugins").out())
                .doesNotContain("first  [")
                .contains("a: [[a number, ...], ...] (required)", "levels: [a number, ...] or {all, NAME}");
    }

    @Test
    void optionsNeedNoExportAndTheOriginFollowsTheCode() throws IOException {
        Path jar = modular("a.jar", "\"mine\"", "");
        String origin = boundOrigin();
        Files.delete(jar);
        modular("a.jar", "\"mine\"", "");
        assertThat(boundOrigin()).startsWith("a.jar sha256:").isEqualTo(origin);
        Files.delete(jar);
        modular("a.jar", "String.valueOf(\"mine\")", "");
        assertThat(boundOrigin()).isNotEqualTo(origin);
    }

    /** A plugin that learns its level from whichever library the context class loader finds, as late as it can. */
    private void pluginWithAService(int level) {
        Path api = jar("own/api.jar", Map.of("Level.java", "package api; public interface Level { int get(); }"));
        jar(
                "own/lib/level.jar",
                Map.of(
                        "Fixed.java",
                        "package fixed; public class Fixed implements api.Level { public int get() { return " + level
                                + "; } }",
                        "META-INF/services/api.Level",
                        "fixed.Fixed"),
                api);
        jar(
                "own/a.jar",
                Map.of(
                        "Score.java",
                        measure("\"mine\"")
                                .replace(
                                        "o.level()",
                                        "java.util.ServiceLoader.load(api.Level.class).findFirst().get().get()"),
                        "META-INF/services/" + SERVICE,
                        "Score"),
                api);
    }

    @Test
    void aLibraryReachedByServiceLoaderIsFoundAndDigested() throws IOException {
        pluginWithAService(5);
        String origin = boundOrigin();
        Catalog catalog = Catalog.discover(List.of(plugins()), Progress.SILENT);
        assertThat(new Binder(catalog)
                        .bind(Yaml.value("mine"), Measure.class)
                        .value()
                        .on(null)
                        .applyAsDouble(null))
                .isEqualTo(5);
        pluginWithAService(6);
        assertThat(boundOrigin()).isNotEqualTo(origin);
    }

    @Test
    void aJarThatOnlyAManifestNamesIsDigested() throws IOException {
        Path library = Files.move(library("words.jar", "mine"), folder.resolve("outside.jar"));
        Path jar = plain("a.jar", "picocli.CommandLine.word()", library);
        Path manifest = Files.writeString(folder.resolve("manifest"), "Class-Path: ../outside.jar\n");
        tool("jar", "-u", "-f", jar.toString(), "-m", manifest.toString());
        String origin = boundOrigin();
        tool("jar", "-u", "-f", library.toString(), "-C", folder.toString(), "manifest");
        assertThat(boundOrigin()).isNotEqualTo(origin);
    }

    @Test
    void aWorkerRunsTheSameScenariosOrRefusesOtherCode() throws IOException {
        pluginWithAService(5);
        Files.writeString(folder.resolve("log.csv"), FirstOrderLog.text("y,u"));
        Path file = Files.writeString(folder.resolve("study.yaml"), """
                data: {files: log.csv, outputs: y, inputs: u}
                emulator: {type: linear}
                limits: {u: [-1, 1]}
                scenario: {duration: 20, initial: {y: 0}, setpoints: {y: 0.3}}
                controller: {type: pid, measure: y, drive: u, kp: {tune: [0.1, 2]}, ti: 4}
                measures: {own: mine, error: {type: mean-absolute-error, signal: y}, delay: delay-margin}
                """);
        try (Engine engine =
                new Engine(new Settings(folder.resolve("out"), 0, 1, List.of(plugins())), Progress.SILENT)) {
            Study study = engine.study(file);
            LoopSimulator simulator =
                    LoopSimulator.prepare(LoopJob.of(study), engine.get(Emulators.class), Workers.SERIAL);
            Simulation loop = simulator.loop(new double[] {0.5}, new Seed(3));
            RemoteJob<Outcomes> job = loop.remote().orElseThrow();
            String answer = new JobWorker(job.context().get(), folder).run(job.task(), 7, 3);

            assertThat(job.reader().apply(answer).values())
                    .isDeepEqualTo(loop.run(7, 3).values());
            assertThat(job.reader().apply(answer).values()[0]).containsOnly(5);

            Supplier<String> later = LoopSimulator.prepare(
                            simulator.job(), simulator.fitted().log(), log -> simulator.fitted(), Workers.SERIAL)
                    .context();
            pluginWithAService(6);
            assertThatThrownBy(() -> new JobWorker(later.get(), folder))
                    .hasMessageContaining("other code than the driver's a.jar");
        }
    }

    private String boundOrigin() throws IOException {
        Path file = Files.writeString(folder.resolve("study.yaml"), "measures: {type: mine, level: 3}");
        Study study = Study.read(file, Catalog.discover(List.of(plugins()), Progress.SILENT));
        assertThat(study.section("measures", Measure.class).settings()).isEqualTo(Map.of("type", "mine", "level", 3.0));
        return study.origins().get(0);
    }

    @Test
    void aClashNamesBothSides() {
        plain("one.jar", "\"same\"");
        modular("two.jar", "\"same\"", "");
        assertRefused("one.jar", "two.jar", "both supply the measure 'same'");
    }

    @Test
    void aBuiltInCannotBeReplaced() {
        plain("one.jar", "\"peak\"");
        assertRefused("one.jar", "Certune's own", "'peak'");
    }

    @Test
    void aJarWithNoProviderIsNamed() {
        plain("good.jar", "\"good\"");
        jar("idle.jar", Map.of("Idle.java", "package idle; class Idle {}"));
        assertRefused("idle.jar", "no provider");
    }

    @Test
    void aCorruptJarIsNamed() throws IOException {
        Files.writeString(Files.createDirectories(plugins()).resolve("torn.jar"), "PK");
        assertRefused("torn.jar", "not a readable jar");
    }

    @Test
    void aProviderThatThrowsIsNamed() {
        plain("moody.jar", "java.util.List.of(\"\").get(1)");
        assertRefused("moody.jar", "IndexOutOfBoundsException");
    }

    @Test
    void aMissingLibraryIsNamed() throws IOException {
        Path library =
                jar("gone.jar", Map.of("Gone.java", "package gone; public class Gone { public static String id; }"));
        plain("needy.jar", "gone.Gone.id", library);
        Files.delete(library);
        assertRefused("needy.jar", "needs the class gone.Gone");
    }

    @Test
    void aPluginForANewerApiIsNamed() throws IOException {
        Path future = jar(
                "future.jar",
                Map.of(
                        "module-info.java", "module org.certune.core { exports org.certune.core.loop; }",
                        "MeasureProvider.java", "package org.certune.core.loop; public interface MeasureProvider {}"));
        tool("jar", "-u", "-f", future.toString(), "--module-version", "0.99.0");
        jar(
                "early.jar",
                Map.of(
                        "module-info.java",
                                "module early { requires org.certune.core; provides " + SERVICE
                                        + " with early.Early; }",
                        "Early.java", "package early; public class Early implements " + SERVICE + " {}"),
                future);
        assertRefused("early.jar", "a newer API, 0.99.0");
    }

    @Test
    void aMissingFolderIsNamed() {
        assertRefused("there is no plugin folder", "my plugins");
    }
}
