package org.certune.app;

import java.nio.file.Path;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name a certified controller. */
final class CertifiedFolder {
    @Parameters(index = "0", paramLabel = "DIR", description = "The folder that tune or certify wrote.")
    Path path = Path.of("");

    @Option(
            names = "--point",
            paramLabel = "N",
            description = "The point of a trade-off's front, from 1 (default: the one recommended).")
    private @Nullable Integer number;

    OptionalInt point() {
        return number == null ? OptionalInt.empty() : OptionalInt.of(number);
    }

    String name() {
        return String.valueOf(path.toAbsolutePath().normalize().getFileName());
    }
}
