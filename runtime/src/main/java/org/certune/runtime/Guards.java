package org.certune.runtime;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.Interval;
import org.certune.core.loop.Plant;
import org.certune.core.loop.SignalGuard;
import org.certune.core.loop.Trajectory;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.numerics.Tabulate;

/** Derives the guard of each column that a controller reads, by the column's name. */
public final class Guards {
    private Guards() {}

    /** From what the plant did in its log, and what the loop did in certifying scenarios. */
    public static Map<String, SignalGuard> of(Plant plant, Log log, List<Trajectory> runs) {
        Map<String, SignalGuard> guards = of(
                plant,
                signal -> Extent.of(log.runs().stream().map(run -> run[signal])),
                signal -> Extent.of(runs.stream()
                        .flatMap(run -> Stream.of(
                                run.values()[signal], new double[] {run.rest()[signal], run.values()[signal][0]}))),
                output -> Extent.of(runs.stream()
                        .flatMap(run -> Stream.of(run.setpoints()[output], new double[] {run.rest()[output]}))));
        log.wraps().forEach((output, turn) -> {
            String name = plant.signals().outputs().get(output);
            guards.computeIfPresent(name, (column, guard) -> guard.wrappingAt(turn));
            // A loop that was certified to go more than half a turn must not take the short way.
            boolean near = runs.stream()
                    .allMatch(run -> IntStream.rangeClosed(0, run.steps())
                            .allMatch(step ->
                                    Math.abs(run.setpoints()[output][step] - run.values()[output][step]) < turn / 2));
            guards.computeIfPresent(name + ".setpoint", (column, guard) -> guard.wrappingAt(near ? turn : 0));
        });
        return guards;
    }

    /**
     * For a folder that stores no guard. Its emulator has the log's range, which bounded the certifying scenarios, and
     * its tables show how fast the signals move. Without the tables, a signal may cross its range in one period.
     */
    public static Map<String, SignalGuard> ofFormatOne(Plant plant, double[] low, double[] high, List<String> tables) {
        Map<String, Extent> columns = new LinkedHashMap<>();
        tables.forEach(table -> addColumns(table, columns));
        List<String> names = plant.signals().all();
        IntFunction<Extent> seen = signal -> {
            Extent logged = Extent.of(low[signal], high[signal]);
            Extent range = new Extent(logged.low(), logged.high(), columns.isEmpty() ? logged.step() : 0);
            return Stream.of("", ".p05", ".p95", ".worst")
                    .map(suffix -> columns.getOrDefault(names.get(signal) + suffix, Extent.NONE))
                    .reduce(range, Extent::and);
        };
        return of(
                plant,
                seen,
                seen,
                output -> seen.apply(output).and(columns.getOrDefault(names.get(output) + ".setpoint", Extent.NONE)));
    }

    private static void addColumns(String table, Map<String, Extent> columns) {
        List<List<String>> rows =
                new ArrayList<>(table.lines().map(Header::cells).toList());
        List<String> header = rows.remove(0);
        for (int column = 0; column < header.size(); column++) {
            int place = column;
            columns.merge(
                    header.get(column),
                    Extent.of(Tabulate.values(rows, row -> Header.number(row.get(place)))),
                    Extent::and);
        }
    }

    private static Map<String, SignalGuard> of(
            Plant plant, IntFunction<Extent> logged, IntFunction<Extent> certified, IntFunction<Extent> setpoints) {
        Signals signals = plant.signals();
        Map<String, SignalGuard> guards = new LinkedHashMap<>();
        for (int signal = 0; signal < signals.count(); signal++) {
            String name = signals.all().get(signal);
            Extent covered = certified.apply(signal);
            Extent seen = logged.apply(signal).and(covered);
            if (signals.inputs().contains(name)) {
                Interval limits = plant.limits().get(signals.inputs().indexOf(name));
                Extent allowed = Extent.of(limits.low(), Double.NaN, limits.high());
                guards.put(name + ".actual", seen.and(allowed).actualInputGuard());
            } else {
                guards.put(name, seen.measurementGuard(covered));
            }
            if (plant.tracked().contains(signal)) {
                Extent asked = setpoints.apply(signal);
                guards.put(name + ".setpoint", seen.and(asked).setpointGuard(asked, covered));
            }
        }
        return guards;
    }
}
