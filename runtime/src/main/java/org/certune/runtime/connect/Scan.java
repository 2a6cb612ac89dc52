package org.certune.runtime.connect;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.certune.core.connection.PlantSession;
import org.certune.core.connection.TagValue;
import org.certune.core.loop.ControlStatus;
import org.certune.numerics.Tabulate;
import org.certune.runtime.LiveController;

/** One period after another of a controller on a plant: read, step, and write if it may. */
final class Scan {
    /** The heartbeat counts from 1 to this, which fits every numeric type. */
    private static final int BEATS = 100;

    /** After this many periods without a step the controller's memory is too old to resume from. */
    private static final int LONGEST_GAP = 3;

    /**
     * What one period did.
     *
     * @param values what was read, by column; empty without a connection
     * @param inputs those on the plant until the next period, NaN where that is not known
     * @param advice the controller's answer, whether it was written or not
     * @param automatic whether the inputs are the controller's own
     */
    record Row(
            Map<String, Double> values,
            double[] inputs,
            double[] advice,
            boolean automatic,
            ControlStatus status,
            List<String> notes) {}

    private final LiveController controller;
    private final Tags tags;
    private final PlantSession session;
    private final boolean writes;
    private final Map<String, Freshness> freshness = new HashMap<>();
    private int gap;
    private int beat;

    Scan(LiveController controller, Tags tags, PlantSession session, boolean writes, Duration period, int staleAfter) {
        this.controller = controller;
        this.tags = tags;
        this.session = session;
        this.writes = writes;
        tags.measured().forEach(column -> freshness.put(column, new Freshness(period, staleAfter)));
    }

    /** Runs period number {@code tick}. Nothing is written once the period is {@code over}. */
    Row run(long tick, BooleanSupplier over) {
        List<String> notes = new ArrayList<>();
        try {
            return step(read(tick, notes), over, notes);
        } catch (IOException lost) {
            gap = LONGEST_GAP;
            return unread("no connection: " + lost.getMessage());
        }
    }

    /** A period that had passed before it could be run. */
    Row missed() {
        gap++;
        return unread("a period was missed, since the one before took too long");
    }

    private Row unread(String note) {
        double[] unknown = Tabulate.filled(tags.inputs().size(), Double.NaN);
        return new Row(Map.of(), unknown, unknown, false, ControlStatus.HELD, List.of(note));
    }

    private Map<String, Double> read(long tick, List<String> notes) throws IOException {
        Iterator<TagValue> readings = session.read().iterator();
        Map<String, Double> values = new HashMap<>();
        for (String column : tags.reads().keySet()) {
            Freshness watch = freshness.get(column);
            TagValue reading = watch == null ? readings.next() : watch.checked(readings.next(), tick);
            reading.fault().ifPresent(fault -> notes.add(column + " " + fault));
            values.put(column, reading.fault().isPresent() ? Double.NaN : reading.value());
        }
        return values;
    }

    private Row step(Map<String, Double> values, BooleanSupplier over, List<String> notes) throws IOException {
        double[] actual = LiveController.numbers(values, controller.actualColumns());

        // After a gap it starts afresh, and follows the plant for one period as it does in manual.
        boolean resuming = gap >= LONGEST_GAP;
        if (resuming) {
            controller.restart();
        }
        // A flag that cannot be read is not leave to move the plant. Advice is given in either mode.
        double flag = values.getOrDefault(Tags.MANUAL, 0.0);
        boolean manual = writes && flag != 0;
        LiveController.Answer answer = controller.step(controller.reading(values), actual, manual || resuming);
        notes.addAll(answer.notes());
        ControlStatus status = resuming && !manual ? ControlStatus.HELD : answer.status();
        boolean answered = status == ControlStatus.OK || status == ControlStatus.OUTSIDE;
        gap = answer.stepped() ? 0 : Math.min(LONGEST_GAP, gap + 1);
        boolean late = over.getAsBoolean();
        boolean automatic = writes && answered && !late;
        boolean ready = manual && answer.stepped() && !Double.isNaN(flag) && !late;
        if (automatic || ready) {
            write(automatic ? answer.inputs() : new double[0]);
        } else if (answered) {
            controller.standBy();
        }
        if (writes && answered && late) {
            notes.add("the answer came after its period, and was not written");
            status = ControlStatus.HELD;
        }
        return new Row(values, automatic ? answer.inputs() : actual, answer.inputs(), automatic, status, notes);
    }

    /** The heartbeat follows the inputs, so it stops whenever the controller is not able to control. */
    private void write(double[] inputs) throws IOException {
        Map<String, Double> values = new LinkedHashMap<>();
        for (int input = 0; input < inputs.length; input++) {
            values.put(tags.inputs().get(input), inputs[input]);
        }
        if (!values.isEmpty()) {
            session.write(values);
        }
        beat = beat % BEATS + 1;
        session.write(Map.of(tags.heartbeat().orElseThrow(), (double) beat));
    }
}
