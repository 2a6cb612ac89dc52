package org.certune.inputdesign.estimation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.certune.core.Interval;
import org.certune.core.Progress;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.design.Law;
import org.certune.core.design.Normal;
import org.certune.core.design.Parameter;
import org.certune.core.design.ScalarModel;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.plant.Log;
import org.certune.core.plant.MeanFunction;
import org.certune.core.plant.Signals;
import org.certune.formula.FormulaModel;
import org.certune.inputdesign.JointGaussian;
import org.certune.inputdesign.Models;
import org.certune.inputdesign.estimation.EstimationOptions.GaussianPrior;
import org.certune.inputdesign.filter.ModelSimulation;
import org.certune.inputdesign.information.EstimatorOptions;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.junit.jupiter.api.Test;

class ParameterEstimationTest {
    private static final EstimationOptions FREE = new EstimationOptions(Map.of(), Map.of(), Optional.empty());
    private static final double[] U = Models.white(80)[0];

    /** A run of the model at {@code truth}. */
    private static MeasuredRun run(StateSpaceModel model, double[] u, long seed, double... truth) {
        ModelSimulation plant = new ModelSimulation(model, truth, 1, new Seed(seed).generator());
        double[][] inputs = new double[u.length + 1][1];
        double[][] readings = new double[u.length + 1][];
        readings[0] = new double[] {Double.NaN};
        for (int t = 0; t < u.length; t++) {
            inputs[t][0] = u[t];
            plant.step(inputs[t]);
            readings[t + 1] =
                    new double[] {model.variables().outputs().get(0).isReadAfter(t) ? plant.readings(0)[0] : Double.NaN
                    };
        }
        return new MeasuredRun(inputs, readings);
    }

    private static ModelFit fit(StateSpaceModel model, EstimationOptions options, MeasuredRun... runs) {
        return new ParameterEstimation(model, options, Models.options(EstimatorOptions.Method.AUTO, 0.01, 0.05))
                .fit(List.of(runs), new Seed(0), Workers.SERIAL, Progress.SILENT);
    }

    private static double[] readings(MeasuredRun run) {
        return Arrays.stream(run.readings())
                .mapToDouble(row -> row[0])
                .filter(Double::isFinite)
                .toArray();
    }

    @Test
    void theEstimateIsThePeakOfTheExactLikelihoodFromPoorGuessesAndSparseReadings() {
        StateSpaceModel model = Models.of(
                "phi=0.1 alpha=30 q=3 r=0.01",
                Map.of("x", Models.next("1", "0.2", "phi * x + u", "q")),
                Map.of("y", new FormulaModel.Output("alpha * x", "r", 2)));
        double[] u = Models.white(200)[0];
        MeasuredRun run = run(model, u, 1, 0.8, 2, 0.3, 1);
        ToDoubleFunction<double[]> exact = p -> new JointGaussian.FirstOrder(p[0], p[1], p[2], p[3], 1, 0.2, 2)
                .under(u)
                .logDensity(readings(run));

        ModelFit fit = fit(model, FREE, run);

        double peak = exact.applyAsDouble(fit.values());
        assertThat(fit.logLikelihood()).isCloseTo(peak, within(1e-6));
        assertThat(peak).isGreaterThan(exact.applyAsDouble(new double[] {0.8, 2, 0.3, 1}));
        for (int j = 0; j < 8; j++) {
            double[] moved = fit.values();
            moved[j / 2] += (j % 2 - 0.5) * 0.1 * fit.estimates().get(j / 2).standardDeviation();
            assertThat(exact.applyAsDouble(moved)).isLessThan(peak);
        }
        assertThat(fit.values()[2]).isPositive();
        assertThat(fit.warnings()).isEmpty();
    }

    /** With u = ±1, a gain has the estimate mean(uy) and the precision n/σ², to which a prior's precision adds. */
    @Test
    void priorsAndBoundsGiveTheirClosedForms() {
        StateSpaceModel model = Models.of("a=1", Map.of(), Models.sensor("a * u", 2));
        MeasuredRun run = run(model, U, 1, 3);
        double mean = Vectors.dot(U, readings(run), 0, 80) / 80;

        var free = fit(model, FREE, run).estimates().get(0);
        var informed = fit(
                        model,
                        new EstimationOptions(
                                Map.of(), Map.of("a", new GaussianPrior(2.5, Math.sqrt(0.05))), Optional.empty()),
                        run)
                .estimates()
                .get(0);
        ModelFit bounded =
                fit(model, new EstimationOptions(Map.of("a", new Interval(0, 2.5)), Map.of(), Optional.empty()), run);

        assertThat(free.value()).isCloseTo(mean, within(0.003));
        assertThat(free.interval().width()).isCloseTo(2 * 1.645 * Math.sqrt(0.05), within(1e-3));
        assertThat(informed.value()).isCloseTo((mean + 2.5) / 2, within(0.003));
        assertThat(informed.standardDeviation()).isCloseTo(Math.sqrt(0.025), within(1e-5));
        assertThat(bounded.values()).containsExactly(2.5);
        assertThat(bounded.warnings()).anyMatch(warning -> warning.contains("at its bound"));
    }

