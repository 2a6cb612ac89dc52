package org.certune.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.lang.module.ModuleDescriptor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.certune");

    private static final ArchRule ONLY_APP_PRINTS = noClasses()
            .that()
            .resideOutsideOfPackages("org.certune.app..", "org.certune.launcher..")
            .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS);

    private static ArchRule sees(String module, String... others) {
        String[] allowed = Stream.concat(Stream.of(module), Stream.of(others))
                .map(name -> "org.certune." + name + "..")
                .toArray(String[]::new);
        DescribedPredicate<JavaClass> forbidden = JavaClass.Predicates.resideInAPackage("org.certune..")
                .and(JavaClass.Predicates.resideOutsideOfPackages(allowed));
        return noClasses().that().resideInAPackage(allowed[0]).should().dependOnClassesThat(forbidden);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "validation",
                "linear",
                "sampling",
                "bounds",
                "optimizer",
                "controllers.mpc",
                "inputdesign",
                "pid",
                "formula"
            })
    void algorithmsAndPluginsSeeOnlyCoreAndTheLibraries(String module) {
        sees(module, "core", "numerics", "systems").check(PRODUCT);
    }

    @Test
    void theGaussianProcessAlsoChoosesItsModelsByBacktests() {
        sees("emulator", "core", "numerics", "systems", "validation").check(PRODUCT);
    }

    @Test
    void aStoredEmulatorRunsWithoutItsLearners() {
        noClasses()
                .that()
                .resideInAnyPackage("org.certune.emulator.trait", "org.certune.emulator.model")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.certune.emulator.block", "org.certune.emulator.learn")
                .check(PRODUCT);
    }

    @Test
    void theEngineReachesPluginsOnlyThroughDiscovery() {
        sees(
                        "engine",
                        "core",
                        "numerics",
                        "systems",
                        "logs",
                        "host",
                        "validation",
                        "problem",
                        "results",
                        "runtime",
                        "monitoring",
                        "sampling",
                        "bounds",
                        "optimizer",
                        "inputdesign")
                .check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pid", "export"})
    void thesePluginsNeedOnlyCore(String plugin) {
        sees(plugin, "core").check(PRODUCT);
    }

    @Test
    void aRunningControllerNeedsNeitherTheEngineNorAnAlgorithm() {
        sees("runtime", "core", "numerics", "systems", "logs", "host").check(PRODUCT);
    }

    @Test
    void theResultFolderKnowsNoCommand() {
        sees("results", "core", "logs", "validation").check(PRODUCT);
    }

    @Test
    void problemsAreStatedWithoutTheEngine() {
        sees("problem", "bounds", "core", "host", "logs", "results", "sampling", "validation")
                .check(PRODUCT);
    }

    @Test
    void theSharedLibrariesKnowNoAlgorithm() {
        sees("systems", "core", "numerics").check(PRODUCT);
        sees("host", "core").check(PRODUCT);
    }

    @Test
    void onlyThePackagesThatTheManualShowsAreExportedToAll() {
        assertThat(ModuleLayer.boot().modules().stream()
                        .flatMap(module -> module.getDescriptor().exports().stream())
                        .filter(exports -> !exports.isQualified())
                        .map(ModuleDescriptor.Exports::source)
                        .filter(name -> name.matches("org\\.certune\\.(?!core|testkit).*")))
                .containsExactlyInAnyOrder(
                        "org.certune.engine",
                        "org.certune.engine.result",
                        "org.certune.engine.tune",
                        "org.certune.engine.wiring",
                        "org.certune.host.study",
                        "org.certune.numerics",
                        "org.certune.systems.expression",
                        "org.certune.systems.identify",
                        "org.certune.systems.series");
    }

    @Test
    void noClassNameIsUsedTwice() {
        assertThat(PRODUCT.stream()
                        .filter(type ->
                                type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                        .map(JavaClass::getSimpleName))
                .doesNotHaveDuplicates();
    }

    @Test
    void aCheckWorksOnAnyEmulatorAndController() {
        sees("monitoring", "core", "numerics", "systems", "sampling", "validation")
                .check(PRODUCT);
    }

    @Test
    void aStudysLogsAreReadThroughItsDataSectionAlone() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.certune.logs..")
                .and()
                .doNotHaveSimpleName("LogSource")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("org\\.certune\\.logs\\.LogReader")
                .check(PRODUCT);
    }

    @Test
    void logsAndTheStarterKnowNoEmulator() {
        sees("logs", "core", "numerics").check(PRODUCT);
        sees("starter", "core", "numerics", "logs", "host", "problem").check(PRODUCT);
    }

    @Test
    void coreAndNumericsStandAlone() {
        sees("numerics").check(PRODUCT);
        noClasses()
                .that()
                .resideInAPackage("org.certune.core..")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages("org.certune.core..", "java..", "org.jspecify..")
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "jdk.incubator.., org.certune.numerics..",
        "com.google.inject.., org.certune.engine.wiring..",
        "org.dhatim.., org.certune.logs..",
        "picocli.., org.certune.app.."
    })
    void aLibraryStaysInItsPlace(String library, String place) {
        noClasses()
                .that()
                .resideOutsideOfPackage(place)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT);
    }

    @Test
    void onlyTheAppPrints() {
        ONLY_APP_PRINTS.check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.certune.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theRulesFailOnCodeThatBreaksThem() {
        assertThat(sees("engine", "core").evaluate(PRODUCT).hasViolation()).isTrue();
        assertThat(noClasses()
                        .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                        .evaluate(PRODUCT)
                        .hasViolation())
                .isTrue();
    }
}
