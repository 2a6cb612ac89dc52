package org.certune.core.design;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The batch form of a {@link VectorModel}. */
record LawModel(Variables variables, Function<double[], ? extends VectorModel> at) implements StateSpaceModel {
    @Override
    public ParticleModel particles(double[] parameters, int lanes, boolean scored) {
        return new LawParticles(at, parameters, variables.states().size(), lanes, scored);
    }

    @Override
    public Optional<GaussianModel> gaussian(double[][] parameters) {
        List<VectorModel> models = IntStream.range(0, parameters[0].length)
                .<VectorModel>mapToObj(lane -> at.apply(column(parameters, lane, parameters.length)))
                .toList();
        VectorModel first = models.get(0);
        double[] states = first.initial().stream().mapToDouble(Law::mean).toArray();
        double[] inputs = new double[variables.inputs().size()];
        boolean normal = Stream.of(first.initial(), first.transition(states, inputs), first.observation(states, inputs))
                .flatMap(List::stream)
                .allMatch(Normal.class::isInstance);
        return normal ? Optional.of(new Moments(models)) : Optional.empty();
    }

    /** The first {@code count} rows of one lane. */
    static double[] column(double[][] batch, int lane, int count) {
        double[] values = new double[count];
        Arrays.setAll(values, row -> batch[row][lane]);
        return values;
    }

    private record Moments(List<VectorModel> models) implements GaussianModel {
        @Override
        public void initial(double[][] means, double[][] deviations) {
            write(lane -> models.get(lane).initial(), means, deviations);
        }

        @Override
        public void transition(double[] inputs, double[][] states, double[][] means, double[][] deviations) {
            write(lane -> models.get(lane).transition(column(states, lane, states.length), inputs), means, deviations);
        }

        @Override
        public void observation(double[] inputs, double[][] states, double[][] means, double[][] deviations) {
            write(lane -> models.get(lane).observation(column(states, lane, states.length), inputs), means, deviations);
        }

        private void write(IntFunction<List<Law>> lawsOf, double[][] means, double[][] deviations) {
            for (int lane = 0; lane < models.size(); lane++) {
                List<Law> laws = lawsOf.apply(lane);
                for (int i = 0; i < means.length; i++) {
                    means[i][lane] = laws.get(i).mean();
                    // A law that turns out not to be Gaussian spoils the Kalman filter, and particles take over.
                    deviations[i][lane] = laws.get(i) instanceof Normal normal ? normal.deviation() : Double.NaN;
                }
            }
        }
    }
}