    /** A profile interval does not depend on the parameter's scale, so that of 1/a is the reciprocal of a's. */
    @Test
    void aSkewedLikelihoodGetsItsProfileInterval() {
        StateSpaceModel model = Models.of("tau=1 b=1", Map.of(), Models.sensor("u / tau + b", 2));
        double[] u = Models.repeat(80, 1, -1)[0];
        MeasuredRun run = run(model, u, 1, 1, 0);
        double gain = Vectors.dot(u, readings(run), 0, 80) / 80;

        var tau = fit(model, FREE, run).estimates().get(0);

        assertThat(tau.profiled()).isTrue();
        assertThat(tau.interval().low()).isCloseTo(1 / (gain + 1.645 * Math.sqrt(0.05)), withinPercentage(1));
        assertThat(tau.interval().high()).isCloseTo(1 / (gain - 1.645 * Math.sqrt(0.05)), withinPercentage(1));
    }

    @Test
    void eachExperimentHasItsOwnUnknownStart() {
        StateSpaceModel model = Models.of(
                "phi=0.5 x0=1", Map.of("x", Models.next("x0", "0", "phi * x + u", 0)), Models.sensor("x", 0.01));

        ModelFit fit = fit(model, FREE, run(model, U, 1, 0.9, 5), run(model, U, 2, 0.9, -20));

        assertThat(fit.estimates()).extracting(ModelFit.ParameterEstimate::name).containsExactly("phi", "x0", "x0[2]");
        assertThat(fit.estimates().stream()
                        .mapToDouble(ModelFit.ParameterEstimate::value)
                        .toArray())
                .containsExactly(new double[] {0.9, 5, -20}, within(0.03));
    }

    /** Readings of a·u + x0·0.5ᵗ: what the data say of a is that of a regression which also fits each start. */
    @Test
    void theNextExperimentStartsAmongTheEarlierOnesAndIsUnknownAnew() {
        StateSpaceModel model = Models.of(
                "x0=1 a=1", Map.of("x", Models.next("x0", "0", "0.5 * x", 0)), Models.sensor("x + a * u", 0.01));
        double[] decay = Tabulate.values(U.length, t -> Math.pow(0.5, t + 1));
        double left = Vectors.squares(U) - Math.pow(Vectors.dot(U, decay), 2) / Vectors.squares(decay);

        NextExperiment next =
                fit(model, FREE, run(model, U, 1, 4, 2), run(model, U, 2, 8, 2)).next();

        assertThat(next.values()).containsExactly(new double[] {6, 2}, within(0.05));
        assertThat(next.information()[0]).containsExactly(0, 0);
        assertThat(next.information()[1][1]).isCloseTo(2 * left / 1e-4, withinPercentage(0.01));
        assertThat(Tabulate.values(next.plausiblePoints(), point -> point[0]))
                .containsExactly(new double[] {6, 4, 8}, within(0.1));
    }

    /** A period is four steps. The hidden state settles within one of them, or takes twenty. */
    @Test
    void aModelIsNoPriorWhereAHiddenStateIsSlow() {
        DoublePredicate helps = pace -> {
            StateSpaceModel model = Models.of(
                    "b=0.1",
                    Map.of(
                            "x", Models.next("0", "0", "0.9 * x + b * hidden", 0),
                            "hidden", Models.next("0", "0", "hidden + " + pace + " * (u - hidden)", 0)),
                    Models.sensor("x", 0.001));
            MeasuredRun run = run(model, Tabulate.values(80, t -> t / 8 % 2 - 0.5), 1, 0.1);
            return EstimatedPrior.helps(model, fit(model, FREE, run), run, 4);
        };

        assertThat(helps.test(0.95)).isTrue();
        assertThat(helps.test(0.05)).isFalse();
    }

    @Test
    void whatCannotBeIdentifiedIsNamedAndTheRestKeepsItsError() {
        StateSpaceModel model = Models.of("a=1 b=1 c=1", Map.of(), Models.sensor("a * b * u + c", 1));

        ModelFit fit = fit(model, FREE, run(model, Models.repeat(100, 1, -1)[0], 1, 2, 3, 4));

        assertThat(fit.warnings()).singleElement().asString().contains("Only the product of a and b");
        assertThat(fit.estimates().get(0).standardDeviation()).isNaN();
        assertThat(fit.estimates().get(2).standardDeviation()).isCloseTo(0.1, within(1e-4));
    }

    @Test
    void aParameterThatDoesNothingDoesNotHideAProduct() {
        StateSpaceModel model = Models.of("a=1 b=1 idle=1", Map.of(), Models.sensor("a * b * u", 1));

        ModelFit fit = fit(model, FREE, run(model, Models.repeat(100, 1, -1)[0], 1, 2, 3, 4));

        assertThat(fit.warnings())
                .singleElement()
                .asString()
                .contains("no information about idle", "Only the product of a and b");
    }

