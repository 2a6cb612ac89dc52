package org.certune.engine.emulator;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.core.InputException;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.plant.Band;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.Log;
import org.certune.core.plant.Signals;
import org.certune.core.plant.Validation;
import org.certune.host.study.Node;
import org.certune.host.study.Study;
import org.certune.logs.DataOptions;
import org.certune.numerics.Tabulate;
import org.certune.problem.LogSource;
import org.certune.results.Json;
import org.certune.results.ResultTable;
import org.certune.sampling.scenario.Value;
import org.certune.systems.local.LocalAnalysis;
import org.certune.systems.local.LocalBehavior.Estimate;

/**
 * The tables that show an emulator and its log.
 *
 * @param validation each held-out row beside its free-run prediction
 * @param local how each output answers a small step in each input and disturbance
 * @param refused the inputs and disturbances whose effect the gate does not accept as known
 * @param logSample evenly spaced rows of the log
 */
public record EmulatorTables(
        Names names, ResultTable validation, LocalAnalysis local, List<String> refused, ResultTable logSample) {
    private static final int SAMPLE_ROWS = 1000;

    /**
     * What the log calls things.
     *
     * @param headings each signal's full column name
     * @param time the clock's column
     */
    public record Names(Signals signals, Map<String, String> headings, Optional<String> time) {
        public static Names of(Study study) {
            LogSource source = LogSource.of(study);
            DataOptions data = source.options();
            Optional<String> time = data.time().stream()
                    .filter(name -> data.time().size() == 1 && !name.matches("\\d+"))
                    .findFirst();
            return new Names(data.signals(), source.headings(), time);
        }

        /** The log's heading. */
        public String heading(String signal) {
            return headings.getOrDefault(signal, signal);
        }

        /** The heading, after the study's short name where that differs. */
        public String full(String signal) {
            return heading(signal).equals(signal) ? signal : signal + ": " + heading(signal);
        }

        public String timeHeading() {
            return time.orElse("Time");
        }
    }

    public static EmulatorTables of(
            Study study, Fitted fitted, List<Validation> validations, int plants, Seed seed, Workers workers) {
        return new EmulatorTables(
                Names.of(study),
                validation(validations),
                local(study, fitted.emulator(), fitted.log(), plants, seed.derive("local"), workers),
                fitted.refused(),
                sample(fitted.log()));
    }

    /** The text of each, by file name. */
    public Map<String, String> files() {
        return Map.of(
                "signals.json", Json.pretty(names),
                "validation.csv", validation.csv(),
                "step-responses.csv", stepResponses().csv(),
                "log-sample.csv", logSample.csv());
    }

    public ResultTable stepResponses() {
        return ResultTable.of(
                List.of("from", "to", "time", "median", "p05", "p95"),
                local.steps().stream().map(at -> {
                    Estimate change = at.change();
                    return List.of(at.from(), at.to(), at.time(), change.median(), change.p05(), change.p95());
                }));
    }

    /** At {@code scenario.initial}, and otherwise at the log's averages. */
    public static LocalAnalysis local(Study study, Dynamics plant, Log log, int plants, Seed seed, Workers workers) {
        Signals signals = log.signals();
        Node scenario = study.root().child("scenario");
        Map<String, Node> initial = scenario.child("initial").children();
        double[] guess = Tabulate.values(signals.count(), signal -> {
            String name = signals.all().get(signal);
            Node given = initial.get(name);
            return given == null
                    ? log.statistics(signal).getAverage()
                    : InputException.within("scenario.initial." + name, () -> {
                        Value value = study.binder().bind(given, Value.class).value();
                        value.requireSteady("");
                        return value.nominal();
                    });
        });
        return LocalAnalysis.of(
                plant, log, guess, scenario.child("setpoints").children().keySet(), plants, seed, workers);
    }

    private static ResultTable validation(List<Validation> validations) {
        List<List<?>> rows = new ArrayList<>();
        for (Validation own : validations) {
            Band band = own.predicted();
            for (int row = 0; row < own.measured().length; row++) {
                rows.add(List.of(
                        own.output(), row, own.measured()[row], band.mean()[row], band.low()[row], band.high()[row]));
            }
        }
        return new ResultTable(List.of("output", "row", "measured", "predicted", "p05", "p95"), rows);
    }

    private static ResultTable sample(Log log) {
        List<String> names = log.signals().all();
        int stride = 1 + (log.rows() - 1) / SAMPLE_ROWS;
        return ResultTable.ofColumns(Tabulate.list(names.size(), signal -> {
            double[] values = Tabulate.joined(log.runs(), run -> run[signal]);
            return Map.entry(
                    names.get(signal), Tabulate.values(1 + (values.length - 1) / stride, row -> values[row * stride]));
        }));
    }
}
