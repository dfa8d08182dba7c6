package org.datkeep;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import io.smallrye.config.ConfigMapping;
import jakarta.annotation.security.RolesAllowed;
import jakarta.persistence.Entity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.datkeep.run.RunLifeCycle;
import org.datkeep.run.model.Run;
import org.datkeep.testing.MainClasses;
import org.datkeep.web.Answer;
import org.datkeep.web.Caller;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package may use only those before it. */
    private static final List<String> ORDER = List.of(
            "format",
            "database",
            "text",
            "setting",
            "web",
            "file",
            "upload",
            "command",
            "audit",
            "event",
            "account",
            "run",
            "map",
            "save",
            "feed",
            "site",
            "cli");

    private static final List<String> GAMES = List.of("run", "map", "save");
    private static final JavaClasses MAIN = MainClasses.ALL;

    @Test
    void everyClassIsInAListedPackage() {
        classes().should().resideInAnyPackage(packages(ORDER.stream())).check(MAIN);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int i = 0; i < ORDER.size() - 1; i++) {
            forbid(ORDER.get(i), ORDER.stream().skip(i + 1L));
        }
    }

    @Test
    void runsMapsAndSavesDoNotUseEachOther() {
        GAMES.forEach(game -> forbid(game, GAMES.stream().filter(other -> !other.equals(game))));
    }

    @Test
    void packagesFormNoCycleAtAnyDepth() {
        slices().matching("org.datkeep.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void theCoreKnowsNoGame() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        packages(Stream.of("database", "text", "setting", "web", "file", "upload", "command")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(Stream.of("format.replay", "format.cultures", "format.gamecube")))
                .check(MAIN);
    }

    @Test
    void noPackageOfTheCoreHasOver25Files() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/org/datkeep"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".java"))
                            .map(file -> file.getParent().toString().replace('\\', '/'))
                            .filter(folder -> !folder.matches(".*/datkeep/(format|run|map|save)(/.*)?"))
                            .collect(Collectors.groupingBy(folder -> folder, Collectors.counting())))
                    .isNotEmpty()
                    .allSatisfy((folder, count) -> assertThat(count).as(folder).isLessThanOrEqualTo(25));
        }
    }

    @Test
    void entitiesKnowNothingOfTheWeb() {
        noClasses()
                .that()
                .areAnnotatedWith(Entity.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.datkeep.web..")
                .check(MAIN);
    }

    /** Work that a request's life does not know of could outlast what it needs. A webhook's delivery belongs to no request. */
    @Test
    void onlyARequestsLifeHandsItsWorkToAWorker() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(RequestLife|Sender)")
                .should()
                .callMethodWhere(target(name("executeBlocking")))
                .check(MAIN);
    }

    @Test
    void onlySettingReadsOurSettings() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(Setting|Login|UnhurriedMigrations|Messages)")
                .should()
                .callMethodWhere(
                        target(nameMatching("get(Optional)?Value")).and(target(owner(assignableTo(Config.class)))))
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(ConfigMapping.class, ConfigProperty.class)
                .check(MAIN);
    }

    /** Each method of a run that returns nothing changes it. */
    @Test
    void onlyItsLifeCycleChangesARun() {
        methods()
                .that()
                .areDeclaredIn(Run.class)
                .and()
                .haveRawReturnType(void.class)
                .and()
                .areNotPrivate()
                .should()
                .onlyBeCalled()
                .byClassesThat()
                .belongToAnyOf(Run.class, RunLifeCycle.class)
                .check(MAIN);
    }

    /** The guards stand before these too, by their paths. */
    @Test
    void everyProtectedResourceNamesItsRole() {
        assertThat(MAIN.stream()
                        .filter(type -> type.isAnnotatedWith(jakarta.ws.rs.Path.class))
                        .filter(type -> type.getAnnotationOfType(jakarta.ws.rs.Path.class)
                                .value()
                                .matches("/admin.*|/api/v1/moderation.*"))
                        .filter(type -> !type.isAnnotatedWith(RolesAllowed.class))
                        .map(JavaClass::getSimpleName))
                .containsExactly("LoginPages");
    }

    /** The packages of the core that are left out are the way in and out themselves. */
    @Test
    void belowAResourceNothingKnowsHttp() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(Stream.of("database", "audit", "event", "run", "map", "save", "site")))
                .and()
                .areNotAnnotatedWith(jakarta.ws.rs.Path.class)
                .and()
                .haveNameNotMatching(".*BoardAnswers.*") // the half of a resource that keeps its answers
                .should()
                .dependOnClassesThat(resideInAnyPackage("io.vertx..", "jakarta.ws.rs..")
                        .or(equivalentTo(Answer.class))
                        .or(equivalentTo(Caller.class)))
                .check(MAIN);
    }

    @Test
    void formatsArePlainJava() {
        classes()
                .that()
                .resideInAPackage("org.datkeep.format..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "org.datkeep.format..",
                        "org.jspecify..",
                        "de.siegmar.fastcsv..",
                        "ar.com.hjg.pngj..",
                        "org.apache.tika..",
                        "org.apache.commons.compress..",
                        "java.lang..",
                        "java.util..",
                        "java.io..",
                        "java.nio..",
                        "java.math..",
                        "java.text..",
                        "java.time..",
                        "java.security..",
                        "javax.crypto..")
                .check(MAIN);
    }

    @Test
    void nothingUsesAwtOrImageIoWhichTheNativeExecutableLacks() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.imageio..")
                .check(MAIN);
    }

    private static void forbid(String user, Stream<String> used) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(Stream.of(user)))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(used))
                .allowEmptyShould(true)
                .check(MAIN);
    }

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "org.datkeep." + name + "..").toArray(String[]::new);
    }
}
