package org.certune.benchmarks.honesty;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.loop.Reading;
import org.certune.engine.Settings;
import org.certune.engine.check.Checker;
import org.certune.engine.control.Deployments;
import org.certune.engine.wiring.Engine;
import org.certune.monitoring.Findings;
import org.certune.results.StoredResult;
import org.certune.runtime.LiveController;

/**
 * What {@code check} says of a later log, which the certified controller took on a true plant.
 *
 * @param brokenRuns how many true runs of the study's scenario break the certificate on that plant
 * @param margin its true Ms over the certified level; 0 where none was certified
 */
public record LaterAudit(
        String kind,
        String trial,
        boolean changed,
        int brokenRuns,
        double margin,
        Findings.Verdict verdict,
        String remark) {
    private static final int LEAST_ROWS = 600;

    /** What moves in a later log. */
    private enum Moves {
        NOTHING,
        FIRST_SETPOINT,
        SETPOINTS,
        /** The same, in a log that has no column for them. */
        UNLOGGED_SETPOINTS
    }

    /** When a fault acts, and whether it bears on the margin. */
    private enum Change {
        NONE,
        LINEAR,
        /** Linear, and only in the last quarter of the log. */
        LATE,
        NONLINEAR
    }

    /** A fault between the controller and the plant's first input, or on its first sensor. Sizes are per unit. */
    private record Trial(String name, Change change, Moves moves, Function<Scale, Parts> parts) {}

    private record Parts(DoubleUnaryOperator input, DoubleSupplier noise) {
        static Parts of(DoubleUnaryOperator input) {
            return new Parts(input, () -> 0);
        }
    }

    /** What sizes a fault: a number from 0 to 1, the scenario's steps, the input's range and the sensor's noise. */
    private record Scale(double size, int steps, double range, double noise, RandomGenerator random) {}

    private static final List<Trial> TRIALS = List.of(
            new Trial("set-point steps", Change.NONE, Moves.SETPOINTS, scale -> Parts.of(u -> u)),
            new Trial("steps and upsets", Change.NONE, Moves.FIRST_SETPOINT, LaterAudit::upsets),
            new Trial("one set point", Change.NONE, Moves.NOTHING, scale -> Parts.of(u -> u)),
            new Trial("one set point and upsets", Change.NONE, Moves.NOTHING, LaterAudit::upsets),
            new Trial("gain up", Change.LINEAR, Moves.SETPOINTS, scale -> Parts.of(u -> (1.25 + 0.5 * scale.size) * u)),
            new Trial(
                    "gain down",
                    Change.LINEAR,
                    Moves.UNLOGGED_SETPOINTS,
                    scale -> Parts.of(u -> (0.55 + 0.25 * scale.size) * u)),
            new Trial(
                    "dead time",
                    Change.LINEAR,
                    Moves.SETPOINTS,
                    scale -> Parts.of(Blocks.delay(1 + (int) (scale.steps * (0.005 + 0.02 * scale.size)), 0))),
            new Trial(
                    "lag",
                    Change.LINEAR,
                    Moves.SETPOINTS,
                    scale -> Parts.of(Blocks.lag(1 + scale.steps * (0.01 + 0.03 * scale.size), 0))),
            new Trial("dead band", Change.NONLINEAR, Moves.SETPOINTS, scale -> {
                double half = scale.range * (0.015 + 0.025 * scale.size);
                return Parts.of(Blocks.withMemory((stem, u) -> Math.max(u - half, Math.min(u + half, stem))));
            }),
            new Trial("stiction", Change.NONLINEAR, Moves.SETPOINTS, scale -> {
                double band = scale.range * (0.02 + 0.04 * scale.size);
                return Parts.of(Blocks.withMemory((stem, u) -> Math.abs(u - stem) > band ? u : stem));
            }),
            new Trial("rate limit", Change.NONLINEAR, Moves.SETPOINTS, scale -> {
                double most = scale.range * (2 + 6 * scale.size) / scale.steps;
                return Parts.of(Blocks.withMemory((stem, u) -> Math.max(stem - most, Math.min(stem + most, u))));
            }),
            new Trial("late gain", Change.LATE, Moves.SETPOINTS, scale -> Parts.of(u -> (1.4 + 0.6 * scale.size) * u)),
            new Trial(
                    "noise",
                    Change.LINEAR,
                    Moves.SETPOINTS,
                    scale -> new Parts(
                            u -> u, () -> scale.noise * (1.2 + 2 * scale.size) * scale.random.nextGaussian())));

    /** Load steps at the input, of up to 4% of its range. They are no change of the plant. */
    private static Parts upsets(Scale scale) {
        DoubleSupplier load =
                Experiment.held(() -> scale.range * scale.random.nextDouble(-0.04, 0.04), 150, scale.random);
        return Parts.of(u -> u + load.getAsDouble());
    }

    /** More than ε of the true runs, or the margin. */
    public boolean breaks() {
        return brokenRuns > 0.1 * Audit.TRUE_RUNS || margin > 1;
    }

    /** Certifies each kind from one log, unless that is in {@code folder}, and puts it through every trial. */
    public static void run(List<String> kinds, int log, Path folder, Consumer<LaterAudit> audits) throws IOException {
        for (Kind kind : Main.kinds(kinds)) {
            Path own = folder.resolve(kind.name() + log);
            if (!Files.exists(own.resolve("result/result.json"))) {
                Audit.of(kind, log, own);
            }
            Map<String, Double> levels = new HashMap<>();
            StoredResult.open(own.resolve("result"))
                    .fields()
                    .at("/certificate/levels")
                    .properties()
                    .forEach(
                            level -> levels.put(level.getKey(), level.getValue().asDouble()));
            for (Trial trial : levels.isEmpty() ? List.<Trial>of() : TRIALS) {
                audits.accept(of(kind, new Seed(log).derive(kind.name()), trial, levels, own));
            }
        }
    }

    private static LaterAudit of(Kind kind, Seed seed, Trial trial, Map<String, Double> levels, Path folder)
            throws IOException {
        Case plant = kind.draw().apply(seed.derive("numbers").generator());
        Seed own = seed.derive(trial.name);
        try (Engine engine = new Engine(new Settings(folder.resolve("check"), 0, 1, List.of()), Progress.SILENT)) {
            LiveController controller = engine.get(Deployments.class).open(folder.resolve("result"));
            double size = own.derive("size").generator().nextDouble();
            double noise = noise(plant, own.generator());
            Function<RandomGenerator, Parts> parts = random -> trial.parts.apply(new Scale(
                    size,
                    plant.scenario().steps(),
                    controller.plant().limits().get(0).width(),
                    noise,
                    random));
            boolean changed = trial.change != Change.NONE;
            Function<RandomGenerator, Rig> rig =
                    draws -> changed(plant, plant.plant().apply(draws), parts.apply(draws), 0);
            RandomGenerator random = own.derive("log").generator();
            Rig logged = changed(
                    plant,
                    plant.plant().apply(random),
                    parts.apply(random),
                    trial.change == Change.LATE ? rows(plant) * 3 / 4 : 0);
            Path later = Files.writeString(
                    folder.resolve(trial.name.replace(' ', '-') + ".csv"), log(plant, logged, controller, trial.moves));
            List<double[]> responses = plant.stepResponses().stream()
                    .map(response -> changed && trial.change != Change.NONLINEAR
                            ? Arrays.stream(response)
                                    .map(parts.apply(random).input)
                                    .toArray()
                            : response)
                    .toList();
            int broken = (int) IntStream.range(0, Audit.TRUE_RUNS)
                    .mapToObj(run -> Audit.closeLoop(
                            (changed ? rig : plant.plant())
                                    .apply(own.derive(run).generator()),
                            plant.scenario(),
                            controller))
                    .filter(run -> !run.entrySet().stream()
                            .allMatch(
                                    measure -> measure.getValue() <= levels.getOrDefault(measure.getKey(), Double.NaN)))
                    .count();
            Findings found = engine.get(Checker.class)
                    .check(folder.resolve("result"), OptionalInt.empty(), List.of(later))
                    .result()
                    .findings();
            return new LaterAudit(
                    kind.name(),
                    trial.name,
                    changed,
                    broken,
                    Audit.margin(responses, plant.scenario(), controller, levels)
                            .orElse(0),
                    found.verdict(),
                    found.ground() + " " + (float) found.brokenShare() + " " + (float) found.unexplained() + " "
                            + found.controller().kind()
                            + found.changes().stream()
                                    .map(change -> ", " + change.quantity() + " " + (float) change.was() + " to "
                                            + (float) change.now())
                                    .collect(Collectors.joining()));
        }
    }

    /** From pairs of readings of the same state. */
    private static double noise(Case plant, RandomGenerator random) {
        return Math.sqrt(IntStream.range(0, 200)
                .mapToObj(run -> plant.plant().apply(random))
                .map(rig -> new double[] {rig.read()[0], rig.read()[0]})
                .mapToDouble(pair -> Math.pow(pair[1] - pair[0], 2) / 2)
                .average()
                .orElseThrow());
    }

    /** The input's fault acts from the row {@code from} on. */
    private static Rig changed(Case plant, Rig rig, Parts parts, int from) {
        double rest = plant.scenario().initial().get(plant.scenario().outputs());
        return new Rig() {
            private int row;

            @Override
            public double[] read() {
                double[] readings = rig.read();
                readings[0] += parts.noise.getAsDouble();
                return readings;
            }

            @Override
            public void advance(double[] inputs) {
                double[] felt = inputs.clone();
                felt[0] = row++ < from ? inputs[0] : rest + parts.input.applyAsDouble(inputs[0] - rest);
                rig.advance(felt);
            }
        };
    }

    private static int rows(Case plant) {
        return Math.max(LEAST_ROWS, 3 * plant.scenario().steps());
    }

    /** The first goes between the start and the scenario's, and the others by half as much, in between. */
    private static double[] setpoints(Case.Scenario scenario, Moves moves, int row) {
        double[] setpoints = scenario.setpointsAt(0);
        int half = scenario.steps() / 2;
        double step = setpoints[0] - scenario.initial().get(0);
        if (moves != Moves.NOTHING && (row + half - 1) / half % 2 == 0) {
            setpoints[0] -= step;
        }
        for (int j = 1; j < scenario.setpoints().size() && moves.compareTo(Moves.SETPOINTS) >= 0; j++) {
            setpoints[j] += (row + half / 2) / half % 2 * step / 2;
        }
        return setpoints;
    }

    /** A log in which nothing moves starts once the loop has settled. */
    private static String log(Case plant, Rig rig, LiveController controller, Moves moves) {
        Case.Scenario scenario = plant.scenario();
        int tracked =
                moves == Moves.UNLOGGED_SETPOINTS ? 0 : scenario.setpoints().size();
        StringBuilder csv = new StringBuilder(String.join(",", plant.names()));
        plant.names()
                .subList(0, tracked)
                .forEach(name -> csv.append(',').append(name).append(".setpoint"));
        controller.reset();
        for (int row = moves == Moves.NOTHING ? -2 * scenario.steps() : 0; row < rows(plant); row++) {
            double[] setpoints = setpoints(scenario, moves, row);
            double[] outputs = rig.read();
            if (row % Audit.rowsInPeriod(controller) == 0) {
                controller.step(new Reading(outputs, new double[0], new double[][] {setpoints}));
            }
            rig.advance(controller.inputs());
            if (row >= 0) {
                csv.append(DoubleStream.concat(
                                DoubleStream.concat(Arrays.stream(outputs), Arrays.stream(controller.inputs())),
                                Arrays.stream(setpoints, 0, tracked))
                        .mapToObj(value -> Float.toString((float) value))
                        .collect(Collectors.joining(",", "\n", "")));
            }
        }
        return csv + "\n";
    }
}
