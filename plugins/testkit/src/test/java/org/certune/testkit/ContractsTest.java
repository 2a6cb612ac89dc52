package org.certune.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.certune.core.loop.ControlLaw;
import org.certune.core.loop.Measure;
import org.certune.core.loop.Status;
import org.certune.core.search.Acquisition;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;

/** The suites fail extensions that have the faults which they look for. */
class ContractsTest {
    private static List<String> failures(Stream<DynamicTest> suite) {
        return suite.filter(test -> {
                    try {
                        test.getExecutable().execute();
                        return false;
                    } catch (Throwable failure) {
                        return true;
                    }
                })
                .map(DynamicTest::getDisplayName)
                .toList();
    }

    @Test
    void findsStateThatScenariosShare() {
        double[] integral = {0};
        ControlLaw leaky = plant -> (reading, inputs) -> {
            integral[0] += 0.001 * reading.outputs()[0];
            inputs[0] = Math.sin(integral[0]);
            return Status.OK;
        };
        assertThat(failures(ControllerContract.tests(leaky, LagPlant.siso())))
                .contains("carries nothing from one scenario to the next");
    }

    @Test
    void findsAMeasureThatWritesToTheTrajectory() {
        Measure sorting = plant -> loop -> {
            Arrays.sort(loop.values()[0]);
            return loop.values()[0][0];
        };
        assertThat(failures(MeasureContract.tests(sorting, LagPlant.siso())))
                .containsExactly("leaves the trajectory as it is");
    }

    @Test
    void findsWrongSigns() {
        Acquisition maximising =
                (belief, seed) -> point -> belief.objective().predict(point).mean();
        assertThat(failures(AcquisitionContract.tests(maximising))).containsExactly("looks where the objective is low");
        assertThat(failures(CriterionContract.tests((information, parameters) -> 1 / information[0][0])))
                .containsExactly("rises with information, and is concave");
    }

    @Test
    void findsARunnerThatLosesScenarios() {
        assertThat(failures(
                        RunnerContract.tests((simulation, count, workers) -> simulation.run(0, Math.min(count, 64)))))
                .containsExactly("returns each of 450 scenarios once, in order");
    }
}
