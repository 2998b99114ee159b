package dev.temples.compiler.read.map.editor;

import static dev.temples.compiler.read.map.editor.Disk.layer;
import static dev.temples.compiler.read.map.editor.Disk.number;
import static dev.temples.compiler.read.map.editor.Disk.picture;
import static dev.temples.compiler.read.map.editor.Disk.tmx;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.DrawnShape.Tool;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.FieldValues;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.editor.value.Scenery;
import dev.temples.compiler.read.map.editor.value.TileChunk;
import dev.temples.compiler.read.map.editor.value.TileKind;
import dev.temples.compiler.read.map.editor.value.TileLayer;
import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tiled itself exported cellar.tmj and cave.tsj from their XML twins. */
class TiledMapTest {
    private final Disk disk = new Disk();

    @ParameterizedTest
    @ValueSource(strings = {"cellar.tmx", "cellar.tmj"})
    void tilesHaveTheirClassFieldsFlipsAndShapes(String file) {
        EditorLevel level = disk.level(file);
        assertThat(level.name()).isEqualTo("cellar");
        assertThat(level.placement()).isEmpty();
        assertThat(level.extent()).containsExactly(new Box(0, 0, 64, 32));
        TileLayer hidden = level.tileLayers().get(0);
        assertThat(picture(hidden, 0)).isEqualTo("rock . ledge ledge / rock rock . ledge");
        assertThat(hidden.palette().get(0))
                .isEqualTo(new TileKind(
                        "rock",
                        0,
                        "cave",
                        Map.of(),
                        Flip.NONE,
                        List.of(Figure.of(new Box(0, 0, 1, 0.5))),
                        Optional.empty(),
                        Optional.empty()));
        assertThat(hidden.palette().get(1).fields()).isEqualTo(Map.of("toward", "south"));
        // South stays south, turns west with a quarter turn clockwise, and turns north when mirrored.
        assertThat(hidden.palette().subList(1, 4))
                .extracting(
                        kind -> kind.flip().turned(Direction.SOUTH).colStep(),
                        kind -> kind.flip().turned(Direction.SOUTH).rowStep())
                .containsExactly(tuple(0, 1), tuple(-1, 0), tuple(0, -1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cellar.tmx", "cellar.tmj"})
    void objectsLieWhereTheEditorDrawsThem(String file) {
        List<MapObject> objects = disk.level(file).objects();
        assertThat(objects)
                .extracting(
                        MapObject::id,
                        MapObject::box,
                        it -> it.shape().tool(),
                        it -> it.shape().rotation())
                .containsExactly(
                        tuple("1", new Box(32, 16, 32, 16), Tool.RECTANGLE, 0.0),
                        tuple("2", new Box(32, 16, 16, 16), Tool.RECTANGLE, 0.0),
                        tuple("3", new Box(24, 24, 32, 16), Tool.RECTANGLE, 90.0),
                        tuple("4", new Box(36, 20, 0, 0), Tool.POINT, 0.0),
                        tuple("5", new Box(32, 16, 8, 8), Tool.ELLIPSE, 0.0),
                        tuple("6", new Box(32, 28, 24, 12), Tool.POLYGON, 0.0));
        assertThat(objects.get(0).layer().groups()).containsExactly("Upper", "Inner");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cellar.tmx", "cellar.tmj"})
    void objectsInheritAndAnEmptyTextUnsets(String file) {
        EditorMap map = disk.read(file);
        List<MapObject> objects = map.levels().get(0).objects();
        assertThat(objects.subList(0, 3))
                .extracting(MapObject::className, MapObject::name)
                .containsExactly(tuple("Chest", "chest"), tuple("Lever", ""), tuple("Door", "gate"));
        assertThat(objects.get(0).fields()).isEqualTo(Map.of("gives", "key", "heavy", true));
        assertThat(objects.get(1).fields())
                .isEqualTo(Map.of(
                        "delay",
                        number("0.50"),
                        "note",
                        "Tür & Tor",
                        "opens",
                        new FieldValues.Reference(objects.get(2).key(), "3"),
                        "verse",
                        "one\ntwo"));
        assertThat(map.knownFields()).contains("shuts", "trap", "unused");
    }

    @Test
    void anObjectPointsAtWhereItsTagStarts() {
        disk.put("a.tmx", tmx("<objectgroup>\n  <object\n id='1'/><object id='2'/></objectgroup>"));
        assertThat(disk.level("a.tmx").objects())
                .extracting(object -> object.location().toString())
                .containsExactly("a.tmx:[4,3]", "a.tmx:[5,10]");
    }

    @Test
    void anInstanceOverridesItsTemplateWithTheMapsOwnTileIds() {
        disk.edit("cellar.tmx", "template=\"chest.tx\"", "template='chest.tx' name='n' gid='3' width='8' height='4'");
        MapObject object = disk.level("cellar.tmx").objects().get(0);
        assertThat(object.name()).isEqualTo("n");
        assertThat(object.className()).isEqualTo("ledge");
        assertThat(object.box()).isEqualTo(new Box(32, 28, 8, 4));
    }

    @Test
    void linksLeadFromTheFileThatHoldsThem() {
        disk.put(
                "maps/a.tmx",
                tmx("<objectgroup><object template='..\\chest.tx'/></objectgroup>")
                        .replace("cave", "../cave"));
        assertThat(disk.level("maps/a.tmx").objects().get(0).className()).isEqualTo("Chest");
    }

    @Test
    void classIsReadUnderBothNamesAndOldObjectsGetIdsAndSizes() {
        disk.put("a.tmx", tmx("<objectgroup><object class='A'/><object type='B' gid='1' y='16'/></objectgroup>"));
        List<MapObject> objects = disk.level("a.tmx").objects();
        assertThat(objects)
                .extracting(MapObject::id, MapObject::className)
                .containsExactly(tuple("1", "A"), tuple("2", "B"));
        assertThat(objects).extracting(MapObject::key).doesNotHaveDuplicates();
        assertThat(objects.get(1).box()).isEqualTo(new Box(0, 0, 16, 16));
    }

    @Test
    void jsonFromBeforeTiled12ShowsEachTilesOwnImage() {
        disk.json("a.json", """
                {'orientation': 'orthogonal', 'width': 2, 'height': 1, 'tilewidth': 8, 'tileheight': 8,
                 'tilesets': [{'firstgid': 1, 'name': 't', 'tilewidth': 8, 'tileheight': 16,
                   'tiles': {'0': {'image': 'pot.png', 'imagewidth': 8, 'imageheight': 8}, '3': {'image': 'tree.png'}},
                   'tileproperties': {'3': {'solid': true}}}],
                 'layers': [{'type': 'tilelayer', 'width': 2, 'height': 1, 'data': [1, 4]},
                   {'type': 'imagelayer', 'image': ''}]}""");
        List<Scenery.Sprite> sprites = new ArrayList<>();
        disk.level("a.json").scenery().forEach(part -> part.draw((sprite, x, y) -> sprites.add(sprite)));
        assertThat(sprites)
                .extracting(it -> it.image().toString(), Scenery.Sprite::source, Scenery.Sprite::target)
                .containsExactly(
                        tuple("pot.png", new Box(0, 0, 8, 8), new Box(0, 0, 8, 8)),
                        tuple("tree.png", new Box(0, 0, 8, 16), new Box(0, -8, 8, 16)));
    }

    @Test
    void jsonFromBeforeTiled12KeepsItsTilesAndProperties() {
        disk.json("a.json", """
                {'orientation': 'orthogonal', 'width': 2, 'height': 1, 'tilewidth': 8, 'tileheight': 8,
                 'tilesets': [{'firstgid': 1, 'name': 't', 'tilewidth': 8, 'tileheight': 8, 'tiles': {'1': {'type': 'pit'}},
                   'tileproperties': {'1': {'data': 2}}, 'tilepropertytypes': {'1': {'data': 'int'}}}],
                 'layers': [{'type': 'tilelayer', 'width': 2, 'height': 1, 'data': [1, 2]},
                   {'type': 'objectgroup', 'objects': [{'id': 1, 'ellipse': false, 'properties': {'to': 'hall'}}]}]}""");
        EditorLevel level = disk.level("a.json");
        assertThat(picture(level.tileLayers().get(0), 0)).isEqualTo("0 pit");
        assertThat(level.tileLayers().get(0).palette().get(1).fields()).isEqualTo(Map.of("data", number("2")));
        assertThat(level.objects().get(0).fields()).isEqualTo(Map.of("to", "hall"));
        assertThat(level.objects().get(0).shape().tool()).isEqualTo(Tool.RECTANGLE);
    }

    @Test
    void anInfiniteMapReachesAsFarAsItsChunks() {
        disk.put("a.tmx", tmx(layer("""
                <data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>1,0</chunk>
                <chunk x='4' y='0' width='2' height='1'>0,2</chunk></data>""") + layer("<data encoding='csv'/>")).replace("<map ", "<map infinite='1' "));
        disk.json("a.tmj", """
                {'orientation': 'orthogonal', 'infinite': true, 'tilewidth': 16, 'tileheight': 16,
                 'tilesets': [{'firstgid': 1, 'source': 'cave.tsx'}],
                 'layers': [{'type': 'tilelayer', 'startx': -2, 'starty': -1, 'encoding': 'base64', 'chunks': [
                   {'x': -2, 'y': -1, 'width': 2, 'height': 1, 'data': 'AQAAAAAAAAA='},
                   {'x': 4, 'y': 0, 'width': 2, 'height': 1, 'data': [0, 2]}]}, {'type': 'tilelayer', 'chunks': []}]}""");
        for (EditorLevel level : disk.read("a.tmx", "a.tmj").levels()) {
            assertThat(level.extent()).containsExactly(new Box(-32, -16, 32, 16), new Box(64, 0, 32, 16));
            TileLayer layer = level.tileLayers().get(0);
            assertThat(layer.chunks())
                    .extracting(TileChunk::x, TileChunk::y)
                    .containsExactly(tuple(-2, -1), tuple(4, 0));
            assertThat(picture(layer, 0) + " " + picture(layer, 1)).isEqualTo("rock . . ledge");
            assertThat(level.tileLayers().get(1).chunks()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tilewidth='32' tileheight='48'>                       | is 32 by 48 pixels on a grid of 16 by 16
            tilewidth='32' tileheight='48' tilerendersize='grid'> |
            tilewidth='16' tileheight='16'><tileoffset y='4'/>    | is moved by the drawing offset of its tileset
            tilewidth='16' tileheight='16' tilecount='1'>         | is not in its tileset
            tilewidth='64' tileheight='64'><tile id='1'><image width='16' height='16'/></tile> |
            tilewidth='64' tileheight='64'><tile id='1' width='16' height='8'><image width='64' height='64'/></tile> | is 16 by 8 pixels on a grid of 16 by 16
            """)
    void aTileThatDoesNotFillOnePlaceSaysWhy(String tileset, String misfit) {
        disk.put("cave.tsx", "<tileset name='t' " + tileset + "</tileset>");
        disk.put("a.tmx", tmx(layer("<data encoding='csv'>2,0</data>")));
        assertThat(disk.level("a.tmx").tileLayers().get(0).palette().get(0).misfit())
                .isEqualTo(Optional.ofNullable(misfit));
    }

    @Test
    void aGroupsParallaxReachesItsLayers() {
        disk.edit("cellar.tmx", "name=\"Upper\"", "parallaxy='0.5'");
        EditorLevel level = disk.level("cellar.tmx");
        assertThat(level.objects().get(0).layer().misfit()).contains("has parallax");
        assertThat(level.tileLayers().get(0).layer().misfit()).isEmpty();
    }

    @Test
    void aWorldPlacesItsListedAndItsMatchingMaps() {
        disk.put("m-1-0.tmx", tmx(""))
                .put("m-0-2.tmx", tmx(""))
                .put("m-0-2.tmx.bak", "")
                .put("old/m-3-3.tmx", "");
        disk.json("a.world", """
                {'type': 'world', 'maps': [{'fileName': 'cellar.tmj', 'x': -64, 'y': 16}, {'fileName': 'm-1-0.tmx', 'x': 48}],
                 'patterns': [{'regexp': 'm-(.)-(.)', 'multiplierX': 32, 'multiplierY': 16, 'offsetX': 16}]}""");
        assertThat(disk.read("a.world").levels())
                .extracting(EditorLevel::name, level -> level.placement().orElseThrow())
                .containsExactly(
                        tuple("cellar", new EditorLevel.Placement(0, 0, -64, 16)),
                        tuple("m-1-0", new EditorLevel.Placement(0, 0, 48, 0)),
                        tuple("m-0-2", new EditorLevel.Placement(0, 0, 16, 32)));
    }

    @Test
    void aReferenceStaysInItsOwnMap() {
        List<EditorLevel> levels = disk.read("cellar.tmx", "cellar.tmj").levels();
        List<MapObject> second = levels.get(1).objects();
        assertThat(second.get(1).fields())
                .containsEntry("opens", new FieldValues.Reference(second.get(2).key(), "3"));
        assertThat(second.get(2).key())
                .isNotEqualTo(levels.get(0).objects().get(2).key());
    }

    @Test
    void twoObjectsMayShareAnIdUnlessItIsReferredTo() {
        disk.edit("cellar.tmx", "object id=\"5\"", "object id='4'");
        assertThat(disk.level("cellar.tmx").objects())
                .extracting(MapObject::key)
                .doesNotHaveDuplicates();
        disk.edit("cellar.tmx", "object id=\"6\"", "object id='3'");
        assertThat(disk.fault("cellar.tmx"))
                .startsWith("cellar.tmx:38 two objects have the id 3, so the reference at cellar.tmx:[25,");
    }
}
