package org.certune.engine.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.certune.bounds.CommonScenarios;
import org.certune.bounds.FreshScenarios;
import org.certune.core.NoOptions;
import org.certune.core.Progress;
import org.certune.core.Provider;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.ControllerProvider;
import org.certune.core.loop.Measure;
import org.certune.core.loop.MeasureProvider;
import org.certune.core.loop.ScenarioRunnerProvider;
import org.certune.core.loop.Status;
import org.certune.core.loop.TuningObjectiveProvider;
import org.certune.core.plant.EmulatorProvider;
import org.certune.core.search.SearchProblem;
import org.certune.core.search.SearchStrategy;
import org.certune.core.search.SearchStrategyProvider;
import org.certune.core.search.Trial;
import org.certune.emulator.GpProvider;
import org.certune.engine.Settings;
import org.certune.engine.emulator.Emulators;
import org.certune.engine.wiring.Engine;
import org.certune.host.plugin.Catalog;
import org.certune.host.plugin.Extension;
import org.certune.host.study.Study;
import org.certune.problem.LoopJob;
import org.certune.problem.SearchOptions;
import org.certune.sampling.LocalRunner;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The search and its certificate on a problem where every design is truly the same, so a search can only pick the luckiest. Both
 * measures are independent and uniform on [0, 1], whatever the design, so a promise fails in 1 − Π levels of scenarios.
 */
class SelectionTest {
    record Gain(double gain) {}

    record Salt(int salt) {}

    record Fake<O extends Record, T>(String id, Class<O> options, Function<O, T> factory) implements Provider<O, T> {
        @Override
        public T create(O given) {
            return factory.apply(given);
        }
    }

    private static final class RandomSearch implements SearchStrategy {
        @Override
        public double[] ask(SearchProblem problem, List<Trial> trials, Seed seed) {
            return new double[] {seed.derive(trials.size()).generator().nextDouble(-0.1, 0.1)};
        }

        @Override
        public int best(SearchProblem problem, List<Trial> trials, Seed seed) {
            return trials.indexOf(Collections.min(
                    trials,
                    Comparator.comparing((Trial trial) -> !trial.feasible()).thenComparing(Trial::objective)));
        }
    }

    private static ControlLaw constant(Gain options) {
        return plant -> (reading, inputs) -> {
            inputs[0] = options.gain();
            return Status.OK;
        };
    }

    private static Measure luck(Salt options) {
        return plant -> run -> new Seed(options.salt())
                .derive(Double.doubleToLongBits(run.rest()[0]))
                .derive(Double.doubleToLongBits(run.values()[1][0]))
                .generator()
                .nextDouble();
    }

    private static final Catalog CATALOG = new Catalog(List.of(
            new Extension(
                    ControllerProvider.class, new Fake<>("constant", Gain.class, SelectionTest::constant), "test"),
            new Extension(MeasureProvider.class, new Fake<>("luck", Salt.class, SelectionTest::luck), "test"),
            new Extension(
                    SearchStrategyProvider.class,
                    new Fake<>("bayesian", NoOptions.class, none -> new RandomSearch()),
                    "test"),
            new Extension(EmulatorProvider.class, new GpProvider(), "test"),
            new Extension(TuningObjectiveProvider.class, new CommonScenarios(), "test"),
            new Extension(TuningObjectiveProvider.class, new FreshScenarios(), "test"),
            new Extension(ScenarioRunnerProvider.class, new LocalRunner(), "test")));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"common-scenarios, 0.3", "fresh-scenarios, 0.0375"})
    void certificatesAreWrongNoMoreOftenThanDelta(String objective, double delta) throws IOException {
        Path study = writeStudy(objective, delta);
        int rounds = 60;
        List<LoopResult.Certificate> certificates = certificates(study, rounds);

        assertThat(certificates)
                .hasSizeGreaterThan(rounds / 6)
                .allSatisfy(certificate -> assertThat(certificate.delta()).isCloseTo(0.3, within(1e-12)));
        assertThat(certificates.stream()
                        .filter(certificate -> 1
                                        - certificate.levels().get("cost")
                                                * certificate.levels().get("risk")
                                > 0.3))
                .hasSizeLessThanOrEqualTo((int) (0.3 * rounds));
    }

    /** One search for each seed, all on the same emulator. */
    private List<LoopResult.Certificate> certificates(Path file, int seeds) {
        try (Engine engine =
                new Engine(new Settings(folder.resolve("out"), 0, 1, List.of()), Progress.SILENT, CATALOG)) {
            Study study = engine.study(file);
            LoopJob job = LoopJob.of(study);
            LoopSimulator simulator = LoopSimulator.prepare(job, engine.get(Emulators.class), Workers.SERIAL);
            return IntStream.range(0, seeds)
                    .mapToObj(seed -> new DesignSearch(
                                    simulator, SearchOptions.of(study), new Seed(seed), Progress.SILENT)
                            .choose())
                    .flatMap(chosen -> LoopResult.Certificate.of(chosen.design(), job.specification()).stream())
                    .toList();
        }
    }

    private Path writeStudy(String objective, double delta) throws IOException {
        RandomGenerator random = new SplittableRandom(0);
        StringBuilder log = new StringBuilder("y,u\n");
        double y = 0;
        for (int row = 0; row < 60; row++) {
            double u = random.nextDouble(-1, 1);
            log.append(y).append(',').append(u).append('\n');
            y = 0.5 * y + u + 0.01 * random.nextGaussian();
        }
        Files.writeString(folder.resolve("log.csv"), log);
        return Files.writeString(folder.resolve("study.yaml"), """
                data: {files: log.csv, outputs: y, inputs: u}
                emulator: {lags: 1}
                limits: {u: [-1, 1]}
                scenario: {duration: 1, initial: {y: {uniform: [-0.1, 0.1]}}}
                controller: {type: constant, gain: {tune: [-0.1, 0.1]}}
                measures: {cost: {type: luck, salt: 1}, risk: {type: luck, salt: 2, atMost: 0.82}}
                guarantee: {epsilon: 0.3, delta: %s}
                search: {evaluations: 8, objective: %s}
                """.formatted(delta, objective));
    }
}
