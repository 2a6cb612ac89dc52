package org.certune.formula;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.certune.core.design.GaussianModel;
import org.certune.core.design.Parameter;
import org.certune.core.design.ParticleModel;
import org.certune.core.design.StateSpaceModel;
import org.certune.core.design.Variables;
import org.certune.numerics.Columns;
import org.certune.systems.expression.Evaluator;
import org.certune.systems.expression.Program;
import org.certune.systems.expression.Term;
import org.jspecify.annotations.Nullable;

/** A formula model, compiled for particles with and without scores, and for moments. */
final class CompiledModel implements StateSpaceModel {
    /** Samples of a signal over which the integrator's effort is measured. */
    private static final int COSTED_SAMPLES = 50;

    private final Variables variables;
    private final OptionalDouble sampleTime;
    private final ModelEquations equations;
    private final ParticlePrograms plain;
    private final Program initial;
    private final Stepper stepper;
    private final Program processNoise;
    private final Program outputs;
    private @Nullable ParticlePrograms scored;

    CompiledModel(FormulaModel.Options options) {
        this.variables = new Variables(
                options.parameters().entrySet().stream()
                        .map(entry -> new Parameter(entry.getKey(), entry.getValue()))
                        .toList(),
                options.inputs(),
                List.copyOf(options.states().keySet()),
                options.outputs().entrySet().stream()
                        .map(entry -> new Variables.Output(
                                entry.getKey(), entry.getValue().every()))
                        .toList());
        this.sampleTime =
                options.sampleTime().stream().mapToDouble(Double::doubleValue).findFirst();
        this.equations = ModelEquations.parse(options);
        List<Term> rows = Program.join(List.of(equations.parameters(), equations.states()));
        this.plain = new ParticlePrograms(equations, false);
        this.initial = Program.of(
                List.of(), equations.parameters(), equations.initial().both());
        this.stepper = new Stepper(
                equations.graph(), equations.motion(), equations.inputs(), rows, List.of(), Stepper.EXPLICIT_FIRST);
        this.processNoise = Program.of(equations.inputs(), rows, equations.processNoise());
        this.outputs = Program.of(equations.inputs(), rows, equations.outputs().both());
    }

    @Override
    public Variables variables() {
        return variables;
    }

    @Override
    public OptionalDouble sampleTime() {
        return sampleTime;
    }

    @Override
    public ParticleModel particles(double[] parameters, int lanes, boolean withScores) {
        return new Particles(withScores ? scored() : plain, parameters, lanes);
    }

    /** Compiled on first use, since the derivatives are most of the work and a Kalman filter needs none. */
    private synchronized ParticlePrograms scored() {
        if (scored == null) {
            scored = new ParticlePrograms(equations, true);
        }
        return scored;
    }

    @Override
    public Optional<GaussianModel> gaussian(double[][] parameters) {
        return Optional.of(new Moments(parameters));
    }

    @Override
    public double cost(double[][] signal) {
        Moments moments = new Moments(Columns.of(variables.nominal()));
        double[][][] states = new double[3][variables.states().size()][1];
        moments.initial(states[0], states[2]);
        int samples = Math.min(COSTED_SAMPLES, signal[0].length);
        for (int t = 0; t < samples; t++) {
            double[] inputs =
                    Columns.get(signal, t, new double[variables.inputs().size()]);
            moments.transition(inputs, states[t % 2], states[(t + 1) % 2], states[2]);
        }
        return moments.runner.cost(samples) + processNoise.cost() + outputs.cost();
    }

    private final class Moments implements GaussianModel {
        private final double[][] parameters;
        private final Stepper.Runner runner;
        private final Evaluator noise;
        private final Evaluator sensors;
        private final int lanes;

        Moments(double[][] parameters) {
            this.parameters = parameters;
            this.lanes = parameters[0].length;
            this.runner = stepper.new Runner(lanes);
            this.noise = processNoise.evaluator(lanes);
            this.sensors = outputs.evaluator(lanes);
        }

        @Override
        public void initial(double[][] means, double[][] deviations) {
            initial.evaluator(lanes)
                    .rows(parameters)
                    .rows(means)
                    .rows(deviations)
                    .run();
        }

        @Override
        public void transition(double[] inputs, double[][] states, double[][] means, double[][] deviations) {
            runner.step(evaluator -> evaluator.scalars(inputs).rows(parameters).rows(states), means, lanes);
            noise.scalars(inputs).rows(parameters).rows(states).rows(deviations).run();
        }

        @Override
        public void observation(double[] inputs, double[][] states, double[][] means, double[][] deviations) {
            sensors.scalars(inputs)
                    .rows(parameters)
                    .rows(states)
                    .rows(means)
                    .rows(deviations)
                    .run();
        }
    }
}
