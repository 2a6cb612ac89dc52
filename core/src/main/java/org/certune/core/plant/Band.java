package org.certune.core.plant;

/** What one sensor is expected to read, row by row: the mean, and the 5% and 95% points. */
public record Band(double[] mean, double[] low, double[] high) {}