    @Test
    void aNoiseThatIsStatedTooSmallDoesNotShrinkTheError() {
        StateSpaceModel stated = Models.of("a=1", Map.of(), Models.sensor("a * u", 0.02));

        ModelFit fit = fit(stated, FREE, run(Models.of("a=1", Map.of(), Models.sensor("a * u", 2)), U, 1, 3));

        assertThat(fit.estimates().get(0).standardDeviation()).isCloseTo(Math.sqrt(0.05), withinPercentage(30));
        assertThat(fit.warnings()).singleElement().asString().contains("more than the model's noise allows");
    }

    @Test
    void anOscillatorIsFoundPastItsFalsePeaks() {
        StateSpaceModel model =
                Models.of("w=0.1", Map.of("t", Models.next("0", "0", "t + 1", 0)), Models.sensor("sin(w * t)", 0.2));

        assertThat(fit(model, FREE, run(model, U, 1, 0.35)).values()[0]).isCloseTo(0.35, within(0.003));
    }

    private record Exponential(double mean) implements Law {
        @Override
        public double sample(RandomGenerator random) {
            return mean * random.nextExponential();
        }

        @Override
        public double logDensity(double value) {
            return -value / mean - Math.log(mean);
        }
    }

    private record Waiting(double scale) implements ScalarModel {
        @Override
        public Law initial() {
            return Normal.of(0, 0);
        }

        @Override
        public Law transition(double state, double input) {
            return Normal.of(scale, 0);
        }

        @Override
        public Law observation(double state) {
            return new Exponential(state);
        }
    }

    /** The mean of an exponential law is estimated by the sample's mean. */
    @Test
    void aLawThatIsNotGaussianIsEstimatedByParticles() {
        StateSpaceModel model = ScalarModel.of(List.of(new Parameter("scale", 1)), p -> new Waiting(p[0]));
        MeasuredRun run = run(model, U, 1, 4);

        ModelFit fit = new ParameterEstimation(
                        model,
                        FREE,
                        new EstimatorOptions(EstimatorOptions.Method.AUTO, 0.01, 1, Optional.of(16), Optional.of(1)))
                .fit(List.of(run), new Seed(0), Workers.SERIAL, Progress.SILENT);

        double mean = Arrays.stream(readings(run)).average().orElseThrow();
        assertThat(fit.method()).contains("particle");
        assertThat(fit.values()[0]).isCloseTo(mean, within(0.01));
        assertThat(fit.estimates().get(0).standardDeviation()).isCloseTo(mean / Math.sqrt(80), withinPercentage(25));
    }

    @Test
    void aLogIsLaidOutInTheModelsSamples() {
        StateSpaceModel direct = Models.of("a=1", Map.of(), Models.sensor("a * u", 1));
        Log log = new Log(new Signals(List.of("y"), List.of("u"), List.of()), 2, List.<double[][]>of(new double[][] {
            {7, 8, 9}, {1, Double.NaN, 3}
        }));

        MeasuredRun run = MeasuredRun.of(log, direct, MeasuredRun.samplesPerRow(direct, 2))
                .get(0);

        assertThat(run.signal()[0]).containsExactly(1, 1, 1, 1, 3);
        assertThat(Arrays.deepToString(run.readings())).isEqualTo("[[NaN], [NaN], [8.0], [NaN], [9.0]]");
        assertThatThrownBy(() -> MeasuredRun.samplesPerRow(direct, 1.5)).hasMessageContaining("no whole multiple");
        assertThatThrownBy(() -> MeasuredRun.of(log, direct, 50_000)).hasMessageContaining("past the limit");
    }

    /** The measured state is y / 2 and the hidden one rests at 3u, so the steady state is y = 6u. */
    @Test
    void asAPriorAModelStepsFromItsOutputs() {
        StateSpaceModel model = Models.of(
                "k=1",
                Map.of(
                        "hidden",
                        Models.next("0", "0", "0.5 * hidden + 0.5 * k * u", 0),
                        "x",
                        Models.next("0", "0", "0.9 * x + 0.1 * hidden", 0)),
                Models.sensor("2 * x", 1));
        MeanFunction mean = new EstimatedPrior()
                .create(new EstimatedPrior.Options(Optional.of(model), Map.of("k", 3.0)))
                .mean(new Signals(List.of("y"), List.of("u"), List.of()), 1);
        double[] next = new double[1];
        double[][] slopes = new double[2][1];

        mean.evaluate(0, new double[][] {{12}, {2}}, 1, next, slopes);
        assertThat(next[0]).isCloseTo(12, within(1e-4));
        assertThat(slopes[1][0] / (1 - slopes[0][0])).isCloseTo(6, within(1e-3));
    }
}
