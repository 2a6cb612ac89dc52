package org.certune.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.certune.sampling.scenario.Values.constant;
import static org.certune.sampling.scenario.Values.uniform;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.certune.core.NoOptions;
import org.certune.core.Seed;
import org.certune.core.Workers;
import org.certune.core.loop.BatchControlLaw;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.NoValue;
import org.certune.core.loop.Outcomes;
import org.certune.core.loop.Status;
import org.certune.core.loop.Trajectory;
import org.certune.sampling.scenario.Scenarios;
import org.certune.sampling.scenario.Value;
import org.certune.sampling.scenario.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClosedLoopTest {
    private static final ToDoubleFunction<Trajectory> LAST = ClosedLoopTest::lastOutput;
    private static final ControlLaw PROPORTIONAL = plant -> (reading, inputs) -> {
        inputs[0] = reading.setpoint(0) - reading.outputs()[0];
        return Status.OK;
    };

    private static ClosedLoop loop(double noise, Value initial, ControlLaw law, ToDoubleFunction<Trajectory> measure) {
        Scenarios scenarios = Values.scenarios(3, initial, constant(4), Map.of("d", constant(0.5)));
        return new ClosedLoop(
                new Lag(noise).plant(),
                List.of(new Case("only", scenarios, named(Map.of(0, measure)), false)),
                law,
                new Seed(5));
    }

    /** This plant draws all from the stream of the plant, so its runs are all alike. */
    @Test
    void rerunsTakeTurnsOnThePlantsOfEarlierScenarios() {
        ClosedLoop own = loop(1, constant(0), PROPORTIONAL, LAST);
        double[] earlier = own.run(0, 8).values()[0];

        assertThat(new ClosedLoop(
                                own.plant(),
                                own.cases(),
                                own.law(),
                                own.seed(),
                                new ScenarioOrder(List.of(7, 2), true),
                                Optional.empty())
                        .run(0, 3)
                        .values()[0])
                .containsExactly(earlier[7], earlier[2], earlier[7]);
    }

    private static double lastOutput(Trajectory run) {
        return run.values()[0][run.steps()];
    }

    private static Trajectory first(ClosedLoop loop) {
        return loop.trajectories(loop.cases().get(0), 0, 1).get(0);
    }

    private static Case loaded(String signal, Map<Integer, ToDoubleFunction<Trajectory>> measures) {
        return new Case(
                signal,
                Values.scenarios(
                        3, constant(0), constant(0), Map.of("d", constant(0)), Map.of(signal, constant(1)), Map.of()),
                named(measures),
                false);
    }

    private static Map<Integer, OrientedMeasure> named(Map<Integer, ToDoubleFunction<Trajectory>> scores) {
        Map<Integer, OrientedMeasure> measures = new TreeMap<>();
        scores.forEach((m, score) -> measures.put(m, new OrientedMeasure("m" + m, false, false, score)));
        return measures;
    }

    @Test
    void aLoadActsUnseenAndAMeasureIsItsWorstOverItsCases() {
        List<Case> cases = List.of(loaded("u", Map.of(0, LAST)), loaded("y", Map.of(0, LAST, 1, LAST)));
        ClosedLoop loop = new ClosedLoop(new Lag(0).plant(), cases, PROPORTIONAL, new Seed(0));

        assertThat(first(loop).values()[0]).containsExactly(0, 1, 0.5, 0.75);
        assertThat(first(loop).values()[1]).containsExactly(0, -1, -0.5, -0.5);
        assertThat(loop.trajectories(cases.get(1), 0, 1).get(0).values()[0]).containsExactly(1, 0, 0.5, 0.25);
        assertThat(loop.run(0, 1).values()).isDeepEqualTo(new double[][] {{0.75}, {0.25}});
    }

    @Test
    void followsTheHandCalculationWithTheInputClipped() {
        Trajectory run = first(loop(0, constant(0), PROPORTIONAL, LAST));

        assertThat(run.values()[0]).containsExactly(0, 2.5, 3.25, 2.875);
        assertThat(run.values()[1]).containsExactly(2, 1.5, 0.75, 0.75);
    }

    @Property(tries = 20, seed = "1")
    void aScenarioDoesNotDependOnItsBatch(@ForAll @IntRange(min = 1, max = 50) int count) {
        ClosedLoop loop = loop(0.3, uniform(0, 1), PROPORTIONAL, LAST);
        Outcomes batched = new LocalRunner().create(new NoOptions()).run(loop, count, Workers.SERIAL);

        assertThat(batched.values()[0])
                .doesNotHaveDuplicates()
                .containsExactly(IntStream.range(0, count)
                        .mapToDouble(i -> loop.run(i, 1).values()[0][0])
                        .toArray());
        assertThat(batched.steps()).containsExactly(3L * count, 0, 0, 0, 0);
        assertThat(batched.movedInputs()).containsExactly(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"throws", "NaN", "Infinity", "no answer"})
    void aControllerThatMisbehavesFailsItsOwnScenariosAlone(String fault) {
        ControlLaw faulty = plant -> (reading, inputs) -> {
            if (reading.outputs()[0] >= 0.2) {
                return PROPORTIONAL.start(plant).step(reading, inputs);
            }
            if (fault.equals("no answer")) {
                return Status.FAILED;
            }
            inputs[0] = Double.parseDouble(fault);
            return Status.OK;
        };
        double[] starts = loop(0, uniform(0, 1), PROPORTIONAL, run -> run.rest()[0])
                .run(0, 16)
                .values()[0];
        double[] healthy = loop(0, uniform(0, 1), PROPORTIONAL, LAST).run(0, 16).values()[0];

        Outcomes outcomes = loop(0, uniform(0, 1), faulty, LAST).run(0, 16);

        assertThat(outcomes.firstFailure().orElseThrow()).contains(fault);
        assertThat(outcomes.values()[0])
                .containsExactly(IntStream.range(0, 16)
                        .mapToDouble(i -> starts[i] < 0.2 ? Double.POSITIVE_INFINITY : healthy[i])
                        .toArray());
    }

    @Test
    void aControllerCannotChangeWhatIsMeasuredOrWhatActs() {
        BatchControlLaw meddling = (plant, lanes) -> (readings, inputs, statuses) -> {
            Stream.of(readings.outputs()[0], readings.disturbances()[0], readings.setpoints()[0][0])
                    .forEach(values -> Arrays.fill(values, 9));
            Arrays.fill(statuses, Status.OK);
        };
        Trajectory run = first(loop(0, constant(1), meddling, LAST));

        assertThat(run.values()[0]).containsOnly(1);
        assertThat(run.setpoints()[0]).containsOnly(4);
    }

    @Test
    void aMeasureThatThrowsOrIsNotFiniteFailsTheScenario() {
        assertThat(loop(0, constant(0), PROPORTIONAL, run -> run.rest()[9])
                        .run(0, 1)
                        .failed(0))
                .isTrue();
        assertThat(loop(0, constant(0), PROPORTIONAL, run -> Double.NaN)
                        .run(0, 1)
                        .failed(0))
                .isTrue();
    }

    @Test
    void leavingTheDataIsRecorded() {
        assertThat(loop(0, constant(1e4), PROPORTIONAL, LAST).run(0, 1).leftBy())
                .containsExactly(0);
    }

    @Test
    void aMeasureThatWritesOnItsTrajectoryCannotChangeAnother() {
        ToDoubleFunction<Trajectory> sorting = run -> {
            Arrays.sort(run.values()[0]);
            return 0;
        };
        Case test = loaded("u", new TreeMap<>(Map.of(0, sorting, 1, LAST)));
        assertThat(new ClosedLoop(new Lag(0).plant(), List.of(test), PROPORTIONAL, new Seed(0))
                        .run(0, 1)
                        .values()[1])
                .containsExactly(0.75);
    }

    @Test
    void aMeasureWithNoValueSpoilsItsScenarioButNotTheOtherMeasures() {
        ToDoubleFunction<Trajectory> none = run -> {
            throw new NoValue("it never settles", 0.25);
        };
        Case test = loaded("u", Map.of(0, none, 1, LAST, 2, run -> -1));
        Outcomes outcomes = new ClosedLoop(new Lag(0).plant(), List.of(test), PROPORTIONAL, new Seed(0)).run(0, 2);

        assertThat(Arrays.stream(outcomes.values()).map(values -> values[1]))
                .containsExactly(Double.POSITIVE_INFINITY, 0.75, -1.0);
        assertThat(outcomes.sound(0)).isFalse();
        assertThat(outcomes.firstFailure()).contains("'m0' has no value, since it never settles");
        assertThat(outcomes.shortfall()).isEqualTo(0.5);
    }

    @Test
    void onlyAMarginThatIsPromisedFromBelowMayBeInfinite() {
        Trajectory run = first(loop(0, constant(0), PROPORTIONAL, LAST));
        ToDoubleFunction<Trajectory> infinite = any -> Double.POSITIVE_INFINITY;

        assertThat(new OrientedMeasure("m", true, true, infinite).value(run)).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThatThrownBy(() -> new OrientedMeasure("m", false, true, infinite).value(run))
                .hasMessage("it has no limit");
        assertThatThrownBy(() -> new OrientedMeasure("m", true, false, infinite).value(run))
                .isInstanceOf(NoValue.class);
    }
}
