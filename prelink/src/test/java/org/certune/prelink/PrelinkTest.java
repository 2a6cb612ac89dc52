package org.certune.prelink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrelinkTest {
    /** A build that is not clean may meet a jar again. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void everyLambdaGivesWhatItGaveAndOnlyThoseThatConvertAreLeftToJava(int passes, @TempDir Path root)
            throws Exception {
        assertThat(prelinked(Shapes.class, passes, root))
                .isEqualTo(List.of(
                        "7.5",
                        "4",
                        "ab",
                        "5",
                        "made",
                        "6",
                        "dear plant",
                        "[kept]",
                        "counted 7",
                        "3 linked",
                        "3.0 linked",
                        "8.0 linked",
                        "sent linked"));
    }

    @Test
    void recordsAnswerAsJavasOwnMethodsDo(@TempDir Path root) throws Exception {
        assertThat(prelinked(ShapesOfRecords.class, 1, root)).isEqualTo(new ShapesOfRecords().get());
        assertThat(Files.readString(root.resolve("org/certune/prelink/ShapesOfRecords$Nested.class"), ISO_8859_1))
                .doesNotContain("ObjectMethods");
    }

    private static Object prelinked(Class<? extends Supplier<?>> shapes, int passes, Path root) throws Exception {
        Path compiled =
                Path.of(Shapes.class.getResource("Shapes.class").toURI()).getParent();
        Path copy = Files.createDirectories(root.resolve("org/certune/prelink"));
        try (DirectoryStream<Path> files = Files.newDirectoryStream(compiled, "Shapes*.class")) {
            for (Path file : files) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }

        for (int pass = 0; pass < passes; pass++) {
            Prelink.rewrite(root);
        }

        try (var loader = new URLClassLoader(new URL[] {root.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
            return ((Supplier<?>)
                            loader.loadClass(shapes.getName()).getConstructor().newInstance())
                    .get();
        }
    }
}
