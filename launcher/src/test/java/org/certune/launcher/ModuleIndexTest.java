package org.certune.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModuleIndexTest {
    private static final String SERVICE = "META-INF/services/java.lang.Runnable";

    @TempDir
    Path scratch;

    private Path folder;
    private Path index;

    /** One explicit module, whose descriptor is in a versioned folder, and one automatic. */
    @BeforeEach
    void indexTwoJars() throws IOException {
        folder = Files.createDirectory(scratch.resolve("a folder"));
        index = scratch.resolve("index");
        URI explicit = URI.create(org.assertj.core.api.Assertions.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString());
        Files.copy(Path.of(explicit), folder.resolve("assertions.jar"));
        automatic("plain-1.2.jar", "plain");
        assertThat(finder()).isNotInstanceOf(ModuleIndex.class);
    }

    private void automatic(String name, String inPackage) throws IOException {
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            jar.putNextEntry(new ZipEntry(inPackage + "/Task.class"));
            jar.putNextEntry(new ZipEntry(SERVICE));
            jar.write((inPackage + ".Task").getBytes(UTF_8));
        }
    }

    private ModuleFinder finder() {
        return ModuleIndex.finder(folder, index);
    }

    private void assertSameAsAScan() {
        assertThat(descriptors(finder())).isEqualTo(descriptors(ModuleFinder.of(folder)));
    }

    private static List<ModuleDescriptor> descriptors(ModuleFinder finder) {
        return finder.findAll().stream()
                .map(ModuleReference::descriptor)
                .sorted()
                .toList();
    }

    @Test
    void anIndexGivesWhatAScanGives() throws IOException {
        assertThat(finder()).isInstanceOf(ModuleIndex.class);
        assertSameAsAScan();
        try (ModuleReader reader = finder().find("plain").orElseThrow().open()) {
            assertThat(reader.open(SERVICE).orElseThrow()).hasContent("plain.Task");
            assertThat(reader.find("plain/Task.class")).isPresent();
        }
    }

    @Test
    void aJarIsNotOpenedForAResourceThatItLacks() throws IOException {
        ModuleReference plain = finder().find("plain").orElseThrow();
        Files.delete(folder.resolve("plain-1.2.jar"));
        try (ModuleReader reader = plain.open()) {
            assertThat(reader.find("META-INF/services/java.lang.Readable")).isEmpty();
        }
    }

    @Test
    void anIndexIsPassedOverOnceAJarHasChanged() throws IOException {
        automatic("plain-1.2.jar", "renamed");
        assertSameAsAScan();
        automatic("added.jar", "added");
        assertSameAsAScan();
    }

    @Test
    void aMissingOrHalfWrittenIndexIsWrittenAnew() throws IOException {
        byte[] whole = Files.readAllBytes(index);
        for (int length : new int[] {0, whole.length / 2, whole.length - 1}) {
            Files.write(index, Arrays.copyOf(whole, length));
            assertThat(finder()).isNotInstanceOf(ModuleIndex.class);
            assertThat(finder()).isInstanceOf(ModuleIndex.class);
        }
        Files.delete(index);
        assertSameAsAScan();
    }
}
