package org.certune.benchmarks.largempc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Times an MPC of horizon 20 with four inputs, four limited outputs and three lags, on a simulated log. */
public final class Main {
    private static final int SIZE = 4;
    private static final int ROWS = 600;
    private static final String STUDY = """
            data: {files: [log.csv], outputs: [a, b, c, d], inputs: [u, v, w, x]}
            emulator: {lags: 3}
            limits: {u: [-1, 1], v: [-1, 1], w: [-1, 1], x: [-1, 1]}
            scenario:
              duration: 50
              initial: {a: 0, b: 0, c: 0, d: 0}
              setpoints: {a: 0.6, b: -0.3, c: {schedule: [[0, 0], [25, 0.4]]}, d: 0}
            controller:
              type: mpc
              horizon: 20
              outputWeights: {a: 1, b: 1, c: 1, d: 1}
              moveWeights: {u: 0.3, v: 0.3, w: 0.3, x: 0.3}
              rateLimits: {u: 0.2, v: 0.2, w: 0.2, x: 0.2}
              outputLimits: {a: [-0.55, 0.55], b: [-0.55, 0.55], c: [-0.55, 0.55], d: [-0.55, 0.55]}
            measures:
              tracking: {type: mean-absolute-error, signal: c}
            """;

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of("benchmarks/target/largempc"));
        Files.write(folder.resolve("log.csv"), log());
        Path study = Files.writeString(folder.resolve("study.yaml"), STUDY);
        org.certune.benchmarks.rollouts.Main.main(new String[] {study.toString(), "16"});
    }

    /** Each input fills a hidden lag, which feeds its own output and, less, the next one. */
    private static List<String> log() {
        RandomGenerator random = new SplittableRandom(1);
        double[] inputs = new double[SIZE];
        double[] hidden = new double[SIZE];
        double[] outputs = new double[SIZE];
        List<String> lines = new ArrayList<>(List.of("a,b,c,d,u,v,w,x"));
        for (int row = 0; row < ROWS; row++) {
            Arrays.setAll(inputs, i -> random.nextInt(8) == 0 ? random.nextDouble(-1, 1) : inputs[i]);
            DoubleStream readings = Arrays.stream(outputs).map(value -> value + 0.005 * random.nextGaussian());
            lines.add(DoubleStream.concat(readings, Arrays.stream(inputs))
                    .mapToObj(Double::toString)
                    .collect(Collectors.joining(",")));
            Arrays.setAll(outputs, i -> 0.8 * outputs[i] + 0.25 * Math.tanh(hidden[i]) + 0.06 * hidden[(i + 1) % SIZE]);
            Arrays.setAll(hidden, i -> 0.5 * hidden[i] + 0.5 * inputs[i]);
        }
        return lines;
    }
}
