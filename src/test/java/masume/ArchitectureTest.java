package masume;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.Set;
import masume.page.saves.ResultLog;
import masume.page.saves.SaveSlot;
import masume.page.saves.SaveSlots;
import masume.page.storage.Database;
import masume.page.storage.Storage;
import masume.page.storage.Store;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("masume");
    private static final String[] IMPURE = {
        "..web..", "masume.browser..", "masume.server..", "masume.publish..", "masume.build.."
    };
    private static final Set<String> SHARED = Set.of("core", "drawing", "page", "browser", "room");

    /** Every other package at the top: the pieces, the site's own pages, the server and the build. */
    static List<String> parts() {
        return CLASSES.stream()
                .map(type -> type.getPackageName().split("\\.")[1])
                .distinct()
                .filter(name -> !SHARED.contains(name))
                .toList();
    }

    @Test
    void rulesAndPresentersKnowNoBrowserAndNoServer() {
        noClasses()
                .that()
                .resideOutsideOfPackages(IMPURE)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(IMPURE)
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("org.teavm..", "java.io..", "java.nio.file..", "java.time..", "java.util.regex..")
                .check(CLASSES);
    }

    @Test
    void rulesAndPresentersHaveNoClockAndNoRandomnessOfTheirOwn() {
        noClasses()
                .that()
                .resideOutsideOfPackages(IMPURE)
                .should()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Random.class)
                .check(CLASSES);
    }

    @Test
    void pagesEncodeTextOnlyThroughTheWayRoundTeaVmsFault() {
        noClasses()
                .that()
                .resideOutsideOfPackages("masume.server..", "masume.publish..", "masume.build..")
                .and()
                .doNotHaveSimpleName("ByteWriter")
                .should()
                .callMethod(String.class, "getBytes", Charset.class)
                .check(CLASSES);
    }

    @Test
    void rulesKnowNoPage() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "..web..",
                        "..presenter..",
                        "..local..",
                        "masume.page..",
                        "masume.browser..",
                        "masume.room..",
                        "masume.publish..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("masume.page..", "..presenter..", "..local..")
                .check(CLASSES);
    }

    @Test
    void viewsReachNoStorage() {
        noClasses()
                .that()
                .resideInAnyPackage("..web..", "..widget..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Storage.class, Store.class, SaveSlots.class, SaveSlot.class, ResultLog.class, Database.class)
                .check(CLASSES);
    }

    @Test
    void viewsChangeNoModel() {
        noClasses()
                .that()
                .resideInAnyPackage("..web..", "masume.browser..")
                .should()
                .accessTargetWhere(describe(
                        "it changes a model",
                        access -> access instanceof JavaCodeUnitAccess<?> call
                                && isModel(call.getTargetOwner())
                                && call.getName()
                                        .matches("apply|tick|undo|lay|acceptHelp|click|look|clear|rejoin|listen")))
                .check(CLASSES);
    }

    private static boolean isModel(JavaClass type) {
        String home = type.getPackageName();
        return home.startsWith("masume.") && !home.matches(".*\\.(page|browser|widget|web|presenter)(\\..*)?");
    }

    @Test
    void viewsFindTheirPartsInsideTheirRoot() {
        noClasses()
                .that()
                .resideInAnyPackage("..web..", "..widget..")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("HTMLDocument")
                .check(CLASSES);
    }

    @ParameterizedTest
    @MethodSource("parts")
    void nothingReachesIntoAPartButOneClassOfEachSitePageAndWhatRunsOnTheJvm(String name) {
        String own = "masume." + name + "..";
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        own,
                        name.matches("endless|publish") ? "masume.server.." : own,
                        name.matches("blocks|mines|embed") ? "masume.publish.." : own,
                        name.equals("publish") ? "masume.build.." : own)
                .and()
                .haveNameNotMatching(".*\\.(HomePage|JoinRule|LinkedWork|WorkKind)")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(own)
                .check(CLASSES);
    }

    @Test
    void theJarRunsNoViewAndNoCompiler() {
        noClasses()
                .that()
                .resideInAnyPackage("masume.server..", "masume.publish..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..web..", "masume.browser..", "masume.build..", "org.teavm..")
                .check(CLASSES);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("masume.(**)").should().beFreeOfCycles().check(CLASSES);
    }
}
