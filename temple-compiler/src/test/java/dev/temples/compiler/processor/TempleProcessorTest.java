package dev.temples.compiler.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.temples.compiler.Project;
import dev.temples.compiler.generate.JavaSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TempleProcessorTest {
    private static final JavaFileObject PACKAGE =
            JavaFileObjects.forSourceString("game.package-info", "\n@dev.temples.GenerateTemples package game;");
    private static final JavaFileObject USER = JavaFileObjects.forSourceString("other.User", """
            package other;
            import game.CryptRoom;
            import game.CryptTemple;
            class User {
                CryptRoom start() { return CryptTemple.ENTRANCE; }
                int temples() { return game.Temples.all().size(); }
            }""");

    private Project project;
    private final List<String> options = new ArrayList<>();

    @BeforeEach
    void start(@TempDir Path root) throws Exception {
        project = new Project(root).write("crypt.json", Project.layout("clean", "crypt"));
        options.add("-Atemples.sourceDirectory=" + project.temples());
    }

    @Test
    void generatesWhatThePluginDoesForCodeInTheSameCompilation() throws Exception {
        options.addAll(List.of("-Xlint:all,-path", "-Werror", "-Atemples.reportDirectory=" + project.root()));
        Compilation compilation = compile(PACKAGE, USER);

        assertThat(compilation).succeededWithoutWarnings();
        assertThat(compilation).hadNoteContaining("crypt: finishable");
        assertThat(project.root().resolve("crypt.layout.json")).exists();
        assertThat(compilation.generatedSourceFiles()).hasSize(3);
        for (JavaSource source : project.compile().sources()) {
            assertThat(compilation)
                    .generatedSourceFile(source.className())
                    .contentsAsUtf8String()
                    .isEqualTo(source.text());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "wasted-key, 100000000, <- the temple is lost here",
        "wasted-key, 100000000, makes it finishable",
        "one-key-short, 100000000, unwinnable (R2)",
        "clean, 1, undecided (R2)"
    })
    void aBadVerdictIsAnErrorOnTheAnnotation(String layout, String budget, String text) throws Exception {
        project.write("crypt.json", Project.layout(layout, "crypt"));
        options.add("-Atemples.searchBudget=" + budget);
        Compilation compilation = compile(PACKAGE, USER);

        assertThat(compilation).hadErrorContaining(text).inFile(PACKAGE).onLine(2);
        assertThat(compilation.errors())
                .allMatch(error -> error.getMessage(null).contains("crypt.json:["));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"maze": [                                               | crypt.json:[1,
            {"maze": [["a"]], "rooms": {"a": {"type": "entrnce"}}}   | entrance
            {"maze": [["a"]], "rooms": {"a": {"type": "empty"}}}     | entrance (audit)
            """)
    void aBadFileIsNotBuriedUnderMissingSymbols(String json, String text) throws Exception {
        project.write("crypt.json", json);
        Compilation compilation = compile(PACKAGE, USER);

        assertThat(compilation).hadErrorContaining(text).inFile(PACKAGE).onLine(2);
        assertThat(compilation.errors())
                .allMatch(error -> error.getMessage(null).contains("crypt.json:["));
    }

    @Test
    void aWarningIsAWarningUnlessItShouldFail() throws Exception {
        project.with("unguarded");
        assertThat(compile(PACKAGE)).succeeded();
        assertThat(compile(PACKAGE))
                .hadWarningContaining("unguarded-boss-key")
                .inFile(PACKAGE)
                .onLine(2);
        options.add("-Atemples.failOnWarning");
        assertThat(compile(PACKAGE)).hadErrorContaining("unguarded-boss-key");
        options.add("-Atemples.severities=unguarded-boss-key=off,map=off,compass=off");
        assertThat(compile(PACKAGE)).succeededWithoutWarnings();
    }

    @Test
    void withoutFailOnErrorAnErrorIsALoudWarning() throws Exception {
        project.write("crypt.json", Project.layout("wasted-key", "crypt"));
        options.addAll(List.of("-Atemples.failOnError=false", "-nowarn"));
        Compilation compilation = compile(PACKAGE, USER);
        assertThat(compilation).succeeded();
        assertThat(compilation).hadWarningContaining("softlock (R2)");
        assertThat(compilation).hadWarningContaining("DO NOT SHIP");
    }

    @Test
    void typesNameFilesAndSubfolders() throws Exception {
        project.with("wasted-key")
                .write("north/ice.json", Project.layout("clean", "ice"))
                .write("fire.json", Project.layout("clean", "fire"));
        Compilation compilation = compile(
                type("game", "A", "\"crypt.json\""), type("game", "B", "\"north\""), type("", "C", "\"fire.json\""));

        assertThat(compilation).succeeded();
        assertThat(compilation).generatedSourceFile("FireTemple");
        assertThat(compilation)
                .generatedSourceFile("game.Temples")
                .contentsAsUtf8String()
                .containsMatch("(?s)CryptTemple.*IceTemple");
    }

    @Test
    void twoAnnotationsCannotNameOneFile() {
        assertThat(compile(PACKAGE, type("other", "A", "\"crypt.json\"")))
                .hadErrorContaining("crypt.json is named by both @GenerateTemples on package game and"
                        + " @GenerateTemples on other.A");
    }

    @Test
    void twoAnnotationsCannotGiveOneClassName() throws Exception {
        project.write("second.json", Project.layout("clean", "crypt-temple"));
        JavaFileObject second = type("game", "B", "\"second.json\"");
        Compilation compilation = compile(type("game", "A", "\"crypt.json\""), second);
        assertThat(compilation).hadErrorCount(1);
        assertThat(compilation)
                .hadErrorContaining("gives the class CryptTemple")
                .inFile(second);
    }

    @Test
    void aHandWrittenClassIsNotReplaced() {
        assertThat(compile(type("game", "Temples", ""))).hadErrorContaining("Cannot generate game.Temples");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '\'',
            value = {"\"cript.json\"", "\"\"", "\"../temples/crypt.json\""})
    void aNameThatMatchesNothingIsAnError(String value) {
        assertThat(compile(type("game", "A", value))).hadErrorContaining(value + " names no temple");
    }

    @Test
    void aValueThatDoesNotCompileIsNoCrash() {
        assertThat(compile(type("game", "A", "MISSING"))).hadErrorContaining("MISSING");
    }

    @Test
    void withoutTheOptionTheErrorSaysWhatToAdd() {
        options.clear();
        assertThat(compile(PACKAGE))
                .hadErrorContaining("-Atemples.sourceDirectory=")
                .inFile(PACKAGE)
                .onLine(2);
    }

    @ParameterizedTest
    @CsvSource({"temple, false", "resources/temples, false", "temple, true"})
    void aMissingOrWrongOptionStandsAloneWithTheTemplesInAnotherFolder(String folder, boolean given, @TempDir Path game)
            throws Exception {
        Path temples = Files.createDirectories(game.resolve("src/main").resolve(folder));
        Files.writeString(temples.resolve("crypt.json"), Project.layout("clean", "crypt"));

        List<String> log =
                javac(game, PACKAGE, given ? List.of("-Atemples.sourceDirectory=" + game + "/gone") : List.of());

        assertEquals(1, log.size(), log::toString);
        assertTrue(log.get(0).startsWith("ERROR") && log.get(0).contains(temples.toString()), log::toString);
    }

    @Test
    void aFaultThatLeavesNoClassesHeadsTheLog(@TempDir Path game) throws Exception {
        assertTrue(javac(game, PACKAGE, List.of()).get(0).contains("Add the compiler option"));
        JavaFileObject misspelt = type("game", "Game", "\"cript.json\"");
        assertTrue(javac(game, misspelt, options).get(0).contains("names no temple"));
    }

    /** Compiles to disk, where the processor looks for a likely folder, and gives the log in order. */
    private static List<String> javac(Path game, JavaFileObject annotated, List<String> given) throws Exception {
        List<String> all = new ArrayList<>(given);
        all.addAll(List.of("-d", Files.createDirectories(game.resolve("out")).toString()));
        List<String> log = new ArrayList<>();
        JavaCompiler.CompilationTask task = ToolProvider.getSystemJavaCompiler()
                .getTask(
                        null,
                        null,
                        told -> log.add(told.getKind() + " " + told.getMessage(null)),
                        all,
                        null,
                        List.of(annotated, USER));
        task.setProcessors(List.of(new TempleProcessor()));
        assertFalse(task.call());
        return log;
    }

    @Test
    void findingNoTempleIsAnError(@TempDir Path empty) {
        options.set(0, "-Atemples.sourceDirectory=" + empty);
        assertThat(compile(PACKAGE)).hadErrorContaining("There is no temple");
        options.set(0, "-Atemples.sourceDirectory=" + empty.resolve("gone"));
        assertThat(compile(PACKAGE)).hadErrorContaining("does not exist");
    }

    @ParameterizedTest
    @CsvSource({"searchBudget=lots", "failOnError=no", "severities=softlock=off"})
    void aBadOptionIsNamed(String option) {
        options.add("-Atemples." + option);
        Compilation compilation = compile(PACKAGE, USER);
        assertThat(compilation).hadErrorCount(1);
        assertThat(compilation).hadErrorContaining("temples." + option.substring(0, option.indexOf('=')));
    }

    @Test
    void theOptionThatItOffersDeclaresTheGamesOwnKeys() throws Exception {
        project.write(
                "crypt.json", Project.layout("clean", "crypt").replaceFirst("\\{", "{\"music\": 1, \"tint\": 2,"));
        Compilation refused = compile(PACKAGE, USER);
        assertThat(refused).hadErrorContaining("unchecked-key");
        assertThat(refused).hadNoteContaining("-Atemples.ownKeys=music,tint");
        options.add("-Atemples.ownKeys=music,tint");
        assertThat(compile(PACKAGE, USER)).succeededWithoutWarnings();
    }

    private static JavaFileObject type(String packageName, String name, String value) {
        return JavaFileObjects.forSourceLines(
                packageName.isEmpty() ? name : packageName + "." + name,
                packageName.isEmpty() ? "" : "package " + packageName + ";",
                "@dev.temples.GenerateTemples(" + value + ") class " + name + " {}");
    }

    private Compilation compile(JavaFileObject... files) {
        return Compiler.javac()
                .withProcessors(new TempleProcessor())
                .withOptions(options)
                .compile(files);
    }
}
