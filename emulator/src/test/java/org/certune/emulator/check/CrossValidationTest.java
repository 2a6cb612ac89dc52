package org.certune.emulator.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;
import org.certune.core.plant.Signals;
import org.certune.emulator.gp.SparseProcess;
import org.certune.emulator.learn.CandidateModel;
import org.certune.emulator.learn.CandidateSet;
import org.certune.emulator.model.Baseline;
import org.certune.emulator.model.Coordinates;
import org.certune.emulator.model.DataRange;
import org.certune.emulator.model.Noise;
import org.certune.emulator.model.OutputFit;
import org.certune.emulator.model.OutputModel;
import org.certune.emulator.model.PlantModel;
import org.certune.emulator.model.Sampling;
import org.certune.emulator.model.Structure;
import org.certune.emulator.model.Taps;
import org.certune.numerics.Columns;
import org.certune.numerics.RadialKernel;
import org.certune.numerics.Tabulate;
import org.certune.systems.series.Series;
import org.junit.jupiter.api.Test;

/** The choice among given models of the plant x' = 0.8·x + 0.2·u, where u is white and x has a deviation of 1/3. */
class CrossValidationTest {
    private static final Series LOG = log(200, 0);
    private static final double CERTAIN = 1e-6;

    /** So few that no unstable draw is made again. */
    private static final int TRANSITIONS = 10;

    /** Nearly a fifth of the draws have a momentum beyond ±1, which the interquartile mean ignores. */
    @Test
    void aModelWhoseDrawsRunAwayLosesToOneWithAWorseCentre() {
        CandidateModel runaway = fixed(model(0.2, 0.75, 0.001));
        CandidateModel sound = fixed(model(0.21, CERTAIN, 0.01));
        assertThat(gains(selected(runaway, List.of(sound)))).containsExactly(0.21);
    }

    /** A gain of 0.21 errs by 0.0167, and process noise spreads by 1/0.6 of its own deviation. */
    @Test
    void aNarrowBandCallsInTheRivalsAndOnlyAFailedOneRulesItsModelOut() {
        List<CandidateModel> right = List.of(fixed(model(0.2, CERTAIN, 0.001)));
        assertThat(gains(selected(fixed(model(0.21, CERTAIN, 0.012)), right))).containsExactly(0.21);
        assertThat(gains(selected(fixed(model(0.21, CERTAIN, 0.0068)), right))).containsExactly(0.2, 0.21);
        assertThat(gains(selected(fixed(model(0.21, CERTAIN, 0.003)), right))).containsExactly(0.2);
    }

    /** A gain of 0.22 errs by 0.02 in one step, and by twice as much as 0.21 in a free run. */
    @Test
    void aRivalThatAddsMoreNoiseThanItSavesErrorIsNotDrawn() {
        CandidateModel preferred = fixed(model(0.22, CERTAIN, 0.003));

        assertThat(gains(selected(preferred, List.of(fixed(model(0.21, CERTAIN, 0.03))))))
                .containsExactly(0.21);
        assertThat(gains(selected(preferred, List.of(fixed(model(0.21, CERTAIN, 0.08))))))
                .containsExactly(0.22);
    }

    @Test
    void aRunnerUpThatStraysOverALongLogLeavesTheCommittee() {
        OutputModel onBlocks = model(0.211, CERTAIN, 0.01);
        OutputModel onLongLog = model(0.3, CERTAIN, 0.01);
        var straying = new CandidateModel(onBlocks, log -> log.rows() > LOG.rows() ? onLongLog : onBlocks);
        CrossValidation selected =
                selected(fixed(model(0.3, CERTAIN, 0.01)), List.of(fixed(model(0.21, CERTAIN, 0.01)), straying));
        assertThat(gains(selected)).containsExactly(0.21, 0.211);
        assertThat(gains(selected.confirm(new LongRecord(log(600, 0))))).containsExactly(0.21);
    }

    /** The model takes a slow load for white noise of the same size, so its free runs spread 2.5 times too little. */
    @Test
    void aBandIsWidenedForSlowMisfitWithoutMakingRunsRougherThanThePlant() {
        double loadSd = 0.02;
        CrossValidation calibrated = selected(log(1500, loadSd), fixed(model(0.2, CERTAIN, loadSd)), List.of())
                .calibrate(output -> true);
        assertThat(calibrated.result().outputs().get(0).freeRun().coverage()).isBetween(0.85, 0.95);

        int steps = 4000;
        SamplePaths run =
                calibrated.plant().paths(new PathStart(new double[2][1], new Seed(0).generators(1), steps, true));
        double[][] reading = new double[1][1];
        double[] unexplained = Tabulate.values(steps, step -> {
            double before = reading[0][0];
            run.advance(new double[1][1], new double[0][]);
            run.read(reading);
            return reading[0][0] - 0.8 * before;
        });
        assertThat(Columns.spread(unexplained, 0)).isBetween(loadSd, 1.5 * loadSd);
    }

