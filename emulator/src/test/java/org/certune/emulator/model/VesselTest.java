package org.certune.emulator.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.certune.core.Interval;
import org.certune.numerics.Tabulate;
import org.certune.numerics.Vectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A tank with 20·h′ = u − √h, fed about a flow of 2, whose brim lets out 2.3. */
class VesselTest {
    private static final int TAPS = 150;
    private static final double MEAN = 2;
    private static final double SPREAD = 0.5;
    private static final double MOST = 2.3;

    private final Vessel.Evaluator vessel = new Vessel(
            0,
            0,
            new Taps(1, 0, TAPS, 2, false),
            MEAN,
            SPREAD,
            2 * MEAN * 20,
            SPREAD / MEAN,
            new Interval(-9, (MOST - MEAN) / SPREAD))
    .new Evaluator();

    /** Newest first. */
    private static double[] inflows(double phase) {
        return Tabulate.values(TAPS, tap -> MEAN + 0.2 + Math.cos(phase + tap / 25.0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.5, 1, 2.5, 4})
    void theOutflowIsThatOfATankThatDrainsAsTheRootOfItsLevel(double phase) {
        double[] inflows = inflows(phase);
        double level = Math.pow(Math.min(MOST, inflows[TAPS - 1]), 2);
        for (int hundredth = 200 * TAPS - 1; hundredth >= 50; hundredth--) {
            level = Math.min(MOST * MOST, level + (inflows[hundredth / 200] - Math.sqrt(level)) / 2000);
        }

        assertThat(MEAN + SPREAD * point(inflows)[0]).isCloseTo(Math.sqrt(level), within(0.005));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.5, 1, 2.5, 4})
    void theSlopesAreThoseOfTheCoordinates(double phase) {
        double[] inflows = inflows(phase);
        double[] gradient = {1, -20, 7};
        double here = Vectors.dot(gradient, point(inflows), 0, gradient.length);
        double[] slopes = new double[TAPS];
        vessel.addSlopes(gradient, slopes);

        double[] secants = Tabulate.values(TAPS, tap -> {
            double[] nudged = inflows.clone();
            nudged[tap] += 1e-7;
            return (Vectors.dot(gradient, point(nudged), 0, gradient.length) - here) / 1e-7;
        });

        assertThat(slopes).containsExactly(secants, within(1e-6));
    }

    private double[] point(double[] inflows) {
        double[] point = new double[Vessel.COORDINATES];
        vessel.apply(inflows, point);
        return point;
    }
}
