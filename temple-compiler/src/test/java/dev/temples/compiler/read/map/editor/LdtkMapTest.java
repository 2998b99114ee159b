package dev.temples.compiler.read.map.editor;

import static dev.temples.compiler.read.map.editor.Disk.number;
import static dev.temples.compiler.read.map.editor.Disk.picture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.FieldValues;
import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LdtkMapTest {
    private static final String KEEP = "keep.ldtk";

    private final Disk disk = new Disk();

    @Test
    void levelsComeFromTheProjectAndFromFilesOfTheirOwn() {
        assertThat(disk.read(KEEP).levels())
                .extracting(
                        EditorLevel::name,
                        level -> level.placement().orElseThrow(),
                        EditorLevel::extent,
                        level -> level.location().toString())
                .containsExactly(
                        tuple(
                                "Hall",
                                new EditorLevel.Placement(0, 0, -48, 16),
                                List.of(new Box(0, 0, 48, 32)),
                                "keep.ldtk:[14,5]"),
                        tuple(
                                "Crypt",
                                new EditorLevel.Placement(0, -1, 0, 16),
                                List.of(new Box(0, 0, 16, 16)),
                                "keep/Crypt.ldtkl:[1,1]"));
    }

    @Test
    void anEntityHangsFromItsPivotAndRefersAcrossLevels() {
        EditorMap map = disk.read(KEEP);
        MapObject lever = map.levels().get(0).objects().get(0);
        MapObject door = map.levels().get(1).objects().get(0);
        assertThat(lever.box()).isEqualTo(new Box(16, 0, 16, 32));
        assertThat(lever.location().line()).isEqualTo(18);
        assertThat(lever.fields())
                .isEqualTo(Map.of(
                        "targets", List.of(new FieldValues.Reference(door.key(), "door")),
                        "kind", "Rüstig",
                        "uses", number("10"),
                        "stuck", false,
                        "spot.cx", number("1"),
                        "spot.cy", number("0"),
                        "spot", Map.of("cx", number("1"), "cy", number("0"))));
        assertThat(map.knownFields()).contains("needs", "path", "unused");
    }

    @Test
    void anIntGridIsReadWithoutItsPictures() {
        List<TileLayer> layers = disk.naming("Walls").level(KEEP).tileLayers();
        assertThat(layers).hasSize(1);
        assertThat(layers.get(0).chunks()).hasSize(1);
        assertThat(picture(layers.get(0), 0)).isEqualTo("wall . 1 / wall wall .");
    }

    @ParameterizedTest
    @CsvSource({"Tiles, gridTiles", "AutoLayer, autoLayerTiles"})
    void eachTagOfEachPictureOnANamedLayerIsAThing(String type, String key) {
        disk.edit(KEEP, "\"Tiles\"", '"' + type + '"').edit(KEEP, "gridTiles", key);
        TileLayer art = disk.naming("Art").level(KEEP).tileLayers().get(1);
        assertThat(List.of(picture(art, 0), picture(art, 1), picture(art, 2)))
                .containsExactly("2 . . / . . 2", "Water . . / . . .", "Cold . . / . . .");
        assertThat(art.palette().get(1))
                .isEqualTo(new TileKind(
                        "Water",
                        7,
                        "Stone",
                        Map.of(),
                        new Flip(false, true, false),
                        List.of(),
                        Optional.empty(),
                        Optional.empty()));
    }

    @Test
    void aFaultInPicturesCountsOnlyOnALayerThatIsRead() {
        disk.edit(KEEP, "[32, 16]", "[32.5, 16]");
        assertThat(disk.read(KEEP).unread()).extracting(EditorMap.Unread::name).containsExactly("Art");
        assertThat(disk.naming("Art").fault(KEEP)).startsWith("keep.ldtk:32 a tile here must have whole numbers");
    }

    @Test
    void sceneryDoesNotCountTowardsAFilesTiles() throws IOException {
        Path file = Path.of(KEEP);
        FileTally tally = new FileTally(false);
        JsonNodes.parse(file, disk.open(file), JsonFormat.LDTK, tally);
        assertThat(tally.of(MapLimit.TILES)).as("the cells of the IntGrid").isEqualTo(6);
    }

    @Test
    void picturesThatCouldMoveAWallSayWhy() {
        disk.edit(KEEP, "[32, 16]", "[-3, 16]").edit(KEEP, "\"tileGridSize\": 16", "\"tileGridSize\": 32");
        TileLayer art = disk.edit(KEEP, "FactorY\": 0", "FactorY\": 0.5")
                .naming("Art")
                .level(KEEP)
                .tileLayers()
                .get(1);
        assertThat(art.layer().misfit()).contains("has parallax");
        assertThat(art.palette().get(0).misfit()).contains("is 32 by 32 pixels on a grid of 16 by 16");
        assertThat(art.palette().get(3).misfit()).contains("lies off the grid");
    }

    @ParameterizedTest
    @CsvSource({"GridVania, true", "LinearHorizontal, false", "LinearVertical, false"})
    void eachWorldHasItsOwnLayout(String layout, boolean placed) {
        String level = "{'identifier': 'A', 'worldX': 0, 'worldY': 0, 'pxWid': 8, 'pxHei': 8, 'layerInstances': []}";
        disk.json(
                "a.ldtk",
                "{'jsonVersion': '1.5.3', 'defaultGridSize': 8, 'worldLayout': null, 'defs': {}, 'levels': [],"
                        + " 'worlds': [{'worldLayout': 'Free', 'levels': [" + level + "]},"
                        + " {'worldLayout': '" + layout + "', 'levels': [" + level + "]}]}");
        assertThat(disk.read("a.ldtk").levels())
                .extracting(each -> each.placement().map(EditorLevel.Placement::world))
                .containsExactly(Optional.of(0), placed ? Optional.of(1) : Optional.empty());
    }

    @Test
    void anOldProjectCountsValuesFromZeroAndSizesEntitiesByDefinition() {
        disk.json("a.ldtk", """
                {'jsonVersion': '0.6.0', 'defaultGridSize': 8, 'worldLayout': 'LinearVertical', 'defs': {
                  'layers': [{'uid': 1, 'intGridValues': [{'identifier': 'wall'}, {'identifier': 'pit'}]}],
                  'entities': [{'uid': 2, 'width': 4, 'height': 8, 'pivotX': 0.5, 'pivotY': 1}]},
                 'levels': [{'identifier': 'A', 'pxWid': 24, 'pxHei': 8, 'layerInstances': [
                  {'__identifier': 'W', '__type': 'IntGrid', '__cWid': 3, '__cHei': 1, '__gridSize': 8, 'layerDefUid': 1,
                   'intGrid': [{'coordId': 0, 'v': 0}, {'coordId': 2, 'v': 1}]},
                  {'__identifier': 'E', '__type': 'Entities', '__gridSize': 8, 'layerDefUid': 1,
                   'entityInstances': [{'__identifier': 'Hero', 'defUid': 2, 'px': [12, 8]}]}]}]}""");
        EditorLevel level = disk.level("a.ldtk");
        assertThat(picture(level.tileLayers().get(0), 0)).isEqualTo("wall . pit");
        assertThat(level.objects().get(0).box()).isEqualTo(new Box(10, 0, 4, 8));
    }
}
