package org.certune.benchmarks.commands;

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

/** Studies that are larger than the examples, or differ from one in a single choice. */
record Workloads(Path folder) {
    private static final String FOUR_BY_FOUR = """
            data: {files: coupled.csv, outputs: [y1, y2, y3, y4], inputs: [u1, u2, u3, u4]}
            limits: {u1: [-1, 1], u2: [-1, 1], u3: [-1, 1], u4: [-1, 1]}
            scenario:
              duration: 50
              initial: {y1: 0, y2: 0, y3: 0, y4: 0}
              setpoints: {y1: 0.3, y2: -0.2, y3: 0.2, y4: 0}
            controller:
              type: mpc
              horizon: 20
              outputWeights: {y1: 1, y2: 1, y3: 1, y4: 1}
              moveWeights: {u1: 0.3, u2: 0.3, u3: 0.3, u4: 0.3}
            measures: {error: {type: mean-absolute-error, signal: y1}}
            """;

    private static final String FOUR_STATES = """
            model:
              parameters: {a: 0.8, b: 0.6, c: 0.7, d: 0.5, k: 0.4, m: 1.2}
              inputs: [u]
              states:
                x1: {initial: 0, next: a * x1 + u, noiseSd: 0.1}
                x2: {initial: 0, next: b * x2 + k * tanh(x1), noiseSd: 0.1}
                x3: {initial: 0, next: c * x3 + 0.3 * x2, noiseSd: 0.1}
                x4: {initial: 0, next: d * x4 + sin(x3), noiseSd: 0.1}
              outputs:
                y1: {value: x2, noiseSd: 0.5}
                y2: {value: m * x4, noiseSd: 0.5}
            length: 500
            signal: {levels: [-1, 0, 1]}
            """;

    /** An example's study with a text replaced, or added where {@code old} is empty. */
    Path variant(String example, String old, String replacement) throws IOException {
        Path home = Path.of("examples", example).toAbsolutePath();
        String text = Files.readString(home.resolve("study.yaml"))
                .replace("[log.csv]", "['" + home.resolve("log.csv") + "']");
        return write(old.isEmpty() ? text + replacement + "\n" : text.replace(old, replacement));
    }

    /** An MPC of horizon 20 on four coupled second-order outputs, whose states are lagged. */
    Path largeMpc() throws IOException {
        RandomGenerator random = new SplittableRandom(0);
        double[] inputs = new double[4];
        double[] hidden = new double[4];
        double[] outputs = new double[4];
        List<String> rows = new ArrayList<>(List.of("y1,y2,y3,y4,u1,u2,u3,u4"));
        for (int row = 0; row < 800; row++) {
            Arrays.setAll(inputs, i -> random.nextInt(8) == 0 ? random.nextDouble(-1, 1) : inputs[i]);
            rows.add(DoubleStream.concat(
                            DoubleStream.of(outputs).map(y -> y + 0.01 * random.nextGaussian()),
                            DoubleStream.of(inputs))
                    .mapToObj(String::valueOf)
                    .collect(Collectors.joining(",")));
            Arrays.setAll(outputs, i -> 0.7 * outputs[i] + 0.3 * hidden[i]);
            Arrays.setAll(hidden, i -> 0.6 * hidden[i] + 0.4 * Math.tanh(inputs[i]) + 0.1 * inputs[(i + 1) % 4]);
        }
        Files.write(folder.resolve("coupled.csv"), rows);
        return write(FOUR_BY_FOUR);
    }

    /** Four states and six parameters. */
    Path largeDesign() throws IOException {
        return write(FOUR_STATES);
    }

    private Path write(String study) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "study", ".yaml"), study);
    }
}
