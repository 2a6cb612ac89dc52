package org.certune.core.plant;

import java.util.OptionalInt;

/** A batch of sampled plants that advance together, on one thread. A lane that overflows reads as not finite. */
public interface SamplePaths {
    /** Writes what the sensors read now, {@code [output][lane]}. Asking twice gives the same values. */
    void read(double[][] outputs);

    /** Writes the outputs as they are behind the sensors' noise, where the emulator tells the two apart. */
    default void readTrue(double[][] outputs) {
        read(outputs);
    }

    /** Applies {@code [input][lane]} and {@code [disturbance][lane]} for one period. */
    void advance(double[][] inputs, double[][] disturbances);

    /**
     * The signal by which this lane has gone where the data say nothing, if it has. The host watches what the log
     * covers, so an emulator need only add reasons of its own.
     */
    default OptionalInt leftData(int lane) {
        return OptionalInt.empty();
    }

    /** How far this lane has gone beyond the data: 0 within them, and above 1 once it has {@link #leftData left}. */
    default double excursion(int lane) {
        return leftData(lane).isPresent() ? 2 : 0;
    }

    /** This lane's plant near {@code point}, a value for each signal. It needs paths that are {@link PathStart#whole}. */
    LocalModel linearize(int lane, double[] point);
}
