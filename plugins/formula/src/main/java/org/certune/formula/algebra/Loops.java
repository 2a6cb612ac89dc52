package org.certune.formula.algebra;

import java.util.Arrays;

/** The element-wise loops that programs spend their time in. A result may go over an operand. */
final class Loops {
    private Loops() {}

    static void add(double[] a, double[] b, double[] to, int lanes) {
        for (int i = 0; i < lanes; i++) {
            to[i] = a[i] + b[i];
        }
    }

    static void subtract(double[] a, double[] b, double[] to, int lanes) {
        for (int i = 0; i < lanes; i++) {
            to[i] = a[i] - b[i];
        }
    }

    static void multiply(double[] a, double[] b, double[] to, int lanes) {
        for (int i = 0; i < lanes; i++) {
            to[i] = a[i] * b[i];
        }
    }

    static void divide(double[] a, double[] b, double[] to, int lanes) {
        for (int i = 0; i < lanes; i++) {
            to[i] = a[i] / b[i];
        }
    }

    static void divideInto(double numerator, double[] b, double[] to, int lanes) {
        for (int i = 0; i < lanes; i++) {
            to[i] = numerator / b[i];
        }
    }

    static void root(double[] a, double[] to, int lanes) {
        for (int i = 0; i < lanes; i++) {
            to[i] = Math.sqrt(a[i]);
        }
    }

    static void affine(double[] a, double factor, double offset, double[] to, int lanes) {
        for (int i = 0; i < lanes; i++) {
            to[i] = a[i] * factor + offset;
        }
    }

    static void gate(double gate, double[] b, double[] to, int lanes) {
        if (gate == 0) {
            Arrays.fill(to, 0, lanes, 0);
        } else {
            affine(b, gate, 0, to, lanes);
        }
    }
}
