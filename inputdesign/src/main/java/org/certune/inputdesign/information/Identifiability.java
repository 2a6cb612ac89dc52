package org.certune.inputdesign.information;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.certune.core.design.Parameter;
import org.certune.inputdesign.criterion.Spectrum;

/**
 * Says in words why an information matrix is singular.
 *
 * @param elsewhere the matrix at other values of the parameters
 */
record Identifiability(List<String> names, Goal goal, Function<double[], double[][]> elsewhere) {
    /** A smaller part of a unit vector is rounding error. */
    private static final double SMALL = 1e-3;

    /** Empty unless some direction has no information at all. A noisy estimate that is indefinite is not explained. */
    Optional<String> explain(double[] information) {
        return IntStream.range(0, goal.points().size())
                .mapToObj(point -> explain(
                        goal.withEarlier(information, point), goal.points().get(point)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<String> explain(double[][] matrix, double[] parameters) {
        List<String> silent = IntStream.range(0, names.size())
                .filter(j -> Math.abs(matrix[j][j]) * Math.pow(Parameter.size(parameters[j]), 2) <= Goal.NOTHING)
                .mapToObj(names::get)
                .toList();
        if (!silent.isEmpty()) {
            return Optional.of(
                    "The outputs carry no information about " + String.join(", ", silent)
                            + " under this input. Make it a constant, or excite or measure what it affects."
                            + " Information is measured by slopes, so a parameter that only sets where something jumps also reads as none; smooth the jump, as with tanh.");
        }
        List<double[]> blind = blindDirections(matrix);
        double[] scales = Goal.unitScales(matrix);
        int[] involved = IntStream.range(0, names.size())
                .filter(j -> blind.stream().anyMatch(direction -> Math.abs(direction[j]) > SMALL * scales[j]))
                .toArray();
        if (involved.length == 0) {
            return Optional.empty();
        }
        String cause = involved.length == 2 && blind.size() == 1
                ? "Only " + combination(blind.get(0), parameters, involved[0], involved[1]) + " can be identified"
                : "Only some combinations of "
                        + Arrays.stream(involved).mapToObj(names::get).collect(Collectors.joining(", "))
                        + " can be identified";
        return Optional.of(
                cause + ", not each alone. Make one a constant, or use an input or a sensor that tells them apart.");
    }

    /** The changes of the parameters that leave the likelihood as it is. */
    private static List<double[]> blindDirections(double[][] matrix) {
        double[] scales = Goal.unitScales(matrix);
        if (!Arrays.stream(scales).allMatch(Double::isFinite)) {
            return List.of();
        }
        Spectrum spectrum = Spectrum.of(matrix, scales);
        return IntStream.range(0, scales.length)
                .filter(k -> Math.abs(spectrum.values()[k]) <= Goal.SINGULAR)
                .mapToObj(k -> IntStream.range(0, scales.length)
                        .mapToDouble(j -> spectrum.vectors()[k][j] * scales[j])
                        .toArray())
                .toList();
    }

    /** At one point a sum can look like a product, so a guess must also hold at a second. */
    private String combination(double[] blind, double[] parameters, int a, int b) {
        double[] moved = parameters.clone();
        moved[a] += 0.05 * Parameter.size(moved[a]);
        List<double[]> there = blindDirections(elsewhere.apply(moved));
        String both = " of " + names.get(a) + " and " + names.get(b);
        if (there.size() == 1) {
            double slope = blind[b] / blind[a];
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
        return Math.abs(value - target) < SMALL;
    }
}
