package org.certune.inputdesign.information;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.certune.inputdesign.information.EstimatorOptions.Method.AUTO;
import static org.certune.inputdesign.information.EstimatorOptions.Method.PARTICLE;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import org.certune.core.design.Law;
import org.certune.core.design.Normal;
import org.certune.core.design.Parameter;
import org.certune.core.design.ScalarModel;
import org.certune.core.design.StateSpaceModel;
import org.certune.formula.FormulaModel;
import org.certune.inputdesign.JointGaussian;
import org.certune.inputdesign.Models;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MonteCarloInformationTest {
    private static final EstimatorOptions DEFAULTS = Models.options(AUTO, 0.01, 0.1);
    private static final EstimatorOptions PARTICLES = Models.options(PARTICLE, 0.03, 0.03);

    /** The exact values are by quadrature, to ±0.003. */
    @Test
    void thePostersModelIsRightOnPeriodicAndNearlySingularInputs() {
        StateSpaceModel model = Models.poster(0.1, 1);
        assertThat(Models.measure(model, Models.repeat(1000, 1, -1), DEFAULTS).value())
                .isCloseTo(-3.930, within(0.015));
        assertThat(Models.measure(model, Models.repeat(1000, -1.0 / 3, 1, 1), DEFAULTS)
                        .value())
                .isCloseTo(-2.615, within(0.015));
        assertThat(Models.measure(model, Models.repeat(1000, 1), DEFAULTS).value())
                .isCloseTo(-7.589, within(0.015));
    }

    /** By quadrature, −1.194 ± 0.01; a Kalman filter reads −0.92. */
    @Test
    void particlesTakeOverWhereTheModelIsFarFromLinear() {
        InformationEstimate estimate = Models.measure(
                Models.poster(0.3, 0.3), Models.repeat(1000, -1.0 / 3, 1, 1), Models.options(AUTO, 0.025, 0.1));
        assertThat(estimate.method()).contains("particle");
        assertThat(estimate.value()).isCloseTo(-1.194, within(0.07));
    }

    @ParameterizedTest
    @CsvSource({
        "0.99, 0.1, 0.1, 0, 1, AUTO", "0.99, 0.01, 1, 0, 1, AUTO", "0.8, 0.1, 0.0001, 0, 1, AUTO",
                "1, 0, 0.1, 2, 1, AUTO",
        "0.9, 0.3, 0.2, 1, 5, AUTO", "0.8, 0.1, 0.1, 0, 1, PARTICLE", "0.9, 0, 1, 0, 1, PARTICLE",
                "0.9, 0.3, 0.5, 0.5, 3, PARTICLE",
        "0.97, 0.1, 1, 0, 1, PARTICLE"
    })
    void linearModelsAreRight(
            double phi, double process, double sensor, double startSd, int every, EstimatorOptions.Method method) {
        StateSpaceModel model = Models.of(
                "phi=" + phi + " alpha=1 start=2",
                Map.of("x", Models.next("start", "" + startSd, "phi * x + u", process)),
                Map.of("y", new FormulaModel.Output("alpha * x", "" + sensor, every)));
        double[][] signal = Models.white(60);
        double exact = JointGaussian.logDet(
                p -> new JointGaussian.FirstOrder(p[0], p[1], process, sensor, p[2], startSd, every).under(signal[0]),
                model.variables().nominal(),
                60);
        InformationEstimate estimate =
                Models.measure(model, signal, method == AUTO ? Models.options(AUTO, 0.01, 0.03) : PARTICLES);
        assertThat(estimate.value()).as(estimate.toString()).isCloseTo(exact, within(method == AUTO ? 0.05 : 0.15));
        assertThat(estimate.value())
                .as(estimate.toString())
                .isCloseTo(exact, within(3.5 * estimate.standardError() + 1e-3));
    }

    private record Linear(double phi, double process, double sensor) implements ScalarModel {
        @Override
        public Law initial() {
            return Normal.of(1, 0.2);
        }

        @Override
        public Law transition(double state, double input) {
            return Normal.of(phi * state + input, process);
        }

        @Override
        public Law observation(double state) {
            return Normal.of(state, sensor);
        }
    }

    @ParameterizedTest
    @CsvSource({"true, AUTO", "true, PARTICLE", "false, AUTO", "false, PARTICLE"})
    void noiseLevelsCanBeUnknown(boolean formula, EstimatorOptions.Method method) {
        StateSpaceModel model = formula
                ? Models.of(
                        "phi=0.8 q=0.5 r=0.5",
                        Map.of("x", Models.next("1", "0.2", "phi * x + u", "q")),
                        Models.sensor("x", "r"))
                : ScalarModel.of(
                        List.of(new Parameter("phi", 0.8), new Parameter("q", 0.5), new Parameter("r", 0.5)),
                        p -> new Linear(p[0], p[1], p[2]));
        double[][] signal = Models.white(50);
        double exact = JointGaussian.logDet(
                p -> new JointGaussian.FirstOrder(p[0], 1, p[1], p[2], 1, 0.2, 1).under(signal[0]),
                model.variables().nominal(),
                50);
        InformationEstimate estimate =
                Models.measure(model, signal, Models.options(method, method == AUTO ? 0.02 : 0.05, 0.05));
        assertThat(estimate.value()).as(estimate.toString()).isCloseTo(exact, within(method == AUTO ? 0.05 : 0.15));
    }

    /** x' = −kx + bu holds over a sample as x⁺ = e⁻ᵏx + b(1 − e⁻ᵏ)u / k. The fast state only passes u on. */
    @ParameterizedTest
    @CsvSource({"AUTO, 0.01", "PARTICLE, 0.15"})
    void aStiffDifferentialEquationMatchesItsExactDiscreteForm(EstimatorOptions.Method method, double tolerance) {
        StateSpaceModel model = Models.of(
                "k=0.3 b=2",
                Map.of(
                        "fast",
                                new FormulaModel.State(
                                        "0", "0", Optional.empty(), Optional.of("1e5 * (u - fast)"), "0"),
                        "x", new FormulaModel.State("0", "0", Optional.empty(), Optional.of("b * fast - k * x"), "0")),
                Models.sensor("x", 0.5));
        double[][] signal = Models.repeat(
                40,
                DoubleStream.iterate(0, t -> t + 1)
                        .limit(40)
                        .map(t -> t < 20 ? 1 : -1)
                        .toArray());
        double exact = JointGaussian.logDet(
                p -> new JointGaussian.FirstOrder(Math.exp(-p[0]), p[1] * (1 - Math.exp(-p[0])) / p[0], 0, 0.5, 0, 0, 1)
                        .under(signal[0]),
                model.variables().nominal(),
                40);
        InformationEstimate estimate =
                Models.measure(model, signal, new EstimatorOptions(method, 0.05, 0.1, Optional.of(16), Optional.of(1)));
        assertThat(estimate.value()).isCloseTo(exact, within(tolerance));
    }

    /** Each step of this double well is all but linear, yet over its long memory a Kalman filter reads 0.6 too high. */
    @Test
    void aSlightCurvatureThatBuildsUpIsNotTakenForLinear() {
        StateSpaceModel well = Models.scalar("a=0.02 b=0.02", "x + a * (x - x^3) + b * u", 0.08, "x", 2);
        InformationEstimate estimate =
                Models.measure(well, Models.white(1000), Models.options(EstimatorOptions.Method.KALMAN, 0.01, 0.01));
        assertThat(estimate.isKnown()).isFalse();
        assertThat(String.join(" ", estimate.warnings())).contains("too far from linear");
    }

    @Test
    void aNoiseThatIsSometimesZeroIsRightUnderParticles() {
        StateSpaceModel model = Models.scalar("phi=0.7 b=1", "phi * x + b * u", "0.3 * (u > 0)", "x", 0.5);
        assertThat(Models.measure(model, Models.white(200), PARTICLES).value())
                .isCloseTo(Models.measure(model, Models.white(200), DEFAULTS).value(), within(0.1));
    }

    @Test
    void twoSensorsOfOneStateAreWorthOneBetterSensor() {
        Map<String, FormulaModel.State> state = Map.of("x", Models.next("0", "0", "phi * x + b * u", 0.3));
        FormulaModel.Output sensor = new FormulaModel.Output("x", "0.4", 1);
        StateSpaceModel two = Models.of("phi=0.7 b=1", state, Map.of("y", sensor, "z", sensor));
        double one = Models.measure(
                        Models.of("phi=0.7 b=1", state, Models.sensor("x", "0.4 / sqrt(2)")),
                        Models.white(200),
                        DEFAULTS)
                .value();
        assertThat(Models.measure(two, Models.white(200), DEFAULTS).value()).isCloseTo(one, within(0.025));
        assertThat(Models.measure(two, Models.white(200), PARTICLES).value()).isCloseTo(one, within(0.1));
    }

    private record Laplace(double mean, double scale) implements Law {
        @Override
        public double sample(RandomGenerator random) {
            return mean + scale * random.nextExponential() * (random.nextBoolean() ? 1 : -1);
        }

        @Override
        public double logDensity(double value) {
            return -Math.abs(value - mean) / scale - Math.log(2 * scale);
        }
    }

    private record Gain(double gain) implements ScalarModel {
        @Override
        public Law initial() {
            return Normal.of(0, 0);
        }

        @Override
        public Law transition(double state, double input) {
            return Normal.of(gain * input, 0);
        }

        @Override
        public Law observation(double state) {
            return new Laplace(state, 0.5);
        }
    }

    /** A Laplace law of scale b has the information 1/b² about its centre, twice that of a Gaussian as wide. */
    @Test
    void anyDensityFits() {
        StateSpaceModel model = ScalarModel.of(List.of(new Parameter("gain", 3)), p -> new Gain(p[0]));
        assertThat(Models.measure(
                                model,
                                Models.repeat(20, 2, -2),
                                new EstimatorOptions(AUTO, 0.01, 1, Optional.of(16), Optional.of(1)))
                        .information()[0])
                .isCloseTo(16, within(0.01));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "a=2 b=2; a * b * u; Only the product of a and b",
                "a=2 b=2; (a + b) * u; Only the sum of a and b",
                "a=2 b=3; u * a / b; Only the ratio of a and b",
                "a=2 b=3; u * a * b^2; Only one combination of a and b",
                "a=2 b=3 c=1; a * u + b * u + c * u; Only some combinations of a, b, c",
                "a=2 b=3; a * u; no information about b",
                "a=2 b=1; a * u + (u >= b); no information about b",
                "a=2 b=0; a * u + (u + 1 >= b); no information about b"
            })
    void whatCannotBeIdentifiedIsNamed(String parameters, String output, String message) {
        InformationEstimate estimate =
                Models.measure(Models.of(parameters, Map.of(), Models.sensor(output, 0.1)), Models.white(50), DEFAULTS);
        assertThat(estimate.isKnown()).isFalse();
        assertThat(estimate.warnings()).singleElement().asString().contains(message);
    }

    @Test
    void aPlantThatOverflowsIsReportedAndNotAveraged() {
        InformationEstimate estimate = Models.measure(
                Models.scalar("a=1", "a * x^2 + u", 0.1, "x", 1),
                Models.repeat(40, 1),
                Models.options(AUTO, 0.01, 0.01));
        assertThat(estimate.isKnown()).isFalse();
        assertThat(estimate.information()[0]).isNaN();
        assertThat(String.join(" ", estimate.warnings())).contains("Cannot tell", "overflowed or became undefined");
    }
}
