package org.certune.app;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.certune.core.InputException;
import org.certune.core.Progress;
import org.certune.engine.wiring.Engine;
import org.certune.host.plugin.Catalog;
import org.certune.runtime.LiveController;
import org.certune.runtime.connect.ConnectedControl;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code control} on a plant's tags. */
final class ConnectOptions {
    @Option(
            names = "--connect",
            required = true,
            paramLabel = "FILE",
            description = "Reads the plant's tags that this file maps, in place of standard input.")
    private Path file = Path.of("");

    @Option(names = "--write", description = "Writes the inputs to the plant. Without it the controller only advises.")
    private boolean write;

    @Option(
            names = "--log",
            paramLabel = "CSV",
            description = "The file that each period is added to (default: standard output).")
    private @Nullable Path log;

    @Option(names = "--periods", paramLabel = "N", description = "Ends after this many periods (default: never).")
    private long periods = Long.MAX_VALUE;

    int run(Engine engine, LiveController controller, PrintWriter out) {
        InputException.require(periods >= 1, "--periods must be at least 1");
        Progress progress = engine.get(Progress.class);
        new ConnectedControl(engine.get(Catalog.class), progress).run(controller, file, write, periods, header -> {
            if (log != null) {
                return appending(log, header, progress);
            }
            out.println(header);
            return out::println;
        });
        return Certune.DONE;
    }

    /** The file is opened for each row, so it may be moved away meanwhile. A full disk does not stop the controller. */
    private static Consumer<String> appending(Path log, String header, Progress progress) {
        try {
            append(log, header, "");
            try (BufferedReader lines = Files.newBufferedReader(log)) {
                InputException.require(
                        header.equals(lines.readLine()),
                        log + " is not a log of this controller; choose another --log");
            }
        } catch (IOException fault) {
            throw new InputException("cannot write the log " + log + ": " + fault);
        }
        AtomicBoolean failing = new AtomicBoolean();
        return row -> {
            try {
                append(log, header, row + "\n");
                failing.set(false);
            } catch (IOException fault) {
                if (!failing.getAndSet(true)) {
                    progress.note("rows are missing from " + log + ", and the controller carries on: " + fault);
                }
            }
        };
    }

    private static void append(Path log, String header, String text) throws IOException {
        boolean empty = !Files.exists(log) || Files.size(log) == 0;
        Files.writeString(
                log, (empty ? header + "\n" : "") + text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
