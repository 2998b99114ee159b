package dev.temples.gradle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.SettingKey;
import java.io.IOException;
import java.nio.file.Path;
import org.gradle.testkit.runner.BuildResult;
import org.gradle.testkit.runner.TaskOutcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemplesPluginTest {
    private static final String CRYPT = "src/main/temples/crypt.json";
    private static final String MAIN = "src/main/java/game/Main.java";

    @TempDir
    Path root;

    @Test
    void everySettingIsInTheBlock() {
        assertThat(SettingKey.values())
                .allSatisfy(setting -> assertThat(TemplesExtension.class.getMethods())
                        .anyMatch(getter -> getter.getName().equalsIgnoreCase("get" + setting.key())));
    }

    @Test
    void aGroovyBuildProvesOnlyWhenATempleChanges() throws IOException {
        Game game = groovyGame("first");

        assertThat(game.passes("check").getOutput()).contains("crypt: finishable", ":checkTemples");
        assertThat(game.folder().resolve("build/classes/java/main/game/Main.class"))
                .exists();

        game.edit(MAIN, "temple =", "crypt =");
        BuildResult again = game.passes("check");
        assertThat(again.task(":generateTemples").getOutcome()).isEqualTo(TaskOutcome.UP_TO_DATE);
        assertThat(again.getOutput()).contains("Reusing configuration cache");
        assertThat(groovyGame("second").proof("generateTemples")).isEqualTo(TaskOutcome.FROM_CACHE);

        game.edit(CRYPT, "[\"key\", \"map\"]", "[\"map\"]");
        assertThat(game.fails("check")).containsPattern("error: src/main/temples/crypt.json:\\[\\d+,\\d+] softlock");
        assertThat(game.read("build/reports/temples/temples.sarif")).contains("\"softlock\"", "\"" + CRYPT + "\"");
        for (int i = 0; i < 2; i++) {
            assertThat(game.passes("check", "-Ptemples.failOnError=false").getOutput())
                    .contains("DO NOT SHIP IT");
        }

        String broken = game.read(CRYPT);
        assertThat(game.passes("fixTemples", "--file", CRYPT, "--preview").getOutput())
                .contains("@@ -", "add --repair=N");
        assertThat(game.read(CRYPT)).isEqualTo(broken);
        game.passes("fixTemples", "--file", CRYPT, "--repair=1", "checkTemples");
        assertThat(game.read("build/reports/temples/temples.sarif")).doesNotContain("\"softlock\"");
    }

    private Game groovyGame(String name) throws IOException {
        return Game.in(root.resolve(name))
                .write("build.gradle", Game.fromTheManual("groovy", "java-library"))
                .copy("game/src/main/temples", "src/main/temples")
                .write(
                        MAIN,
                        "package game; class Main { dev.temples.model.Temple temple = game.world.CryptTemple.TEMPLE; }");
    }

    @Test
    void theMapsInAssetsAreInputsOfCore() throws IOException {
        Game game = coreGame("first");
        assertThat(game.passes("classes").getOutput()).contains("keep: finishable");
        assertThat(coreGame("second").proof("generateTemples")).isEqualTo(TaskOutcome.FROM_CACHE);

        game.write("assets/levels/title.png", "");
        assertThat(game.proof("classes")).isEqualTo(TaskOutcome.UP_TO_DATE);

        // The map comes to read another file, and then only that file changes.
        game.write("assets/tiles/box.tx", game.read("assets/tiles/chest.tx"))
                .edit("assets/levels/keep.tmx", "chest.tx", "box.tx");
        assertThat(game.proof("classes")).isEqualTo(TaskOutcome.SUCCESS);
        game.edit("assets/tiles/box.tx", "\"key\"", "\"Lantern\"");
        assertThat(game.fails("classes")).contains("unwinnable (R2)");
        game.edit("assets/tiles/box.tx", "\"Lantern\"", "\"key\"");
        assertThat(game.proof("classes")).isEqualTo(TaskOutcome.FROM_CACHE);
        assertThat(game.read("core/build/reports/temples/report.json")).doesNotContain("unwinnable");

        // Nothing names a project beside the maps, yet its defaults could matter.
        game.write("assets/game.tiled-project", """
                {"propertyTypes": [{"name": "Chest", "type": "class", "useAs": ["object"],
                  "members": [{"name": "holds", "type": "string", "value": "Bow"}]}]}
                """);
        assertThat(game.proof("classes")).isEqualTo(TaskOutcome.SUCCESS);

        String keep = "core/src/main/temples/keep.json";
        game.write("assets/talk.legend.json", "{\"legend\": []}")
                .edit(keep, "\"legend\": [", "\"legend\": [{\"include\": \"../../../../assets/talk.legend.json\"},");
        assertThat(game.proof("classes")).isEqualTo(TaskOutcome.SUCCESS);
        game.edit("assets/talk.legend.json", "[]", "[{\"class\": \"Chest\", \"is\": \"ignore\"}]");
        assertThat(game.fails("classes")).contains("unwinnable (R2)");
        game.write("assets/talk.legend.json", "{\"legend\": []}");

        // The chest comes from a template, which libGDX may misread.
        game.write(
                "core/build.gradle",
                game.read("core/build.gradle") + "dependencies { api 'com.badlogicgames.gdx:gdx:1.13.5' }");
        assertThat(game.fails("checkTemples")).contains("error: assets/levels/keep.tmx:[", "libGDX 1.13");
        game.edit(keep, "\"legend\": [", "\"engine\": \"tiled\", \"legend\": [").passes("checkTemples");

        game.write("assets/levels/new/cave.tmx", "<map");
        assertThat(game.fails("classes")).contains("error: assets/levels/new/cave.tmx:[1,");
    }

    private Game coreGame(String name) throws IOException {
        return Game.in(root.resolve(name), "core", "desktop")
                .write("core/build.gradle", Game.fromTheManual("groovy", "java-library"))
                .write(
                        "desktop/build.gradle",
                        "plugins { id 'java' }\ndependencies { implementation project(':core') }")
                .write(
                        "desktop/" + MAIN,
                        "package game; class Main { dev.temples.model.Temple temple = game.world.KeepTemple.TEMPLE; }")
                .copy("maps/src/main/resources", "assets")
                .copy("maps/src/main/temples", "core/src/main/temples")
                .edit(
                        "core/src/main/temples/keep.json",
                        "../resources/levels/keep.tmx",
                        "../../../../assets/levels/**/*.tmx");
    }

    @Test
    void aKotlinGameWithAKotlinScriptStartsFromNothing() throws IOException {
        Game game = Game.in(root.resolve("game"))
                .write("build.gradle.kts", Game.fromTheManual("kotlin", "kotlin(\"jvm\")"))
                .write("src/main/kotlin/Main.kt", "val id: String = game.world.StarterTemple.TEMPLE.id()");

        assertThat(game.fails("classes")).contains("There is no temple", "gradle initTemples");
        game.passes("initTemples", "classes");
        assertThat(game.folder().resolve("build/classes/kotlin/main/MainKt.class"))
                .exists();

        game.edit("src/main/temples/starter.json", "\"maze\"", "\"tempo\": 1, \"music\": 1, \"maze\"");
        assertThat(game.fails("classes")).contains("temples.ownKeys.addAll(\"music\", \"tempo\")");
    }
}
