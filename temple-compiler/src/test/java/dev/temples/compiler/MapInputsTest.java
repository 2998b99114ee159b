package dev.temples.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.solve.Verdict;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files that a temple refers to, as each way of loading it finds them. */
class MapInputsTest {
    private static final String TEMPLE = """
            {"map": "../levels/keep.json", "legend": [
              {"class": "Floor", "is": "floor"}, {"class": "Start", "is": "start"}, {"class": "Goal", "is": "goal"}]}""";
    private static final String MAP = """
            {"type": "map", "orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 16, "tileheight": 16,
             "tilesets": [{"firstgid": 1, "source": "stone.json"}],
             "layers": [
              {"type": "tilelayer", "name": "Ground", "width": 2, "height": 1, "data": [1, 1]},
              {"type": "objectgroup", "name": "Things", "objects": [
               {"id": 1, "type": "Start", "x": 0, "y": 0, "width": 16, "height": 16},
               {"id": 2, "template": "goal.json", "x": 16, "y": 0}]}]}""";
    private static final String TILESET = """
            {"name": "stone", "tilewidth": 16, "tileheight": 16, "tilecount": 1, "tiles": [{"id": 0, "type": "Floor"}]}""";
    /** No key of it says that an editor saved it. */
    private static final String TEMPLATE = """
            {"object": {"type": "Goal", "width": 16, "height": 16}}""";

    private static final Map<String, String> FILES = Map.of(
            "game/keep.json", TEMPLE,
            "game/keep.plan.jsonc", "{}",
            "levels/keep.json", MAP,
            "levels/stone.json", TILESET,
            "levels/goal.json", TEMPLATE);

    private Project project;

    @BeforeEach
    void fill(@TempDir Path root) throws IOException {
        project = new Project(root);
        for (Map.Entry<String, String> file : FILES.entrySet()) {
            project.write(file.getKey(), file.getValue());
        }
    }

    @Test
    void mapsAmongTheTemplesAreInputsAndNoTemples() throws Exception {
        assertThat(project.compile().outcomes()).singleElement().satisfies(outcome -> {
            assertThat(outcome.summary()).startsWith("keep: finishable").contains(" on 1 level", "; uses map");
            assertThat(outcome.inputs())
                    .containsExactlyInAnyOrderElementsOf(FILES.keySet().stream()
                            .map(project.temples()::resolve)
                            .toList());
        });
    }

    @Test
    void aMissingTilesetIsAnInputToo() throws Exception {
        Path tileset = project.temples().resolve("levels/stone.json");
        Files.delete(tileset);
        FileOutcome outcome = project.compile().outcomes().get(0);
        assertThat(outcome.inputs()).contains(tileset);
        assertThat(outcome.diagnostics().toString()).contains("levels/keep.json:[2,", "there is no such file");
    }

    @Test
    void aGameLoadsThemFromAFolderOrAJar() throws IOException {
        assertThat(TempleFiles.load(project.temples().resolve("game/keep.json")).problems())
                .isEmpty();

        Path jar = project.root().resolve("game.jar");
        try (FileSystem inside = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            for (Map.Entry<String, String> file : FILES.entrySet()) {
                Files.createDirectories(inside.getPath(file.getKey()).getParent());
                Files.writeString(inside.getPath(file.getKey()), file.getValue());
            }
            assertThat(TempleFiles.load(inside.getPath("/game/keep.json")).problems())
                    .isEmpty();
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            LoadedTemple loaded = TempleFiles.load("game/keep.json", loader::getResourceAsStream, Settings.DEFAULT);
            assertThat(loaded.problems()).isEmpty();
            assertThat(loaded.verdict()).isEqualTo(Verdict.FINISHABLE);
        }
    }

    @Test
    void aPlanAmongTheResourcesIsRead() {
        FileSource source = path -> FILES.containsKey(path)
                ? new ByteArrayInputStream((path.contains(".plan.") ? "[" : FILES.get(path)).getBytes(UTF_8))
                : null;
        assertThat(TempleFiles.load("game/keep.json", source, Settings.DEFAULT).problems())
                .singleElement()
                .asString()
                .startsWith("game/keep.plan.jsonc:[1,");
    }

    @Test
    void bytesReachNoFile() {
        LoadedTemple loaded = TempleFiles.load(project.temples().resolve("game/keep.json"), TEMPLE.getBytes(UTF_8));
        assertThat(loaded.temple()).isEmpty();
        assertThat(loaded.problems()).singleElement().asString().contains("loaded from bytes opens no file");
    }

    @Test
    void aLegendIsDraftedBesideItsMapAndNeverOverIt() throws Exception {
        Path levels = project.temples().resolve("levels");
        Path draft =
                TempleInit.legend(levels, levels.resolve("keep.json")).get(0).file();
        assertThat(draft).hasFileName("keep-legend.json").content().contains("\"map\": \"keep.json\"");
        assertThat(levels.resolve("keep.json")).hasContent(MAP);
    }
}
