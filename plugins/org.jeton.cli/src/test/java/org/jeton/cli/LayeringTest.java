package org.jeton.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Which part may use which. */
class LayeringTest {
    private static final JavaClasses JETON = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.jeton");

    @Test
    void theRuntimeNeedsOnlyTheJdkAndForDevicesJocl() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.jeton.runtime.device")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.jocl")
                .check(JETON);
        classes()
                .that()
                .resideInAPackage("org.jeton.runtime..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("org.jeton.runtime..", "java..", "javax.imageio", "org.jspecify..", "org.jocl")
                .check(JETON);
    }

    @Test
    void theTraceReaderNeedsOnlyTheRuntime() {
        classes()
                .that()
                .resideInAPackage("org.jeton.tracelog..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("org.jeton.tracelog..", "org.jeton.runtime..", "java..", "org.jspecify..")
                .check(JETON);
    }

    @Test
    void kernelInspectionNeedsOnlyTheRuntimeAndGson() {
        classes()
                .that()
                .resideInAPackage("org.jeton.kernels..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "org.jeton.kernels..", "org.jeton.runtime..", "com.google.gson..", "java..", "org.jspecify..")
                .check(JETON);
        slices().matching("org.jeton.kernels.(*)..").should().beFreeOfCycles().check(JETON);
    }

    @Test
    void aTransportKnowsOnlyBytes() {
        noClasses()
                .that()
                .resideInAPackage("..runtime.transport")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..runtime.engine", "..runtime.place", "..runtime.net")
                .check(JETON);
    }

    @Test
    void xtextStaysInsideTheLanguage() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.jeton.language..", "org.jeton.diagram.layout", "org.jeton.cli.lsp")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.eclipse..", "org.jeton.language.xtext..")
                .check(JETON);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("org.jeton.(*)..").should().beFreeOfCycles().check(JETON);
        slices().matching("org.jeton.runtime.(*)..").should().beFreeOfCycles().check(JETON);
        slices().matching("org.jeton.generator.(*)..").should().beFreeOfCycles().check(JETON);
    }
}
