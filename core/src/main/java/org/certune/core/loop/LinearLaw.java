package org.certune.core.loop;

import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A controller near an operating point: x[k+1] = a·x[k] + b·y[k] and u[k] = c·x[k] + d·y[k], where y holds every output
 * and u every input as departures from that point. Leave out any state that does nothing: an idle integrator reads as
 * a loop on the edge of stability.
 */
public record LinearLaw(double[][] a, double[][] b, double[][] c, double[][] d) {
    /** Whether the controller moves this input. */
    public boolean drives(int input) {
        return Stream.of(c[input], d[input]).flatMapToDouble(Arrays::stream).anyMatch(gain -> gain != 0);
    }
}