    /** Gains of 0.21 and 0.207 err by 0.0167 and 0.0117, and the rival's process noise spreads by 0.0267. */
    @Test
    void aNarrowedBandSuitsTheBetterWeightsOfALongLog() {
        OutputModel onBlocks = model(0.21, CERTAIN, 0.016, CERTAIN);
        OutputModel onLongLog = model(0.207, CERTAIN, 0.016, CERTAIN);
        var rival = new CandidateModel(onBlocks, log -> log.rows() > LOG.rows() ? onLongLog : onBlocks);
        CrossValidation calibrated =
                selected(fixed(model(0.3, CERTAIN, 0.01)), List.of(rival)).calibrate(output -> true);

        assertThat(widening(calibrated.plant())).isCloseTo(0.0167 / 0.0267, withinPercentage(15));
        assertThat(widening(calibrated.plant(new LongRecord(log(600, 0)))))
                .isCloseTo(0.0117 / 0.0267, withinPercentage(15));
    }

    private static double widening(PlantModel plant) {
        return plant.outputs().get(0).get(0).fit().widening();
    }

    private static CrossValidation selected(CandidateModel preferred, List<CandidateModel> rivals) {
        return selected(LOG, preferred, rivals);
    }

    private static CrossValidation selected(Series log, CandidateModel preferred, List<CandidateModel> rivals) {
        var plant = new PlantModel(
                new Baseline(new Signals(List.of("y"), List.of("u"), List.of()), 1, Optional.empty()),
                List.of(List.of(preferred.model())),
                DataRange.of(log, 1),
                new Sampling(3, 0, log.equals(LOG) ? TRANSITIONS : log.rows()));
        var candidates = new CandidateSet(preferred, List.of(), preferred, false, () -> rivals, List::of);
        return CrossValidation.of(log, plant, List.of(candidates), Workers.SERIAL)
                .selectModels();
    }

    private static List<Double> gains(CrossValidation choice) {
        return choice.plant().outputs().get(0).stream()
                .map(model -> Objects.requireNonNull(model.fit().sparse()).weights()[3])
                .toList();
    }

    private static CandidateModel fixed(OutputModel model) {
        return new CandidateModel(model, rows -> model);
    }

    private static OutputModel model(double gain, double momentumSd, double processSd) {
        return model(gain, momentumSd, processSd, 0);
    }

    /** x' = 0.8·x + momentum·(x − last x) + gain·u, with a momentum of about 0. */
    private static OutputModel model(double gain, double momentumSd, double processSd, double kernelSd) {
        double known = 1 / (CERTAIN * CERTAIN);
        double momentum = 1 / (momentumSd * momentumSd);
        var process = new SparseProcess.Stored(
                RadialKernel.MATERN52,
                new double[] {1, 1, 1},
                kernelSd,
                new double[3][0],
                new double[] {0, -0.2, 0, gain},
                new double[][] {{known, 0, 0, 0}, {0, known, 0, 0}, {0, 0, momentum, 0}, {0, 0, 0, known}});
        var structure = new Structure(0, List.of(Taps.of(0, 0, 2), Taps.of(1, 0, 1)));
        var coordinates = new Coordinates(new double[3], new double[][] {{1, 0, 0}, {1, -1, 0}, {0, 0, 1}});
        var noise = new Noise(0.001, processSd, 0, 1);
        return OutputModel.of(new OutputFit(structure, true, coordinates, noise, 1, null, process));
    }

    private static Series log(int rows, double loadSd) {
        var random = new SplittableRandom(1);
        var loads = new SplittableRandom(2);
        double load = 0;
        double[][] run = new double[2][rows];
        double state = 0;
        for (int row = 0; row < rows; row++) {
            run[0][row] = state + 0.001 * random.nextGaussian();
            run[1][row] = random.nextGaussian();
            state = 0.8 * state + 0.2 * run[1][row] + load;
            load = 0.9 * load + loadSd * Math.sqrt(1 - 0.81) * loads.nextGaussian();
        }
        return Series.of(List.<double[][]>of(run), 2);
    }
}
