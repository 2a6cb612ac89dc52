package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.certune.core.Workers;
import org.certune.core.loop.LinearLoop;
import org.certune.core.loop.Trajectory;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.results.ResultTable;
import org.certune.sampling.Case;
import org.certune.sampling.ClosedLoop;
import org.certune.sampling.LocalRunner;
import org.certune.systems.Margins;

/**
 * The size of the sensitivity function at each signal where the loop is cut, with its band over the sampled plants. Of
 * the first case's set points the worst counts at each frequency, so a plant's peak is its Ms.
 */
final class SensitivityTable {

    private static final int PLANTS = 48;
    private static final int FREQUENCIES = 120;

    /** A run is no quicker for being linearised, so a long one is not worth repeating for a picture. */
    private static final int MOST_STEPS = 5000;

    private SensitivityTable() {}

    /** Empty for a controller with no linear form. Frequencies are in radians per unit of time. */
    static Optional<ResultTable> of(SampleRuns sample, Workers workers) {
        ClosedLoop loop = sample.loop();
        Case first = loop.cases().get(0);
        int steps = first.scenarios().steps();
        if (!loop.hasLinearForm() || steps > MOST_STEPS) {
            return Optional.empty();
        }
        Case linearized = first.unmeasured(true);
        double lowest = Math.min(0.01, 0.5 / steps);
        double[] frequencies =
                Tabulate.values(FREQUENCIES + 1, i -> lowest * Math.pow(Math.PI / lowest, (double) i / FREQUENCIES));
        List<List<Trajectory>> runs = first.linearized()
                ? sample.byCase().subList(0, 1)
                : LocalRunner.inBatches(PLANTS, workers, (from, count) -> loop.trajectories(linearized, from, count));
        List<Map<Integer, double[]>> sizes = runs.stream()
                .flatMap(List::stream)
                .limit(PLANTS)
                .map(run -> worst(run.linear(), frequencies))
                .toList();
        List<List<?>> rows = new ArrayList<>();
        for (int signal :
                sizes.stream().flatMap(each -> each.keySet().stream()).collect(Collectors.toCollection(TreeSet::new))) {
            List<double[]> curves = sizes.stream()
                    .flatMap(each -> Stream.ofNullable(each.get(signal)))
                    .toList();
            double[][] band = Quantiles.pointwise(curves, 0.5, 0.05, 0.95);
            String name = loop.plant().signals().all().get(signal);
            rows.addAll(Tabulate.list(
                    frequencies.length,
                    i -> List.of(name, frequencies[i] / loop.plant().period(), band[0][i], band[1][i], band[2][i])));
        }
        return Optional.of(ResultTable.of(List.of("signal", "frequency", "median", "p05", "p95"), rows.stream()));
    }

    private static Map<Integer, double[]> worst(List<LinearLoop> setpoints, double[] frequencies) {
        return setpoints.stream()
                .flatMap(linear -> sensitivities(linear, frequencies).entrySet().stream())
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        Map.Entry::getValue,
                        (one, other) -> Tabulate.values(one.length, i -> Math.max(one[i], other[i]))));
    }

    /** An unstable loop's |S| can look harmless, though nothing bounds what a disturbance does to it. */
    private static Map<Integer, double[]> sensitivities(LinearLoop linear, double[] frequencies) {
        Map<Integer, double[]> curves = Margins.sensitivities(linear, frequencies);
        if (Margins.of(linear).isEmpty()) {
            curves.values().forEach(curve -> Arrays.fill(curve, Double.POSITIVE_INFINITY));
        }
        return curves;
    }
}
