package org.certune.engine.tune;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import org.certune.core.loop.Trajectory;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Tabulate;
import org.certune.results.ResultTable;
import org.certune.sampling.Case;
import org.certune.sampling.ClosedLoop;

/**
 * How each signal moves in one case, over a design's scenarios. There are no times where no scenario ran to its end.
 *
 * @param signals by name, in the plant's order
 */
public record ResponseBands(double[] time, Map<String, SignalBand> signals) {

    /** One signal's quantiles, worst scenario and median set point; the last is empty where it has none. */
    public record SignalBand(double[] median, double[] p05, double[] p95, double[] worst, double[] setpoint) {}

    static ResponseBands of(ClosedLoop loop, Case test, List<Trajectory> runs, OptionalInt worstScenario) {
        List<Trajectory> worst = worstScenario.stream()
                .boxed()
                .flatMap(scenario -> loop.trajectories(test, scenario, 1).stream())
                .toList();
        int times = runs.isEmpty() ? 0 : test.scenarios().steps() + 1;
        Map<String, SignalBand> signals = new LinkedHashMap<>();
        for (String name : loop.plant().signals().all()) {
            int signal = signals.size();
            double[][] band = quantiles(runs, run -> run.values()[signal], times);
            double[] setpoint = loop.plant().tracked().contains(signal)
                    ? quantiles(runs, run -> run.setpoints()[signal], times)[0]
                    : new double[0];
            double[] worstCourse = quantiles(worst, run -> run.values()[signal], times)[0];
            signals.put(name, new SignalBand(band[0], band[1], band[2], worstCourse, setpoint));
        }
        return new ResponseBands(
                Tabulate.values(times, step -> step * loop.plant().period()), signals);
    }

    /** The median, the 5% and the 95% point at each time; NaN with no runs. */
    private static double[][] quantiles(List<Trajectory> runs, Function<Trajectory, double[]> course, int times) {
        List<double[]> courses = runs.isEmpty() || times == 0
                ? List.of(Tabulate.filled(times, Double.NaN))
                : runs.stream().map(course).toList();
        return Quantiles.pointwise(courses, 0.5, 0.05, 0.95);
    }

    public SignalBand of(String signal) {
        return Objects.requireNonNull(signals.get(signal));
    }

    ResultTable table() {
        List<Map.Entry<String, double[]>> columns = new ArrayList<>(List.of(Map.entry("time", time)));
        signals.forEach((name, course) -> columns.addAll(List.of(
                Map.entry(name, course.median),
                Map.entry(name + ".p05", course.p05),
                Map.entry(name + ".p95", course.p95),
                Map.entry(name + ".worst", course.worst))));
        signals.forEach((name, course) -> {
            if (course.setpoint.length > 0) {
                columns.add(Map.entry(name + ".setpoint", course.setpoint));
            }
        });
        return ResultTable.ofColumns(columns);
    }
}
