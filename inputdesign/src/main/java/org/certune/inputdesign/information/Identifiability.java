package org.certune.inputdesign.information;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.certune.core.design.Parameter;
import org.certune.numerics.Cholesky;
import org.certune.numerics.Columns;
import org.certune.numerics.Tabulate;

/**
 * Says in words why an information matrix is singular.
 *
 * @param elsewhere the matrix at other values of the parameters
 */
public record Identifiability(List<String> names, Function<double[], double[][]> elsewhere) {
    static boolean isDefinite(double[][] matrix, double[] parameters) {
        double[][] shrunk = Columns.copy(matrix);
        for (int j = 0; j < shrunk.length; j++) {
            shrunk[j][j] *= Spectrum.informs(matrix, parameters, j) ? 1 - Spectrum.SINGULAR : 0;
        }
        return Cholesky.inPlace(shrunk, shrunk.length).isPresent();
    }

    /** Empty unless some direction has no information at all. A noisy estimate that is indefinite is not explained. */
    public Optional<String> explain(double[][] matrix, double[] parameters) {
        Spectrum spectrum = Spectrum.of(matrix, parameters);
        return Stream.concat(silent(spectrum).stream(), confounded(spectrum, parameters).stream())
                .reduce((first, second) -> first + " " + second);
    }

    private Optional<String> silent(Spectrum spectrum) {
        int[] silent = Tabulate.indices(names.size(), j -> spectrum.scales()[j] == 0);
        return silent.length == 0
                ? Optional.empty()
                : Optional.of(
                        "The outputs carry no information about " + listed(silent)
                                + " under this input. Make it a constant, or excite or measure what it affects."
                                + " Information is measured by slopes, so a parameter that only sets where something jumps also reads as none; smooth the jump, as with tanh.");
    }

    private String listed(int[] parameters) {
        return Arrays.stream(parameters).mapToObj(names::get).collect(Collectors.joining(", "));
    }

    private Optional<String> confounded(Spectrum spectrum, double[] parameters) {
        List<double[]> flat = spectrum.nullDirections();
        int[] involved = Tabulate.indices(names.size(), j -> spectrum.scales()[j] != 0 && !spectrum.identifies(j));
        if (involved.length == 0) {
            return Optional.empty();
        }
        String cause = involved.length == 2 && flat.size() == 1
                ? "Only " + combination(flat.get(0), parameters, involved[0], involved[1]) + " can be identified"
                : "Only some combinations of " + listed(involved) + " can be identified";
        return Optional.of(
                cause + ", not each alone. Make one a constant, or use an input or a sensor that tells them apart.");
    }

    /** At one point a sum can look like a product, so a guess must also hold at a second. */
    private String combination(double[] flat, double[] parameters, int a, int b) {
        double[] moved = parameters.clone();
        moved[a] += 0.05 * Parameter.size(moved[a]);
        List<double[]> there = Spectrum.of(elsewhere.apply(moved), moved).nullDirections();
        String both = " of " + names.get(a) + " and " + names.get(b);
        if (there.size() == 1) {
            double slope = flat[b] / flat[a];
            double movedSlope = there.get(0)[b] / there.get(0)[a];
            for (int sign : new int[] {-1, 1}) {
                if (near(slope * parameters[a] / parameters[b], sign) && near(movedSlope * moved[a] / moved[b], sign)) {
                    return (sign < 0 ? "the product" : "the ratio") + both;
                }
                if (near(slope, sign) && near(movedSlope, sign)) {
                    return (sign < 0 ? "the sum" : "the difference") + both;
                }
            }
        }
        return "one combination" + both;
    }

    private static boolean near(double value, double target) {
        return Math.abs(value - target) < Spectrum.SMALL;
    }
}
