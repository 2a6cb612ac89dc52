package org.certune.runtime.connect;

import com.google.common.collect.Comparators;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.certune.core.InputException;
import org.certune.core.Numbers;
import org.certune.core.Progress;
import org.certune.core.connection.PlantConnection;
import org.certune.core.connection.PlantSession;
import org.certune.host.plugin.Catalog;
import org.certune.host.study.Study;
import org.certune.runtime.LiveController;

/** {@code control --connect}: runs a certified controller on a plant's tags, at the period that was certified. */
public record ConnectedControl(Catalog catalog, Progress progress) {
    private static final double SHORTEST_SECONDS = 0.01;
    private static final double LONGEST_SECONDS = 86_400;
    private static final Duration LEAST_TIMEOUT = Duration.ofSeconds(2);
    private static final Duration MOST_TIMEOUT = Duration.ofSeconds(10);

    /**
     * Runs {@code periods} periods. Unless it {@code writes}, the session is not even told of a tag to write.
     *
     * @param sink is given the log's header before anything is written, and returns what takes the rows without throwing
     */
    public void run(
            LiveController controller,
            Path path,
            boolean writes,
            long periods,
            Function<String, Consumer<String>> sink) {
        Study source = Study.read(path, catalog).requireSectionsOf(List.of(ConnectionFile.class));
        ConnectionFile file =
                source.locating(() -> source.sections(ConnectionFile.class).value());
        Tags tags = source.locating(() -> Tags.of(file, controller.plant(), controller.preview()));
        Duration period = source.locating(() -> period(file, controller, writes));
        PlantConnection.Request request = new PlantConnection.Request(
                List.copyOf(tags.reads().values()),
                writes ? tags.writes() : List.of(),
                Comparators.max(LEAST_TIMEOUT, Comparators.min(period, MOST_TIMEOUT)),
                source.folder());
        try (PlantSession session = new ReconnectingSession(file.connection(), request)) {
            ControlLog log = new ControlLog(controller.plant());
            Consumer<String> rows = sink.apply(log.header());
            progress.note("connected, with a period of " + Numbers.brief(period.toNanos() / 1e9) + " s; "
                    + (writes ? "writing to the plant" : "only advising, since there is no --write"));
            keepPeriod(
                    new Scan(controller, tags, session, writes, period, file.staleAfter()), log, period, periods, rows);
        } catch (IOException fault) {
            throw new InputException(path + ": " + fault.getMessage());
        }
    }

    private static Duration period(ConnectionFile file, LiveController controller, boolean writes) {
        double seconds = file.secondsPerTimeUnit() * controller.plant().period();
        InputException.require(
                seconds >= SHORTEST_SECONDS && seconds <= LONGEST_SECONDS,
                "secondsPerTimeUnit",
                "it makes the period " + Numbers.brief(seconds) + " s, and the limits are 0.01 s and a day");
        InputException.require(
                !writes || file.heartbeat().isPresent(),
                "heartbeat",
                "--write needs a tag for it, by which the plant can tell that the controller has stopped");
        return Duration.ofNanos(Math.round(seconds * 1e9));
    }

    /** Periods are counted from the start on a monotonic clock, so they do not drift, and a missed one is never made up. */
    private void keepPeriod(Scan scan, ControlLog log, Duration period, long periods, Consumer<String> rows) {
        long start = System.nanoTime();
        // Counted from 1970, so that the times of a log that is added to still rise.
        long first = Duration.ofMillis(System.currentTimeMillis()).dividedBy(period);
        List<String> said = List.of();
        for (long tick = 0; tick < periods; tick++) {
            long due = start + tick * period.toNanos();
            long end = due + period.toNanos();
            Uninterruptibles.sleepUninterruptibly(Duration.ofNanos(due - System.nanoTime()));
            Instant clock = Instant.ofEpochMilli(System.currentTimeMillis());
            Scan.Row row =
                    System.nanoTime() - end >= 0 ? scan.missed() : scan.run(tick, () -> System.nanoTime() - end >= 0);
            rows.accept(log.row((first + tick) * log.plant().period(), clock, row));
            if (!row.notes().equals(said)) {
                progress.note(
                        clock + ": " + (row.notes().isEmpty() ? "all is well again" : String.join("; ", row.notes())));
            }
            said = row.notes();
        }
    }
}
