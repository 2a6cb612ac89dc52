package org.certune.host.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.Progress;

/**
 * Finds the plugins of a folder that the user named. Each jar with a provider is a plugin. The other jars beside it,
 * and those in {@code lib}, are its libraries. Any other subfolder is read likewise, one level deep.
 */
record PluginFolder(List<Class<?>> services, Progress progress) {
    private static final Set<String> LIBRARY_FOLDERS = Set.of("lib", "libs", "dependency");
    /** What a Maven build leaves beside its jar. */
    private static final String BY_PRODUCT = "original-.*|\\..*|.*-(sources|javadoc|tests)\\.jar";

    /** The plugins of a folder, or of one jar, in the order of their names. */
    List<Plugin> load(Path folder) {
        if (Files.isRegularFile(folder)) {
            return load(List.of(Jar.read(folder)), List.of(), false);
        }
        if (!Files.isDirectory(folder)) {
            throw new InputException(
                    "there is no plugin folder " + folder + "; build the plugin first, or check the path");
        }
        List<Plugin> plugins = new ArrayList<>(load(jars(folder), libraries(folder), false));
        children(folder).stream()
                .filter(child -> Files.isDirectory(child) && !isLibraryFolder(child))
                .forEach(own -> plugins.addAll(load(jars(own), libraries(own), true)));
        return plugins;
    }

    /** In a plugin's own folder a jar may be there for reflection alone; elsewhere one that nothing uses is a mistake. */
    private List<Plugin> load(List<Jar> jars, List<Jar> libraries, boolean ownFolder) {
        List<Jar> loose =
                jars.stream().filter(jar -> !jar.isPlugin() && !jar.isCore()).toList();
        List<Jar> pool = Stream.concat(loose.stream(), libraries.stream()).toList();
        List<Plugin> plugins = jars.stream()
                .filter(Jar::isPlugin)
                .map(jar -> Plugin.load(jar, pool, services, progress))
                .toList();
        for (Jar jar : ownFolder && !plugins.isEmpty() ? List.<Jar>of() : loose) {
            if (plugins.stream().noneMatch(plugin -> plugin.libraries().get().contains(jar.path()))) {
                throw Jar.fault(
                        jar.path(),
                        "it has no provider, and no plugin beside it uses it. Declare a provider with"
                                + " 'provides' in module-info.java or, in a plain jar, in META-INF/services; or put a library"
                                + " in a folder with its plugin");
            }
        }
        return plugins;
    }

    private static List<Jar> libraries(Path folder) {
        return children(folder).stream()
                .filter(PluginFolder::isLibraryFolder)
                .flatMap(libraries -> jars(libraries).stream())
                .filter(jar -> !jar.isPlugin() && !jar.isCore())
                .toList();
    }

    private static boolean isLibraryFolder(Path child) {
        return Files.isDirectory(child)
                && LIBRARY_FOLDERS.contains(child.getFileName().toString());
    }

    private static List<Jar> jars(Path folder) {
        return children(folder).stream()
                .filter(child -> Files.isRegularFile(child)
                        && child.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
                .filter(jar -> !jar.getFileName().toString().matches(BY_PRODUCT))
                .map(Jar::read)
                .toList();
    }

    private static List<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (IOException fault) {
            throw new InputException("the plugin folder " + folder + " cannot be read: " + fault);
        }
    }
}
