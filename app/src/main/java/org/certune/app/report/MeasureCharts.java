package org.certune.app.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.certune.app.report.Chart.Kind;
import org.certune.core.Interval;
import org.certune.engine.tune.LoopResult;
import org.certune.numerics.Quantiles;
import org.certune.numerics.Statistics;
import org.certune.numerics.Tabulate;

/** The distribution of each measure over the certifying scenarios. */
final class MeasureCharts {
    private static final int BARS = 36;

    /** A value this many times the bulk's width beyond it would squeeze the rest into one bar. */
    private static final double FAR = 1.5;

    private MeasureCharts() {}

    static void addTo(Page page, LoopResult result) {
        Map<String, Double> levels = new MeasureWording(result).levels();
        List<Chart> charts = new ArrayList<>();
        for (Map.Entry<String, double[]> measure : result.evidence().measures().entrySet()) {
            String name = measure.getKey();
            double[] values = measure.getValue();
            double[] level = Optional.ofNullable(levels.get(name)).stream()
                    .mapToDouble(Double::doubleValue)
                    .toArray();
            if (Arrays.stream(values).anyMatch(Double::isFinite)) {
                boolean required = result.requirements().containsKey(name);
                charts.add(histogram(name, values)
                        .marks(required ? Tone.BAD : Tone.INK, required ? "requirement" : "promised level", level));
            }
        }
        page.charts(
                "The measures",
                "Each measure over " + result.evidence().bad().size() + " scenarios. Smaller is better"
                        + (result.largerIsBetter().isEmpty()
                                ? "."
                                : ", but for " + String.join(" and ", result.largerIsBetter()) + "."),
                charts);
    }

    private static Chart histogram(String name, double[] values) {
        double[] finite = Statistics.finite(values);
        Quantiles spread = Quantiles.of(finite);
        double[] bulk = {spread.at(0.05), spread.at(0.95)};
        double reach = FAR * (bulk[1] - bulk[0]);
        Interval near = reach > 0 ? new Interval(bulk[0] - reach, bulk[1] + reach) : Interval.UNBOUNDED;
        double[] shown = Arrays.stream(finite).filter(near::contains).sorted().toArray();
        double span = shown[shown.length - 1] - shown[0];
        double width = (span > 0 ? span : 1 + Math.abs(shown[0])) / BARS;
        double[] counts = new double[span > 0 ? BARS : 1];
        for (double value : shown) {
            counts[Math.min(counts.length - 1, (int) ((value - shown[0]) / width))]++;
        }
        double[] edges = Tabulate.values(counts.length + 1, bar -> shown[0] + bar * width);
        String label = "scenarios"
                + (shown.length < finite.length ? "; " + (finite.length - shown.length) + " far out, not shown" : "")
                + (finite.length < values.length
                        ? "; " + (values.length - finite.length) + " with no value or no limit"
                        : "");
        return new Chart(name, "", "")
                .axis("y", new Interval(0, Double.POSITIVE_INFINITY), false)
                .shape(Kind.BARS, Tone.MAIN, label, edges, counts);
    }
}
