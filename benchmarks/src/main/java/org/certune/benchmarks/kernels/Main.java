package org.certune.benchmarks.kernels;

import java.io.IOException;

/** {@code benchmarks/run kernels [JMH OPTION]...} */
public final class Main {
    private static final String USUAL = "-bm avgt -tu us -f 1 -wi 3 -w 1s -i 4 -r 1s";

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        org.openjdk.jmh.Main.main(arguments.length > 0 ? arguments : USUAL.split(" ", -1));
    }
}
