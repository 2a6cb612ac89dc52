package org.certune.systems;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.certune.core.loop.LinearLoop;
import org.certune.numerics.Tabulate;

/**
 * A closed loop's equations as M(w)·v = 0, where w is a delay of one step and v holds the outputs and then the
 * controller's variables. χ = det M is the characteristic polynomial. The sensitivity at a cut is the answer to an error
 * added there, which has no pole on the unit circle whatever integrators the loop holds. It serves one thread.
 */
final class Characteristic {
    /** The signals at which the loop is cut: each input that the controller moves, then each output that it reads. */
    final int[] cuts;

    final int inputCuts;
    /** The longest delay on a way round the loop, in steps, which sets how fast a sensitivity can ripple. */
    final int longestDelay;

    private final int outputs;
    /** I − M, as {@code [row][column][power of w]}. */
    private final double[][][] feedback;
    /** M at one frequency, with a right-hand side for each cut. */
    private final double[][] re;

    private final double[][] im;

    /**
     * The loop at a frequency in radians a step. χ is a product over all the loops, which soon leaves the range of a
     * double, so it is kept as a logarithm and an angle.
     *
     * @param re like {@code im}, the sensitivities as {@code [cut that answers][cut with the error]}; of the same kind
     */
    record Point(double frequency, double logSize, double angle, double[][] re, double[][] im) {
        double sensitivity(int cut) {
            return Math.sqrt(re[cut][cut] * re[cut][cut] + im[cut][cut] * im[cut][cut]);
        }
    }

    Characteristic(LinearLoop loop) {
        double[][][] plant = LinearSystem.of(loop.plant()).coefficients();
        double[][][] controller = LinearSystem.of(loop.controller()).coefficients();
        int inputs = loop.controller().d().length;
        outputs = plant.length;
        int size = outputs + controller.length;
        feedback = new double[size][size][0];
        for (int y = 0; y < outputs; y++) {
            System.arraycopy(plant[y], 0, feedback[y], 0, outputs + inputs);
        }
        for (int i = 0; i < controller.length; i++) {
            System.arraycopy(controller[i], controller.length, feedback[outputs + i], 0, outputs);
            System.arraycopy(controller[i], 0, feedback[outputs + i], outputs, controller.length);
        }
        int[] moved = IntStream.range(0, inputs)
                .filter(loop.controller()::drives)
                .map(input -> outputs + input)
                .toArray();
        int[] read = Tabulate.indices(
                outputs, y -> Stream.of(controller).anyMatch(row -> row[controller.length + y].length > 0));
        inputCuts = moved.length;
        longestDelay = new LinearSystem(feedback).longestLag(0, outputs)
                + new LinearSystem(feedback).longestLag(outputs, size);
        // A single loop is the same wherever it is cut.
        cuts = moved.length == 1 && read.length == 1
                ? moved
                : IntStream.concat(IntStream.of(moved), IntStream.of(read)).toArray();
        re = new double[size][size + cuts.length];
        im = new double[size][size + cuts.length];
    }

    /**
     * One Gaussian elimination gives χ and every sensitivity. Nothing is finite where χ is 0. It is our own because
     * EJML's complex module shares packages with its real one, and a real matrix of twice the size loses χ's angle.
     */
    Point at(double frequency) {
        fill(Math.cos(frequency), -Math.sin(frequency));
        double logSize = 0;
        double phaseRe = 1;
        double phaseIm = 0;
        for (int column = 0; column < re.length; column++) {
            double sign = pivot(column) ? -1 : 1;
            double size = Math.sqrt(square(column, column));
            double a = re[column][column] / size;
            double b = im[column][column] / size;
            double turned = sign * (phaseRe * a - phaseIm * b);
            phaseIm = sign * (phaseRe * b + phaseIm * a);
            phaseRe = turned;
            logSize += Math.log(size);
            eliminate(column, a / size, -b / size);
        }
        for (int column = re.length - 1; column > 0; column--) {
            for (int row = 0; row < column; row++) {
                subtract(row, column, re.length);
            }
        }
        return new Point(frequency, logSize, Math.atan2(phaseIm, phaseRe), sensitivities(re, 1), sensitivities(im, 0));
    }

    private void fill(double delayRe, double delayIm) {
        int size = re.length;
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                double[] entry = feedback[row][column];
                double sumRe = 0;
                double sumIm = 0;
                for (int lag = entry.length - 1; lag >= 0; lag--) {
                    double turned = sumRe * delayRe - sumIm * delayIm + entry[lag];
                    sumIm = sumRe * delayIm + sumIm * delayRe;
                    sumRe = turned;
                }
                re[row][column] = (row == column ? 1 : 0) - sumRe;
                im[row][column] = -sumIm;
            }
            for (int cut = 0; cut < cuts.length; cut++) {
                // An error in an input enters its own equation; one in a reading enters all of the controller's.
                boolean reads = cut >= inputCuts && row >= outputs;
                re[row][size + cut] = reads ? -re[row][cuts[cut]] : cut < inputCuts && row == cuts[cut] ? 1 : 0;
                im[row][size + cut] = reads ? -im[row][cuts[cut]] : 0;
            }
        }
    }

    /** Brings the largest entry of a column onto the diagonal, and says whether that swapped two rows. */
    private boolean pivot(int column) {
        int largest = column;
        for (int row = column + 1; row < re.length; row++) {
            largest = square(row, column) > square(largest, column) ? row : largest;
        }
        swap(re, column, largest);
        swap(im, column, largest);
        return largest != column;
    }

    private static void swap(double[][] rows, int one, int other) {
        double[] row = rows[one];
        rows[one] = rows[other];
        rows[other] = row;
    }

    private double square(int row, int column) {
        return re[row][column] * re[row][column] + im[row][column] * im[row][column];
    }

    /** Scales the pivot's row by the pivot's inverse, and takes it from the rows below. */
    private void eliminate(int column, double inverseRe, double inverseIm) {
        double[] topRe = re[column];
        double[] topIm = im[column];
        for (int j = column + 1; j < topRe.length; j++) {
            double scaled = topRe[j] * inverseRe - topIm[j] * inverseIm;
            topIm[j] = topRe[j] * inverseIm + topIm[j] * inverseRe;
            topRe[j] = scaled;
        }
        for (int row = column + 1; row < re.length; row++) {
            subtract(row, column, column + 1);
        }
    }

    private void subtract(int row, int pivot, int from) {
        double a = re[row][pivot];
        double b = im[row][pivot];
        for (int j = from; (a != 0 || b != 0) && j < re[row].length; j++) {
            re[row][j] -= a * re[pivot][j] - b * im[pivot][j];
            im[row][j] -= a * im[pivot][j] + b * re[pivot][j];
        }
    }

    /** A reading is its output plus the error, which is {@code one} in this part of the complex number. */
    private double[][] sensitivities(double[][] solved, double one) {
        double[][] part = new double[cuts.length][];
        for (int cut = 0; cut < cuts.length; cut++) {
            part[cut] = Arrays.copyOfRange(solved[cuts[cut]], solved.length, solved.length + cuts.length);
            part[cut][cut] += cut < inputCuts ? 0 : one;
        }
        return part;
    }
}
