package org.certune.runtime.connect;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.certune.core.InputException;
import org.certune.core.loop.Plant;
import org.certune.core.plant.Signals;
import org.certune.host.study.Spelling;
import org.certune.runtime.LiveController;

/**
 * A controller's signals as a plant's tags.
 *
 * @param reads by column of the stream of {@code control}
 * @param inputs the tag of each input, in order
 * @param measured the columns that go stale
 */
record Tags(Map<String, String> reads, List<String> inputs, Optional<String> heartbeat, List<String> measured) {
    /** No signal can have this name. */
    static final String MANUAL = "the manual flag";

    static Tags of(ConnectionFile file, Plant plant, int preview) {
        Signals signals = plant.signals();
        List<String> measured = Stream.concat(signals.outputs().stream(), signals.disturbances().stream())
                .toList();
        List<String> columns = LiveController.columns(plant, preview);
        Map<String, String> reads = new LinkedHashMap<>();
        columns.forEach(column -> reads.put(column, tag(file, column)));
        for (String input : signals.inputs()) {
            reads.put(input + ".actual", file.tags().getOrDefault(input + ".actual", tag(file, input)));
        }
        requireKnown(
                "tags.",
                file.tags().keySet(),
                Stream.concat(reads.keySet().stream(), signals.inputs().stream())
                        .toList());
        requireKnown("steady.", Set.copyOf(file.steady()), measured);
        file.manual().ifPresent(tag -> reads.put(MANUAL, tag));
        Tags tags = new Tags(
                reads,
                signals.inputs().stream().map(input -> tag(file, input)).toList(),
                file.heartbeat(),
                measured.stream().filter(name -> !file.steady().contains(name)).toList());
        List<String> taken = new ArrayList<>(columns.stream().map(reads::get).toList());
        file.manual().ifPresent(taken::add);
        for (String written : tags.writes()) {
            InputException.require(
                    !taken.contains(written), "tags", written + " would be written, and stands for another signal too");
            taken.add(written);
        }
        return tags;
    }

    List<String> writes() {
        return Stream.concat(inputs.stream(), heartbeat.stream()).toList();
    }

    private static String tag(ConnectionFile file, String column) {
        InputException.require(file.tags().containsKey(column), "tags", "the controller needs a tag for " + column);
        return Objects.requireNonNull(file.tags().get(column));
    }

    private static void requireKnown(String key, Set<String> names, List<String> known) {
        names.forEach(name -> Spelling.requireAmong(name, known, key + name, "the controller has no such signal"));
    }
}
