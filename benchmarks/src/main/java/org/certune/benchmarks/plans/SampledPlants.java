package org.certune.benchmarks.plans;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.certune.core.Seed;
import org.certune.core.plant.Dynamics;
import org.certune.core.plant.PathStart;
import org.certune.core.plant.SamplePaths;

/** What a user knows after the first test: the plants that its log allows, held to the limits as a plan is. */
record SampledPlants(TruePlant plant, Dynamics emulator) {
    private static final int PLANTS = 256;
    private static final double KEEPING = 0.97;

    /** Whether nearly all keep the limits under these moves, as in {@link TruePlant#run}. */
    boolean keepLimits(double[][] moves, boolean closed) {
        int size = plant.size();
        double[][] signals = new double[2 * size][PLANTS];
        Arrays.stream(signals).forEach(signal -> Arrays.fill(signal, 50));
        SamplePaths paths = emulator.paths(new PathStart(
                signals,
                IntStream.range(0, PLANTS)
                        .mapToObj(lane -> new Seed(lane).generator())
                        .toList(),
                moves[0].length,
                true,
                true));
        double[][] outputs = new double[size][PLANTS];
        double[][] inputs = new double[size][PLANTS];
        double[][] integrals = new double[size][PLANTS];
        boolean[] broken = new boolean[PLANTS];
        for (int t = 0; t < moves[0].length; t++) {
            paths.read(outputs);
            for (int i = 0; i < size; i++) {
                for (int lane = 0; lane < PLANTS; lane++) {
                    double error = 50 + moves[i][t] - outputs[i][lane];
                    integrals[i][lane] += error / plant.reset();
                    double move = closed ? plant.gain() * (error + integrals[i][lane]) : moves[i][t];
                    inputs[i][lane] = 50 + move;
                    broken[lane] |= !(Math.abs(outputs[i][lane] - 50) <= plant.outputSwing()
                            && Math.abs(move) <= plant.inputSwing());
                }
            }
            paths.advance(inputs, new double[0][]);
        }
        return IntStream.range(0, PLANTS).filter(lane -> !broken[lane]).count() >= KEEPING * PLANTS;
    }
}
