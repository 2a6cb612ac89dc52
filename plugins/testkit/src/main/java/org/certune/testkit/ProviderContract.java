package org.certune.testkit;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.stream.Stream;
import org.certune.core.Help;
import org.certune.core.Inline;
import org.certune.core.Provider;
import org.junit.jupiter.api.DynamicTest;

/** What the host needs to find a provider and to explain it. */
final class ProviderContract {
    private ProviderContract() {}

    static Stream<DynamicTest> tests(Provider<?, ?> provider, Class<?> service) {
        Class<?> type = provider.getClass();
        return Stream.of(
                dynamicTest(
                        "has an id that a study can spell",
                        () -> assertTrue(provider.id().matches("\\w[\\w.-]*"), provider.id())),
                dynamicTest("is a public class with a public constructor", () -> {
                    assertTrue(Modifier.isPublic(type.getModifiers()), type + " must be public");
                    assertDoesNotThrow(
                            () -> type.getConstructor(), type + " needs a public constructor with no arguments");
                }),
                dynamicTest(
                        "is declared as a service",
                        () -> assertTrue(
                                isInDescriptor(type, service) || isInServiceFile(type, service),
                                "add 'provides " + service.getName() + " with " + type.getName()
                                        + ";' to module-info.java")),
                dynamicTest("explains itself and its options", () -> {
                    assertTrue(type.isAnnotationPresent(Help.class), type + " needs @Help");
                    for (RecordComponent option : provider.options().getRecordComponents()) {
                        assertTrue(
                                option.isAnnotationPresent(Help.class) || option.isAnnotationPresent(Inline.class),
                                "the option " + option.getName() + " needs @Help");
                    }
                }));
    }

    private static boolean isInDescriptor(Class<?> type, Class<?> service) throws URISyntaxException {
        Path home =
                Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        return ModuleFinder.of(home).findAll().stream()
                .flatMap(module -> module.descriptor().provides().stream())
                .anyMatch(provides -> provides.service().equals(service.getName())
                        && provides.providers().contains(type.getName()));
    }

    private static boolean isInServiceFile(Class<?> type, Class<?> service) throws IOException {
        for (URL file :
                Collections.list(type.getClassLoader().getResources("META-INF/services/" + service.getName()))) {
            try (var bytes = file.openStream()) {
                if (new String(bytes.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .anyMatch(line -> line.replaceFirst("#.*", "").strip().equals(type.getName()))) {
                    return true;
                }
            }
        }
        return false;
    }
}
