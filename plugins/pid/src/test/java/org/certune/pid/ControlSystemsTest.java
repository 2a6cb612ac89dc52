package org.certune.pid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.certune.pid.Draft.PERIOD;
import static org.certune.pid.Draft.loop;
import static org.certune.pid.Draft.plant;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.certune.core.InputException;
import org.certune.core.Interval;
import org.certune.core.loop.Controller;
import org.certune.core.loop.Reading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each against the equations as makers and textbooks write them, which are not the product's. */
class ControlSystemsTest {
    private static final int STEPS = 120;
    private static final Interval LIMITS = new Interval(0, 10);

    private static double level(int step) {
        return step < 1 ? 0 : 3 * Math.sin(step / 7.0);
    }

    private static double setpoint(int step) {
        return step < 5 ? 0 : step < 60 ? 4 : -2;
    }

    private static Reading reading(double level, int step) {
        return new Reading(new double[] {level, 0, 0}, new double[1], new double[][] {{setpoint(step), 0, Double.NaN}});
    }

    private static double[] moves(Draft draft) {
        Controller controller = draft.law().start(plant(0, 10));
        double[] inputs = {5, 0};
        double[] moves = new double[STEPS];
        for (int step = 0; step < STEPS; step++) {
            controller.step(reading(level(step), step), inputs);
            moves[step] = inputs[0];
        }
        assertThat(moves).as("meets both limits").contains(new double[] {0, 10}, within(1e-12));
        return moves;
    }

    private static Draft on(ControlSystem system) {
        Draft draft = loop("level", "pump");
        draft.system = Optional.of(system);
        draft.span = Optional.of(new Loop.Span(new Interval(-10, 10), LIMITS));
        draft.timeUnits = Optional.of(new Loop.TimeUnits(Optional.empty(), Loop.Unit.SECONDS));
        return draft;
    }

    /** Δu = K (Δ(b r − y) + h / Ti e − Td / h Δ²y), added to the limited output. */
    @ParameterizedTest
    @CsvSource({"ROCKWELL_PIDE, 60, 1", "YOKOGAWA_FIELDBUS, 1, 0"})
    void theVelocityFormAddsChangesToTheLimitedOutput(ControlSystem system, double unit, double b) {
        double[] expected = new double[STEPS];
        double u = 5;
        for (int k = 0; k < STEPS; k++) {
            double change = b * (setpoint(k) - setpoint(k - 1))
                    - (level(k) - level(k - 1))
                    + PERIOD / 6 * (setpoint(k) - level(k))
                    - 0.9 / PERIOD * (level(k) - 2 * level(k - 1) + level(k - 2));
            u = LIMITS.clamp(u + 3 * 0.5 * change);
            expected[k] = u;
        }
        assertThat(moves(on(system).pi(3, 6 / unit).gain("td", 0.9 / unit))).containsExactly(expected, within(1e-9));
    }

    /** u = K e + F, where F is a lag of Ti on the limited u. */
    @Test
    void externalResetFeedsTheLimitedOutputBackThroughALag() {
        double[] expected = new double[STEPS];
        double reset = 5;
        for (int k = 0; k < STEPS; k++) {
            double before = reset;
            for (int iteration = 0; iteration < 50; iteration++) {
                expected[k] = LIMITS.clamp(1.5 * (setpoint(k) - level(k)) + reset);
                reset = (6 * before + PERIOD * expected[k]) / (6 + PERIOD);
            }
        }
        assertThat(moves(on(ControlSystem.EMERSON_DELTAV).pi(3, 6))).containsExactly(expected, within(1e-9));
    }

    @Test
    void repeatsPerMinuteAreTheInverseOfMinutesPerRepeat() {
        double[] expected = moves(loop("level", "pump").pi(1.5, 6));
        Draft inSeconds = loop("level", "pump").gain("kp", 1.5).gain("repeatsPerMinute", 10);
        inSeconds.timeUnits = Optional.of(new Loop.TimeUnits(Optional.empty(), Loop.Unit.SECONDS));
        assertThat(moves(inSeconds)).containsExactly(expected, within(1e-9));
        assertThat(moves(on(ControlSystem.HONEYWELL_UDC_A).gain("kp", 3).gain("repeatsPerMinute", 10)))
                .containsExactly(expected, within(1e-9));
    }

