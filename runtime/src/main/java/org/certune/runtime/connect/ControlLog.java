package org.certune.runtime.connect;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.certune.core.Words;
import org.certune.core.loop.Plant;
import org.certune.core.plant.Signals;
import org.certune.logs.CsvText;
import org.certune.runtime.LiveController;

/** The lines of the log of a connected controller. Row k holds the outputs at k and the inputs from k to k + 1. */
record ControlLog(Plant plant) {
    String header() {
        Signals signals = plant.signals();
        List<String> names = new ArrayList<>(List.of("time"));
        Stream.of(signals.outputs(), signals.inputs(), others()).forEach(names::addAll);
        signals.inputs().forEach(input -> names.add(input + ".advice"));
        names.addAll(List.of("control.automatic", "control.status", "control.clock"));
        return CsvText.line(names);
    }

    /** The time is in the unit of the study's log. */
    String row(double time, Instant clock, Scan.Row row) {
        List<Object> cells = new ArrayList<>(List.of(time));
        Stream.of(
                        LiveController.numbers(row.values(), plant.signals().outputs()),
                        row.inputs(),
                        LiveController.numbers(row.values(), others()),
                        row.advice())
                .flatMapToDouble(Arrays::stream)
                .forEach(cells::add);
        cells.addAll(List.of(row.automatic() ? 1 : 0, Words.of(row.status()), clock.toString()));
        return CsvText.line(cells);
    }

    /** The disturbances and the set points. */
    private List<String> others() {
        List<String> columns = LiveController.columns(plant, 0);
        return columns.subList(plant.signals().outputs().size(), columns.size());
    }
}
