package org.certune.benchmarks.commands;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;

/** Whole processes, timed by the clock on the wall. */
final class Processes {
    record Run(double seconds, int status, String out) {}

    private Processes() {}

    static Run run(Map<String, String> environment, List<?> command) {
        ProcessBuilder builder =
                new ProcessBuilder(command.stream().map(String::valueOf).toList()).redirectError(Redirect.DISCARD);
        // Set on some machines to hold old builds of OpenBLAS back, which would slow the peers.
        builder.environment().keySet().removeAll(List.of("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"));
        builder.environment().putAll(environment);
        try {
            long start = System.nanoTime();
            Process process = builder.start();
            String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            int status = process.waitFor();
            return new Run((System.nanoTime() - start) / 1e9, status, out);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The milliseconds that {@code control} takes to answer each row, once it has answered the header. */
    static double[] answers(Path result, String header, IntFunction<String> row, int rows) throws IOException {
        Process process = new ProcessBuilder("./certune", "control", result.toString())
                .redirectError(Redirect.DISCARD)
                .start();
        double[] millis = new double[rows];
        try (PrintWriter in = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8), true);
                BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            in.println(header);
            Objects.requireNonNull(out.readLine());
            for (int i = 0; i < rows; i++) {
                long start = System.nanoTime();
                in.println(row.apply(i));
                Objects.requireNonNull(out.readLine());
                millis[i] = (System.nanoTime() - start) / 1e6;
            }
        }
        return millis;
    }
}