    @Test
    void theMeasurementFilterIsALagBeforeThePid() {
        Draft draft = loop("level", "pump").pi(1.5, 6).gain("td", 1);
        Controller plain = draft.law().start(plant(0, 10));
        double[] inputs = {5, 0};
        double filtered = 0;
        draft.measurementFilter = 2;
        double[] moves = moves(draft);
        for (int step = 0; step < STEPS; step++) {
            filtered = (2 * filtered + PERIOD * level(step)) / (2 + PERIOD);
            plain.step(reading(filtered, step), inputs);
            assertThat(moves[step]).isCloseTo(inputs[0], within(1e-9));
        }
    }

    @Test
    void theScanThatIsStatedIsTheOneThatRuns() {
        Draft draft = loop("level", "pump").pi(1.5, 6);
        draft.scan = OptionalDouble.of(0.45 * PERIOD);

        assertThat(draft.law().describe(plant(0, 10)).get(0)).endsWith("a period of 0.25.");
    }

    @Test
    void aFasterScanGivesTheMeanOfThatPidOverThePeriod() {
        Draft draft = loop("level", "pump").pi(1.5, 6).gain("td", 1);
        Controller fast = draft.law().start(plant(0, 10, PERIOD / 5));
        double[] inputs = {5, 0};
        draft.scan = OptionalDouble.of(PERIOD / 5);
        double[] moves = moves(draft);
        for (int step = 0; step < STEPS; step++) {
            double mean = 0;
            for (int scan = 0; scan < 5; scan++) {
                fast.step(reading(level(step), step), inputs);
                mean += inputs[0] / 5;
            }
            assertThat(moves[step]).isCloseTo(mean, within(1e-9));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROCKWELL_PIDE       | minutes: PGain = 2; IGain = 6; DGain = 0; DependIndepend = dependent; PVEProportional = error; PVEDerivative = PV; DSmoothing = off; ControlAction: E = PV - SP
            EMERSON_DELTAV      | seconds: GAIN = 2; RESET = 6; RATE = 0; FORM = standard; ALPHA = 0.125; STRUCTURE = PI action on error, D action on PV; Direct Acting = true
            SIEMENS_PID_COMPACT | seconds: Gain = 2; Ti = 6; Td = 0; TdFiltRatio = 0.2; PWeighting = 1; DWeighting = 1; InvertControl = true
            YOKOGAWA_FIELDBUS   | seconds: GAIN = 2; RESET = 6; RATE = 0; Direct Acting = true
            HONEYWELL_UDC_B     | minutes: GAIN = 2; RSET MIN = 6; RATE MIN = 0; CONT ALG = PID B; ACTION = DIRECT
            """)
    void aFaceplateHasItsOwnLabelsAndNoNegativeGain(ControlSystem system, String expected) {
        assertThat(on(system).pi(-2, 6).law().faceplate(plant(0, 10)))
                .singleElement()
                .asString()
                .endsWith(expected);
    }

    @Test
    void whatABlockCannotDoIsRefusedByItsKey() {
        assertRefused(ControlSystem.ROCKWELL_PIDE, draft -> draft.setpointWeight = 0.5, "setpointWeight");
        assertRefused(ControlSystem.ROCKWELL_PIDE, draft -> draft.span = Optional.empty(), "span");
        assertRefused(ControlSystem.EMERSON_DELTAV, draft -> draft.filter = 50, "filter");
        assertRefused(ControlSystem.EMERSON_DELTAV, draft -> draft.timeUnits = Optional.empty(), "timeUnits");
        assertRefused(ControlSystem.SIEMENS_PID_COMPACT, draft -> draft.form = Form.SERIES, "form");
        assertRefused(ControlSystem.SIEMENS_PID_COMPACT, draft -> draft.scan = OptionalDouble.of(1), "scan");
        assertRefused(ControlSystem.HONEYWELL_UDC_A, draft -> draft.gain("td", 1), "td");
    }

    private static void assertRefused(ControlSystem system, Consumer<Draft> change, String key) {
        Draft draft = on(system).pi(1, 5);
        change.accept(draft);
        assertThatThrownBy(() -> draft.law().start(plant(0, 10)))
                .isInstanceOfSatisfying(
                        InputException.class, fault -> assertThat(fault.key()).isEqualTo(key));
    }
}
