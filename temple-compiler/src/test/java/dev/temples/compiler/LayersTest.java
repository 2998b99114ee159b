package dev.temples.compiler;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.temples.compiler.read.map.MapEdit;
import dev.temples.model.Area;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.model.Side;
import dev.temples.model.Step;
import dev.temples.model.Temple;
import dev.temples.model.TileMap;
import dev.temples.model.TileSteps;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URL;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the layers of the model and of the compiler. */
class LayersTest {
    private static final String LOGIC = "dev.temples.logic..";
    private static final String HELPERS = "dev.temples.internal..";
    private static final String[] PLATFORM = {"java..", "org.jspecify.."};

    private static final JavaClasses PRODUCT =
            new ClassFileImporter().importUrls(List.of(moduleOf(Temple.class), moduleOf(TempleCompiler.class)));

    private static URL moduleOf(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.temples.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theHelpersKnowNothingOfTemples() {
        classes()
                .that()
                .resideInAPackage(HELPERS)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(HELPERS).or(resideInAnyPackage(PLATFORM)))
                .check(PRODUCT);
    }

    @Test
    void theLogicGraphKnowsNothingOfTheModel() {
        classes()
                .that()
                .resideInAPackage(LOGIC)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(LOGIC, HELPERS).or(resideInAnyPackage(PLATFORM)))
                .check(PRODUCT);
    }

    @Test
    void behindItsFrontTheSolverReadsOnlyTheGraph() {
        classes()
                .that()
                .resideInAPackage("dev.temples.solve.*..")
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage("dev.temples.solve.*..", LOGIC, HELPERS)
                        .or(resideInAnyPackage(PLATFORM)))
                .check(PRODUCT);
    }

    @Test
    void onlyTheEdgeTouchesFiles() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.temples.compiler.files", "dev.temples.compiler.processor")
                .should()
                .dependOnClassesThat(belongToAnyOf(
                        Files.class,
                        File.class,
                        FileChannel.class,
                        FileInputStream.class,
                        FileOutputStream.class,
                        FileReader.class,
                        FileWriter.class,
                        RandomAccessFile.class))
                .check(PRODUCT);
    }

    @Test
    void theStagesDoNotReachForTheEdge() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "dev.temples.compiler",
                        "dev.temples.compiler.files",
                        "dev.temples.compiler.pipeline",
                        "dev.temples.compiler.processor")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.temples.compiler.files", "dev.temples.compiler.processor")
                .check(PRODUCT);
    }

    @Test
    void onlyThePipelineKnowsTheFamilyGamesWayIn() {
        noClasses()
                .that()
                .resideInAPackage("dev.temples.compiler..")
                .and()
                .resideOutsideOfPackages("dev.temples.compiler.classic..", "dev.temples.compiler.pipeline")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.temples.compiler.classic..", "dev.temples.house..")
                .check(PRODUCT);
    }

    /** Stored hashes cover the tiles too. */
    @Test
    void inARunOnlyWalkingKnowsTheTiles() {
        assertOnly("\\w*Walk|Geometry|MechanicsHash", "dev.temples.play", "dev.temples.moves..");
    }

    @Test
    void inTheReportOnlyPaintersKnowTheTiles() {
        assertOnly("rooms\\.\\w+|tiles\\.\\w+|TempleReport", "dev.temples.compiler.report..");
    }

    private static void assertOnly(String knowTheTiles, String... packages) {
        noClasses()
                .that()
                .resideInAnyPackage(packages)
                .and()
                .haveNameNotMatching(".*\\.(" + knowTheTiles + ")(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.temples\\.model\\.(Tile\\w+|Area|Step|Level|Walking|Gait)(\\$.*)?")
                .orShould()
                .callMethod(Temple.class, "map")
                .orShould()
                .callMethod(Temple.class, "areaAt", Position.class)
                .check(PRODUCT);
    }

    /** A run's signatures and events name the board, the player and the quest, and it makes the board's fights. */
    @Test
    void nothingGeneralDependsOnQuestsWakingOrTheHouse() {
        String family = "dev\\.temples\\.(house\\..*|play\\.(QuestRooms|Waking|MemoryBoard|Headline|BoardFights).*)";
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.temples.compiler.classic..", "dev.temples.compiler.pipeline")
                .and()
                .haveNameNotMatching(family)
                .should()
                .accessTargetWhere(describe(
                        "it is the family game's",
                        access -> access.getTargetOwner().getName().matches(family)
                                && !access.getOrigin().getFullName().startsWith("dev.temples.play.Run.enter(")))
                .check(PRODUCT);
    }

    /** The tools are built after this module, so their sources are read. */
    @Test
    void theToolsUseTheApiAlone() throws IOException {
        for (String tool : List.of("temple-cli", "temple-maven-plugin", "temple-gradle-plugin")) {
            try (Stream<Path> files = Files.walk(Path.of("..", tool, "src/main/java"))) {
                assertThat(files.filter(Files::isRegularFile))
                        .isNotEmpty()
                        .allSatisfy(file -> assertThat(file)
                                .content(StandardCharsets.UTF_8)
                                .doesNotContainPattern(
                                        "dev\\.temples\\.(compiler\\.[a-z]|internal)|\\.(outcomes|findings)\\(\\)"));
            }
        }
    }

    @Test
    void inTheAuditAndItsRepairsOnlyNamingGridRulesAndEditWritersKnowTheGeometry() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.temples.audit",
                        "dev.temples.explain",
                        "dev.temples.compiler.check",
                        "dev.temples.compiler.repair")
                .and()
                .haveNameNotMatching(
                        ".*\\.(Labels|GridRules|Map(Bench|Tiles)|GridBench|Layout\\w+|RoomJson|Tweak\\$Dig)(\\$.*)?")
                .should()
                .dependOnClassesThat(belongToAnyOf(
                        TileMap.class,
                        Area.class,
                        Step.class,
                        TileSteps.class,
                        Direction.class,
                        Side.class,
                        MapEdit.class))
                .orShould()
                .callMethod(Temple.class, "map")
                .orShould()
                .callMethod(Temple.class, "areaAt", Position.class)
                .check(PRODUCT);
    }

    @Test
    void nothingPrints() {
        noClasses()
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(PRODUCT);
    }

    @Test
    void theCompilersRootHoldsOnlyItsApi() {
        classes()
                .that()
                .resideInAPackage("dev.temples.compiler")
                .and()
                .areTopLevelClasses()
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .bePublic()
                .check(PRODUCT);
    }
}
