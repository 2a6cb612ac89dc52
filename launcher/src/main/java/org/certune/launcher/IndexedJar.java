package org.certune.launcher;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A module whose jar is opened only for a file that it may hold, since a search for a resource asks every module. */
final class IndexedJar extends ModuleReference {
    private final List<String> resources;

    /** {@code resources} are the names in the jar that {@link #isResource are resources}. */
    IndexedJar(ModuleDescriptor descriptor, URI location, List<String> resources) {
        super(descriptor, location);
        this.resources = resources;
    }

    static boolean isResource(String name) {
        return !name.endsWith(".class") && !name.endsWith("/");
    }

    @Override
    public ModuleReader open() {
        return new LazyReader();
    }

    private final class LazyReader implements ModuleReader {
        private @Nullable ModuleReader opened;
        private @Nullable JarFile file;

        private synchronized ModuleReader jar() throws IOException {
            if (opened == null) {
                opened = ModuleFinder.of(Path.of(location().orElseThrow()))
                        .find(descriptor().name())
                        .orElseThrow()
                        .open();
            }
            return opened;
        }

        private boolean lacks(String name) {
            return isResource(name) && !resources.contains(name);
        }

        @Override
        public Optional<URI> find(String name) throws IOException {
            return lacks(name) ? Optional.empty() : jar().find(name);
        }

        @Override
        public Optional<InputStream> open(String name) throws IOException {
            JarEntry entry = lacks(name) ? null : file().getJarEntry(name);
            return entry == null ? Optional.empty() : Optional.of(file().getInputStream(entry));
        }

        /** Quicker to open than {@link #jar}, which goes through every entry. */
        private synchronized JarFile file() throws IOException {
            if (file == null) {
                file = new JarFile(new File(location().orElseThrow()), true, ZipFile.OPEN_READ, Runtime.version());
            }
            return file;
        }

        @Override
        public Stream<String> list() throws IOException {
            return jar().list();
        }

        @Override
        public synchronized void close() throws IOException {
            if (opened != null) {
                opened.close();
            }
            if (file != null) {
                file.close();
            }
        }
    }
}
