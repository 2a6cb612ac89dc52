package org.certune.engine.remote;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.core.plant.Log;
import org.certune.engine.emulator.Fitted;
import org.certune.engine.emulator.StoredEmulator;
import org.certune.host.plugin.Catalog;
import org.certune.host.study.Binder;
import org.certune.host.study.Node;
import org.certune.host.study.Study;
import org.certune.results.Json;
import tools.jackson.databind.json.JsonMapper;

/**
 * The context of a {@link org.certune.core.RemoteJob}: all that a process needs which sees none of the user's files.
 *
 * @param study with its overrides
 * @param plugins for each plugin folder, its jars by their paths below it
 * @param origins the code behind the study's extensions, as the sender loaded it
 * @param fit absent for input design
 */
public record JobContext(
        Node study, List<Map<String, byte[]>> plugins, List<String> origins, Optional<LoggedPlant> fit) {
    /** A plugin's own folder, its {@code lib}, and a jar. */
    private static final int PLUGIN_DEPTH = 3;

    /** An emulator, and the log that scenarios draw on. */
    public record LoggedPlant(Log log, StoredEmulator emulator) {}

    /** It is written out when first asked for, which a local run never does. */
    public static Supplier<String> text(Study study, Optional<Fitted> fitted) {
        return Suppliers.memoize(() -> mapper().writeValueAsString(new JobContext(
                study.root(),
                study.binder().catalog().folders().stream()
                        .map(JobContext::jars)
                        .toList(),
                study.origins(),
                fitted.map(plant -> new LoggedPlant(plant.log(), plant.stored())))));
    }

    public static JobContext parse(String text) {
        return mapper().readValue(text, JobContext.class);
    }

    private static JsonMapper mapper() {
        return Json.MAPPER.rebuild().addMixIn(Node.class, Json.Tagged.class).build();
    }

    /** Writes the plugins below {@code scratch}, and binds the study to them. Other code than the sender's is refused. */
    public Study unpack(Path scratch) throws IOException {
        List<Path> folders = new ArrayList<>();
        for (Map<String, byte[]> jars : plugins) {
            Path folder = Files.createTempDirectory(scratch, "plugins");
            for (Map.Entry<String, byte[]> jar : jars.entrySet()) {
                Path file = folder.resolve(jar.getKey());
                Files.createDirectories(file.resolveSibling(""));
                Files.write(file, jar.getValue());
            }
            folders.add(folder);
        }
        Study bound =
                new Study(scratch.resolve("study"), study, new Binder(Catalog.discover(folders, Progress.SILENT)));
        List<String> missing = new ArrayList<>(origins);
        missing.removeAll(bound.origins());
        InputException.require(
                missing.isEmpty(),
                "a worker has other code than the driver's " + String.join(" and ", missing)
                        + "; keep a plugin's libraries in its folder, leave them unchanged during a run, and use one"
                        + " release of Certune throughout");
        return bound;
    }

    private static Map<String, byte[]> jars(Path folder) {
        Path base = Files.isDirectory(folder) ? folder : folder.resolveSibling("");
        Map<String, byte[]> jars = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder, PLUGIN_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (file.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
                    jars.put(base.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
                }
            }
        } catch (IOException | UncheckedIOException fault) {
            throw new InputException("the plugins in " + folder + " cannot be read for the cluster: " + fault);
        }
        return jars;
    }
}
