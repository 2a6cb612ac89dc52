package org.certune.benchmarks.plans;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.engine.Settings;
import org.certune.engine.emulator.Emulators;
import org.certune.engine.plan.PlanResult;
import org.certune.engine.plan.Planner;
import org.certune.engine.tune.Overrides;
import org.certune.engine.tune.Tuner;
import org.certune.engine.wiring.Engine;
import org.certune.host.study.Study;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.results.Json;

/**
 * Checks {@code plan} on true plants: {@code benchmarks/run plans [EMULATOR [SEED,... [PLANT]]]}. After a timid first test,
 * it runs the planned test, and random binary steps for twice as long, in two sizes: as large as is safe on the plants
 * that the first log allows, and as large as the true plant allows, which no user knows. It prints the tracking error
 * that {@code tune} then promises.
 */
public final class Main {
    private static final Path WORK = Path.of("benchmarks/target/plans");
    private static final int FIRST = 120;
    private static final int DURATION = 100;

    /** A random step lasts this long on average: between the loops' response times and the plants' lags. */
    private static final int CLOCK = 8;

    private final Engine engine;
    private final TruePlant plant;
    private final String emulator;
    private final Seed seed;

    private Main(Engine engine, TruePlant plant, String emulator, Seed seed) {
        this.engine = engine;
        this.plant = plant;
        this.emulator = emulator;
        this.seed = seed;
    }

    public static void main(String[] arguments) throws IOException {
        Files.createDirectories(WORK);
        try (Engine engine = new Engine(new Settings(WORK.resolve("result"), 0, 1, List.of()), Progress.SILENT)) {
            if (arguments.length < 3 || "heater".matches(arguments[2])) {
                TimidHeater.closeTheLoop(engine, WORK);
            }
            List<Levels> all = new ArrayList<>();
            for (String seed : (arguments.length > 1 ? arguments[1] : "0,1,2").split(",", -1)) {
                for (TruePlant plant : TruePlant.ALL) {
                    if (arguments.length < 3 || plant.name().matches(arguments[2])) {
                        // Plants that shared their noise would all be lucky or unlucky together.
                        Seed own = new Seed(Long.parseLong(seed)).derive(plant.name());
                        all.add(new Main(engine, plant, arguments.length > 0 ? arguments[0] : "gp", own).compare());
                    }
                }
            }
            if (!all.isEmpty()) {
                System.out.printf(
                        Locale.ROOT,
                        "median of planned over random: %.3f sized on the log, %.3f sized on the truth%n",
                        medianRatio(all, Levels::sizedOnLog),
                        medianRatio(all, Levels::sizedOnTruth));
            }
        }
    }

    /** What is promised after each test; infinite without a certificate. */
    private record Levels(double planned, double sizedOnLog, double sizedOnTruth) {}

    private static double medianRatio(List<Levels> all, ToDoubleFunction<Levels> random) {
        return Quantiles.of(Tabulate.values(all, levels -> levels.planned / random.applyAsDouble(levels)))
                .median();
    }

    private Levels compare() throws IOException {
        double[][] timid = new double[plant.size()][FIRST];
        for (int i = 0; i < timid.length; i++) {
            for (int t = 10 + 15 * i; t < FIRST; t++) {
                timid[i][t] = (t - 10 - 15 * i) / (45 - 12 * i) % 2 == 0 ? plant.timid() : -plant.timid();
            }
        }
        Files.writeString(WORK.resolve("first.csv"), plant.csv(plant.run(timid, false, seed.derive("first"))));
        PlanResult plan =
                engine.get(Planner.class).plan(study(List.of("first.csv"))).result();
        Study first = study(List.of("first.csv"));
        Emulators emulators = engine.get(Emulators.class);
        SampledPlants known = new SampledPlants(
                plant, emulators.fit(first, emulators.readLog(first)).emulator());
        boolean closed = plan.test().closedLoop();
        double[][] planned = plan.input().header().stream()
                .skip(plan.input().header().size() - plant.size())
                .map(name -> Arrays.stream(plan.input().numbers(name))
                        .map(value -> value - 50)
                        .toArray())
                .toArray(double[][]::new);
        long broken = IntStream.range(0, 100)
                .filter(run -> plant.reach(plant.run(thenAtRest(planned), closed, seed.derive(run)), closed) > 1)
                .count();
        ToDoubleFunction<double[][]> reach =
                moves -> plant.reach(plant.run(thenAtRest(moves), closed, seed.derive("second")), closed);
        double[][] safe = random(closed, moves -> known.keepLimits(thenAtRest(moves), closed));
        double[][] largest = random(closed, moves -> reach.applyAsDouble(moves) <= 1);
        Levels levels = new Levels(levelAfter(planned, closed), levelAfter(safe, closed), levelAfter(largest, closed));
        System.out.printf(
                Locale.ROOT,
                "%s (%s loop, %d moves): before %.3f, predicted %.3f, planned %.3f at %.2f of the limits, which broke in %d of 100;"
                        + " random twice as long: sized on the log %.3f at %.2f, sized on the truth %.3f at %.2f%n",
                plant.name(),
                closed ? "closed" : "open",
                plan.test().moves().size(),
                plan.outlook().get(0).level(),
                plan.outlook().get(plan.outlook().size() - 1).level(),
                levels.planned,
                reach.applyAsDouble(planned),
                broken,
                levels.sizedOnLog,
                reach.applyAsDouble(safe),
                levels.sizedOnTruth,
                reach.applyAsDouble(largest));
        return levels;
    }

    /** The limits must hold after a test too. */
    private double[][] thenAtRest(double[][] moves) {
        return Arrays.stream(moves)
                .map(own -> Arrays.copyOf(own, own.length + plant.scenario()))
                .toArray(double[][]::new);
    }

    /** The largest steps that are allowed, to within 5%. A set point stays within its output's limits. */
    private double[][] random(boolean closed, Predicate<double[][]> allowed) {
        int steps = 2 * DURATION;
        double widest = closed ? plant.outputSwing() : plant.inputSwing();
        for (double swing = widest; swing > widest / 100; swing *= 0.95) {
            double[][] moves = new double[plant.size()][steps];
            for (int i = 0; i < moves.length; i++) {
                RandomGenerator random = seed.derive("random").derive(i).generator();
                for (int t = 0; t < steps; t++) {
                    moves[i][t] = t % (CLOCK / 2) > 0 ? moves[i][t - 1] : random.nextBoolean() ? swing : -swing;
                }
            }
            if (allowed.test(moves)) {
                return moves;
            }
        }
        return new double[plant.size()][steps];
    }

    /** Infinite without a certificate. */
    private double levelAfter(double[][] moves, boolean closed) throws IOException {
        Files.writeString(WORK.resolve("second.csv"), plant.csv(plant.run(moves, closed, seed.derive("second"))));
        String json = engine.get(Tuner.class)
                .tune(study(List.of("first.csv", "second.csv")), Overrides.NONE)
                .json();
        return Json.MAPPER.readTree(json).at("/certificate/levels/tracking").asDouble(Double.POSITIVE_INFINITY);
    }

    private Study study(List<String> files) throws IOException {
        return engine.study(Files.writeString(WORK.resolve("study.yaml"), plant.study(files, emulator, DURATION)));
    }
}
