package org.certune.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.certune.app.report.Chart.Kind;
import org.certune.core.Interval;
import org.certune.engine.design.DesignResult;
import org.certune.inputdesign.SignalAssessment;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Tabulate;

/** The 95% confidence ellipses of each pair of parameters, from the covariance (T·I)⁻¹. */
final class Ellipses {
    /** The root of the 95% point of χ² with two degrees of freedom. */
    private static final double RADIUS = Math.sqrt(-2 * Math.log(0.05));

    private static final int SIDES = 96;
    private static final List<Tone> RIVALS = List.of(Tone.OTHER, Tone.QUIET, Tone.GOOD);

    private Ellipses() {}

    static List<Chart> charts(DesignResult result) {
        List<String> names = List.copyOf(result.assessment().parameters().keySet());
        Optional<double[][]> own = covariance(result.assessment().information(), result.length());
        List<Chart> charts = new ArrayList<>();
        for (int first = 0; first < names.size() && own.isPresent(); first++) {
            for (int second = first + 1; second < names.size(); second++) {
                charts.add(chart(result, own.get(), first, second));
            }
        }
        return charts;
    }

    private static Chart chart(DesignResult result, double[][] own, int first, int second) {
        List<String> names = List.copyOf(result.assessment().parameters().keySet());
        double[] nominal =
                Tabulate.values(result.assessment().parameters().values(), SignalAssessment.ParameterError::nominal);
        Chart chart =
                new Chart(names.get(second) + " against " + names.get(first), names.get(first), names.get(second));
        int rivals = 0;
        for (var other : result.comparisons().entrySet()) {
            Tone tone = RIVALS.get(rivals++ % RIVALS.size());
            covariance(other.getValue().information(), result.length())
                    .map(covariance -> outline(covariance, nominal, first, second))
                    .ifPresent(outline -> chart.shape(Kind.DASHED, tone, other.getKey(), outline[0], outline[1]));
        }
        double[][] outline = outline(own, nominal, first, second);
        return chart.shape(Kind.LINE, Tone.MAIN, "this input", outline[0], outline[1])
                .shape(Kind.DOTS, Tone.INK, "nominal", new double[] {nominal[first]}, new double[] {nominal[second]});
    }

    /** The x and the y of the points of one ellipse. */
    static double[][] outline(double[][] covariance, double[] centre, int first, int second) {
        double xSd = Math.sqrt(covariance[first][first]);
        double ySd = Math.sqrt(covariance[second][second]);
        double phase = Math.acos(new Interval(-1, 1).clamp(covariance[first][second] / (xSd * ySd)));
        double[][] points = new double[2][SIDES + 1];
        for (int i = 0; i <= SIDES; i++) {
            double angle = 2 * Math.PI * i / SIDES;
            points[0][i] = centre[first] + RADIUS * xSd * Math.cos(angle);
            points[1][i] = centre[second] + RADIUS * ySd * Math.cos(angle - phase);
        }
        return points;
    }

    private static Optional<double[][]> covariance(Optional<double[][]> information, int length) {
        return information
                .map(matrix -> Tabulate.rows(matrix, row -> Tabulate.map(row, value -> value * length)))
                .flatMap(total -> Cholesky.inPlace(total, total.length))
                .map(Cholesky::inverse);
    }
}
