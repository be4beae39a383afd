package org.jeton.cli;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jeton.runtime.jvm.JavaCommand;
import org.junit.jupiter.api.Test;

/** Which part may use which. The modules' own order is kept by Maven, which refuses a circle among them. */
class LayeringTest {
    private static final Path ROOT = Path.of(System.getProperty("jeton.root"));
    private static final JavaClasses JETON = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.jeton");

    private static void onlyUses(String user, String... used) {
        classes()
                .that()
                .resideInAPackage(user)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        Stream.concat(Stream.of(user, "java..", "javax..", "org.jspecify.."), Stream.of(used))
                                .toArray(String[]::new))
                .check(JETON);
    }

    private static void onlyUsedBy(String used, String... users) {
        noClasses()
                .that()
                .resideOutsideOfPackages(users)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(used)
                .check(JETON);
    }

    @Test
    void theRuntimeNeedsOnlyTheJdkAndJoclAndPaintsNothing() {
        onlyUses("org.jeton.runtime..", "org.jocl", "jdk.jfr..");
        onlyUsedBy("jdk.jfr..", "org.jeton.runtime.monitoring.profile");
        onlyUsedBy("org.jocl", "org.jeton.runtime.opencl");
        noClasses()
                .that()
                .resideInAPackage("org.jeton.runtime..")
                .should()
                .callMethodWhere(target(owner(resideInAPackage("java.awt"))))
                .check(JETON);
    }

    @Test
    void tracesAndMarksKnowNoLanguageAndNoTool() {
        onlyUses("org.jeton.tracelog..", "org.jeton.runtime..", "org.apache.commons..", "com.google.gson..");
        onlyUses("org.jeton.graphics..");
        onlyUses("org.jeton.predictor..", "org.jeton.runtime..", "org.jeton.tracelog..", "com.sun.management");
        onlyUses("org.jeton.kernels..", "org.jeton.runtime..", "com.google.gson..");
    }

    @Test
    void aTransportKnowsOnlyBytes() {
        onlyUses(
                "org.jeton.runtime.transport", "org.jeton.runtime", "org.jeton.runtime.codec", "org.jeton.runtime.jvm");
    }

    /** {@code ArrayBlocks.copyBytes} says why. */
    @Test
    void noCopyBetweenSegmentsTakesTheJdksLoop() {
        Class<?> segment = MemorySegment.class;
        noClasses()
                .should()
                .callMethod(segment, "copyFrom", segment)
                .orShould()
                .callMethod(segment, "copy", segment, long.class, segment, long.class, long.class)
                .check(JETON);
    }

    @Test
    void xtextStaysInsideTheLanguage() {
        onlyUsedBy(
                "org.eclipse..",
                "org.jeton.language..",
                "org.jeton.diagram.layout",
                "org.jeton.cli.lsp",
                "org.jeton.cli.run");
        onlyUsedBy("org.jeton.language.xtext..", "org.jeton.language..");
    }

    @Test
    void onlyTheResolverAndTheEditorsReadSyntax() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "org.jeton.language..", "org.jeton.resolver", "org.jeton.diagram..", "org.jeton.assist")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("org\\.jeton\\.language\\.model\\.(Net|Statement|Line|LayoutEntry)(\\$.*)?")
                .check(JETON);
    }

    /** The sources of the IDE too, whose classes are not built yet. */
    private static List<Path> sources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String folder : List.of("runtime-lib", "codegen", "tracelog", "plugins")) {
            try (Stream<Path> paths = Files.walk(ROOT.resolve(folder))) {
                paths.filter(path -> ROOT.relativize(path)
                                .toString()
                                .matches("[^/]+/[^/]+(?<!tests)/src/(main/java/)?org/jeton/.*/[A-Z]\\w*\\.java"))
                        .forEach(sources::add);
            }
        }
        return sources;
    }

    @Test
    void packagesFormNoCycles() throws IOException {
        slices().matching("org.jeton.(**)")
                .should()
                .beFreeOfCycles()
                .check(JETON.that(JavaClass.Predicates.resideOutsideOfPackage("org.jeton.language.xtext.*..")));

        Map<String, Set<String>> imports = new HashMap<>();
        Pattern ofIde = Pattern.compile("(?m)^(?:package|import(?: static)?) (org\\.jeton\\.ui(?:\\.[a-z]+)*)[.;]");
        for (Path source : sources()) {
            List<String> named = ofIde.matcher(Files.readString(source))
                    .results()
                    .map(found -> found.group(1))
                    .toList();
            if (!named.isEmpty()) {
                imports.computeIfAbsent(named.getFirst(), _ -> new HashSet<>())
                        .addAll(named.stream()
                                .filter(other -> !other.equals(named.getFirst()))
                                .toList());
            }
        }
        assertThat(imports).hasSizeGreaterThan(20);
        for (int round = imports.size(); round > 0; round--) {
            imports.values().removeIf(used -> used.stream().noneMatch(imports::containsKey));
        }
        assertThat(imports).as("the IDE's packages in or above a cycle").isEmpty();
    }

    @Test
    void aClassNameMeansOneThing() throws IOException {
        Map<String, Long> counts = sources().stream()
                .collect(Collectors.groupingBy(path -> path.getFileName().toString(), Collectors.counting()));
        counts.values().removeIf(count -> count == 1);
        assertThat(counts).as("names of several classes").isEmpty();
    }

    @Test
    void theScriptGivesTheFirstJvmTheFlagsOfItsChildren() throws IOException {
        assertThat(Files.readString(ROOT.resolve("codegen/generator/src/main/resources/org/jeton/generator/java.sh")))
                .contains(JavaCommand.COMMON)
                .contains(JavaCommand.FOR_NETS)
                .contains(JavaCommand.NOT_INLINED);
    }

    @Test
    void theMethodsThatAreNotInlinedExist() {
        for (String methods : JavaCommand.NOT_INLINED) {
            String[] parts = methods.split("::");
            assertThat(JETON.get("org.jeton.runtime." + parts[0]).getMethods())
                    .anyMatch(method -> parts[1].equals("*") || method.getName().equals(parts[1]));
        }
    }
}
