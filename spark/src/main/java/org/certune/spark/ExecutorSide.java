package org.certune.spark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.SparkFiles;
import org.certune.engine.remote.Workshop;
import org.certune.engine.wiring.Workshops;

/** What an executor keeps between tasks, so that it loads the plugins and restores the emulator once. */
public final class ExecutorSide {
    private static final Map<String, Workshop> OPEN = new HashMap<>();

    private ExecutorSide() {}

    public static String perform(String shared, String task, int first, int count) throws IOException {
        return workshop(shared).perform(task, first, count);
    }

    private static synchronized Workshop workshop(String shared) throws IOException {
        Workshop workshop = OPEN.get(shared);
        if (workshop == null) {
            workshop = Workshops.open(shared, Path.of(SparkFiles.getRootDirectory()));
            OPEN.put(shared, workshop);
        }
        return workshop;
    }
}
