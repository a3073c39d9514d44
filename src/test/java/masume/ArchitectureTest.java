package masume;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("masume");
    private static final String[] IMPURE = {"..web..", "masume.browser..", "masume.server..", "masume.publish.."};

    @Test
    void rulesKnowNoBrowserAndNoServer() {
        noClasses()
                .that()
                .resideOutsideOfPackages(IMPURE)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(IMPURE)
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("org.teavm..", "java.io..", "java.nio..", "java.time..", "java.util.regex..")
                .check(CLASSES);
    }

    @Test
    void rulesHaveNoClockAndNoRandomnessOfTheirOwn() {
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

    @ParameterizedTest
    @ValueSource(strings = {"blocks", "mines", "endless", "film", "home", "tools", "publish", "server"})
    void nothingReachesIntoAPieceButTheServerIntoEndless(String name) {
        String own = "masume." + name + "..";
        noClasses()
                .that()
                .resideOutsideOfPackages(own, name.equals("endless") ? "masume.server.." : own)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(own)
                .check(CLASSES);
    }

    @Test
    void theServerRunsNoPageCode() {
        noClasses()
                .that()
                .resideInAPackage("masume.server..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..web..", "masume.browser..", "org.teavm..")
                .check(CLASSES);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("masume.(**)").should().beFreeOfCycles().check(CLASSES);
    }
}
