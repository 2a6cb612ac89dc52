package org.certune.inputdesign.filter;

import java.util.random.RandomGenerator;
import org.certune.core.design.ParticleModel;
import org.certune.core.design.StateSpaceModel;
import org.certune.numerics.Tabulate;

/** Runs of a model side by side, one to a lane. */
public final class ModelSimulation {
    private static final double[][] NO_SCORES = {};

    private final ParticleModel model;
    private final RandomGenerator random;
    private final double[][] exact;
    private final double[][] readings;
    private double[][] states;
    private double[][] spare;

    public ModelSimulation(StateSpaceModel equations, double[] parameters, int lanes, RandomGenerator random) {
        int outputs = equations.variables().outputs().size();
        this.model = equations.particles(parameters, lanes, false);
        this.random = random;
        this.exact = new double[outputs][lanes];
        this.readings = new double[outputs][lanes];
        this.states = new double[model.rows()][lanes];
        this.spare = new double[model.rows()][lanes];
        model.start(random, states, NO_SCORES);
    }

    public void step(double[] inputs) {
        double[][] from = states;
        model.advance(inputs, random, from, spare, NO_SCORES);
        states = spare;
        spare = from;
        observe(inputs);
    }

    /** Reads the sensors at the present state. */
    public void observe(double[] inputs) {
        model.observe(inputs, random, states, exact, readings);
    }

    /** An output in each lane, without sensor noise. */
    public double[] exact(int output) {
        return exact[output];
    }

    /** What the output's sensor would read in each lane. */
    public double[] readings(int output) {
        return readings[output];
    }

    /** So many values that are not known: NaN. */
    public static double[] unknown(int count) {
        return Tabulate.filled(count, Double.NaN);
    }

    public static boolean anyKnown(double[] values) {
        for (double value : values) {
            if (!Double.isNaN(value)) {
                return true;
            }
        }
        return false;
    }
}
