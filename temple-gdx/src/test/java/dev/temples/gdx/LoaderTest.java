package dev.temples.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Version;
import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import dev.temples.audit.Severity;
import dev.temples.compiler.LoadedTemple;
import dev.temples.compiler.SettingKey;
import dev.temples.compiler.Settings;
import dev.temples.compiler.SetupException;
import dev.temples.compiler.Tool;
import dev.temples.compiler.diagnostic.Diagnostic;
import io.airlift.compress.zstd.ZstdCompressor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each error of {@code "engine": "libgdx"}, beside what the real loader does. The build runs it on 1.13 and on 1.14. */
class LoaderTest {
    private static final String SHAPE = "<object id=\"3\" x=\"32\" y=\"16\" width=\"32\" height=\"16\"";

    private Maps maps;

    @BeforeEach
    void writeTheTemple(@TempDir Path folder) throws IOException {
        maps = Maps.in(folder);
    }

    @Test
    void aPlainMapPassesAndLoadsAsItIsProved() {
        assertThat(errors(Settings.DEFAULT)).isEmpty();
        assertThat(chestAsLoaded()).isEqualTo(chestAsProved());
        assertThat(chest().getProperties().get("type")).isEqualTo("Chest");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            things.tsx | columns="2"  | columns="2" objectalignment="topleft" | Object Alignment
            things.tsx | <image       | <tileoffset x="16" y="0"/><image      | Drawing Offset
            keep.tmx   | name="Loot"  | name="Loot" offsetx="16"              | offset of its layer
            keep.tmx   | name="Upper" | name="Upper" offsety="-16"            | offset of its layer
            """)
    void anObjectIsLoadedElsewhere(String file, String before, String after, String error) throws IOException {
        maps.edit(file, before, after);

        assertThat(chestAsLoaded()).isNotEqualTo(chestAsProved());
        assertRefusedUnlessIgnored(error);
    }

    @Test
    void aTemplatesTileIsLost() throws IOException {
        maps.write("chest.tx", """
                        <template><tileset firstgid="2" source="things.tsx"/>
                        <object type="Chest" gid="2" width="16" height="16"/></template>
                        """)
                .edit("keep.tmx", Maps.CHEST, "<object id=\"3\" template=\"chest.tx\" x=\"32\" y=\"32\"/>");

        if (Version.isLower(1, 14, 0)) {
            assertThat(chest()).isInstanceOf(RectangleMapObject.class);
        } else {
            assertThat(((TiledMapTileMapObject) chest()).getTile().getId()).isNotEqualTo(5);
        }
        assertRefusedUnlessIgnored("template");
    }

    @Test
    void anObjectsClassGivesNoType() throws IOException {
        maps.edit("keep.tmx", "type=\"Chest\"", "class=\"Chest\"");

        assertThat(chest().getProperties().get("type")).isNull();
        assertRefusedUnlessIgnored("gives no type");
    }

    @Test
    void theClassOfAnObjectsTileCountsOnlyIfItIsInherited() throws IOException {
        maps.edit("things.tsx", "type=", "class=");
        assertThat(errors(Settings.DEFAULT)).isEmpty();

        maps.edit("keep.tmx", "type=\"Chest\"", "");
        assertRefusedUnlessIgnored("gives no type");
    }

    @Test
    void aTilesClassGivesNoType() throws IOException {
        maps.edit("ground.tsx", "type=", "class=");

        TiledMapTileLayer ground = (TiledMapTileLayer) maps.load().getLayers().get(0);
        assertThat(ground.getCell(0, 0).getTile().getProperties().get("type")).isNull();
        assertRefused("gives no type");
    }

    @ParameterizedTest
    @CsvSource({"' rotation=\"90\"/>', is rotated", "><capsule/></object>, is a capsule"})
    void aShapeIsLoadedAsAnUprightRectangle(String ending, String error) throws IOException {
        maps.edit("keep.tmx", Maps.CHEST, SHAPE + ending);

        assertThat(((RectangleMapObject) chest()).getRectangle()).isEqualTo(new Rectangle(32, 16, 32, 16));
        assertRefusedUnlessIgnored(error);
    }

    @ParameterizedTest
    @CsvSource({"'\"chest\"'", "'{\"class\": \"Chest\"}'"})
    void anIgnoredObjectCountsIfAWarpLeadsToIt(String target) throws IOException {
        maps.edit("keep.tmx", "name=\"Loot\"", "name=\"Loot\" offsetx=\"16\"")
                .edit("keep.tmx", "id=\"3\"", "id=\"3\" name=\"chest\"")
                .edit("keep.json", "\"loot\", \"items\": \"Rope\"}]", """
                        "ignore"}], "things": [{"name": "hole", "is": "warp", "to": %s, "at": {"x": 1, "y": 0}}]
                        """.formatted(target));

        assertRefused("offset of its layer");
    }

    @Test
    void anInfiniteMapDoesNotLoad() throws IOException {
        maps.edit("keep.tmx", "infinite=\"0\"", "infinite=\"1\"")
                .edit("keep.tmx", "\"csv\">", "\"csv\"><chunk x=\"0\" y=\"0\" width=\"5\" height=\"3\">")
                .edit("keep.tmx", "</data>", "</chunk></data>");

        assertUnloadable("is infinite");
    }

    @Test
    void zstdDoesNotLoad() throws IOException {
        byte[] tiles = new byte[15 * Integer.BYTES];
        for (int i = 0; i < tiles.length; i += Integer.BYTES) {
            tiles[i] = 1;
        }
        byte[] packed = new byte[200];
        int length = new ZstdCompressor().compress(tiles, 0, tiles.length, packed, 0, packed.length);
        String text = Base64.getEncoder().encodeToString(Arrays.copyOf(packed, length));
        maps.edit("keep.tmx", Maps.TILES, "<data encoding=\"base64\" compression=\"zstd\">" + text + "</data>");

        assertUnloadable("zstd");
    }

    @Test
    void tilesAsElementsDoNotLoad() throws IOException {
        maps.edit("keep.tmx", Maps.TILES, "<data>" + "<tile gid=\"1\"/>".repeat(15) + "</data>");

        assertUnloadable("an XML element for each tile");
    }

    @Test
    void aTilesetInJsonDoesNotLoad() throws IOException {
        maps.write("ground.tsj", "{\"name\": \"ground\", \"tilewidth\": 16, \"tileheight\": 16, \"tilecount\": 4}")
                .edit("keep.tmx", "ground.tsx", "ground.tsj");

        assertUnloadable("mixes XML and JSON");
    }

    @Test
    void theLegendWinsOverTheBuild() throws IOException, SetupException {
        Settings libgdx = Settings.parse(Map.of(SettingKey.ENGINE, "libgdx"), Tool.MAVEN);
        maps.edit("keep.tmx", "type=\"Chest\"", "class=\"Chest\"").edit("keep.json", "libgdx", "tiled");
        assertThat(errors(libgdx)).isEmpty();

        maps.edit("keep.json", "\"engine\": \"tiled\",", "");
        assertThat(errors(libgdx)).hasSize(1);
        assertThat(errors(Settings.DEFAULT)).isEmpty();
        assertThatThrownBy(() -> Settings.parse(Map.of(SettingKey.ENGINE, "gdx"), Tool.MAVEN))
                .hasMessageContaining("must be libgdx or tiled");
    }

    @Test
    void aGameMayKeepTheKeyAsItsOwn() throws IOException {
        maps.edit("keep.json", "\"libgdx\"", "\"steam\", \"ownKeys\": [\"engine\"]");

        assertThat(errors(Settings.DEFAULT)).isEmpty();
        assertThat(maps.check(Settings.DEFAULT)
                        .temple()
                        .orElseThrow()
                        .properties()
                        .getString("engine"))
                .contains("steam");
    }

    private void assertUnloadable(String error) {
        assertThatThrownBy(maps::load).isInstanceOf(RuntimeException.class);
        assertRefused(error);
    }

    private void assertRefusedUnlessIgnored(String error) throws IOException {
        assertRefused(error);
        maps.edit("keep.json", "\"loot\", \"items\": \"Rope\"", "\"ignore\"");
        assertThat(errors(Settings.DEFAULT)).isEmpty();
    }

    private void assertRefused(String error) {
        assertThat(errors(Settings.DEFAULT)).singleElement().asString().contains("libGDX", error);
    }

    private List<String> errors(Settings settings) {
        LoadedTemple loaded = maps.check(settings);
        assertThat(loaded.temple()).as(loaded.problems().toString()).isPresent();
        return loaded.problems().stream()
                .filter(problem -> problem.severity() == Severity.ERROR)
                .map(Diagnostic::message)
                .toList();
    }

    private MapObject chest() {
        return ((MapGroupLayer) maps.load().getLayers().get("Upper"))
                .getLayers()
                .get(0)
                .getObjects()
                .get(0);
    }

    private Vector2 chestAsLoaded() {
        TiledMapTileMapObject chest = (TiledMapTileMapObject) chest();
        return new Vector2(chest.getX() / 16, 2 - chest.getY() / 16);
    }

    private Vector2 chestAsProved() {
        return maps.check(Settings.DEFAULT).temple().orElseThrow().things().stream()
                .filter(thing -> thing.editorId().equals("3"))
                .map(thing -> new Vector2(thing.tile().col(), thing.tile().row()))
                .findFirst()
                .orElseThrow();
    }
}
