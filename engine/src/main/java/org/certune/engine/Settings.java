package org.certune.engine;

import java.nio.file.Path;
import java.util.List;
import org.certune.core.InputException;
import org.certune.core.Seed;

/**
 * What the user chose for one command, outside the study.
 *
 * @param plugins folders of plugin jars
 */
public record Settings(Path out, long seed, int threads, List<Path> plugins) {
    private static final int MOST_THREADS = 1024;

    public Settings {
        InputException.require(threads >= 1 && threads <= MOST_THREADS, "--threads must be from 1 to " + MOST_THREADS);
        plugins = List.copyOf(plugins);
    }

    /** The root of every random stream. */
    public Seed rootSeed() {
        return new Seed(seed);
    }
}
