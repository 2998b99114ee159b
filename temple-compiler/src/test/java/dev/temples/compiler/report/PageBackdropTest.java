package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.Compilation;
import dev.temples.compiler.Project;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A map's own tiles beneath its level, and a temple of many levels. */
class PageBackdropTest {
    private static final String LEGEND = """
            {"map": %s, "empty": "floor", "legend": [
              {"class": "Start", "is": "start"}, {"class": "Goal", "is": "goal"}, {"is": "ignore"}]}""";

    private static final String ENDS = """
            <object id="1" type="Start" x="0" y="0" width="2" height="2"/>
            <object id="2" type="Goal" x="2" y="0" width="2" height="2"/>""";

    @RegisterExtension
    final Browser browser = new Browser();

    private Project project;

    /** Two tiles of 2 by 2 pixels: red, green over blue, white; and magenta with one yellow corner. */
    @BeforeEach
    void drawTileset(@TempDir Path folder) throws IOException {
        project = new Project(folder).write("keep.json", LEGEND.formatted("\"keep.tmx\""));
        BufferedImage image = new BufferedImage(4, 2, BufferedImage.TYPE_INT_RGB);
        int[] pixels = {0xff0000, 0x00ff00, 0xffff00, 0xff00ff, 0x0000ff, 0xffffff, 0xff00ff, 0xff00ff};
        image.setRGB(0, 0, 4, 2, pixels, 0, 4);
        ImageIO.write(image, "png", project.temples().resolve("tiles.png").toFile());
    }

    private static String tmx(String image, String objects) {
        return """
                <map orientation="orthogonal" width="5" height="1" tilewidth="2" tileheight="2">
                <tileset firstgid="1" name="t" tilewidth="2" tileheight="2">
                <image source="%s" trans="ff00ff" width="4" height="2"/></tileset>
                <layer name="a" width="5" height="1"><data encoding="csv">1,2147483649,536870913,1,0</data></layer>
                <layer name="b" width="5" height="1"><data encoding="csv">0,0,0,2,0</data></layer>
                <group visible="0"><layer name="c" width="5" height="1"><data encoding="csv">2,2,2,2,2</data></layer></group>
                <objectgroup name="things">%s</objectgroup></map>""".formatted(image, objects);
    }

    private String page() throws Exception {
        Compilation compilation = project.compile();
        assertThat(compilation.outcomes())
                .allSatisfy(outcome -> assertThat(outcome.checked())
                        .as("%s", outcome.diagnostics())
                        .isPresent());
        return Files.readString(compilation.writeReports(project.root().resolve("report")));
    }

    /** The backdrop's rows, with a digit for each pixel: 4 for red, 2 for green and 1 for blue, added up. */
    private Object pixels() throws Exception {
        browser.open(Map.of(Reports.INDEX, page()), Browser.DESKTOP);
        browser.await(".backdrop", "");
        return browser.evaluate("""
                (async image => {
                  await image.decode();
                  const pen = new OffscreenCanvas(image.width, 2).getContext('2d', {willReadFrequently: true});
                  pen.drawImage(image, 0, 0);
                  return [0, 1].map(y => Array.from({length: image.width}, (_, x) => pen.getImageData(x, y, 1, 1).data)
                    .map(([r, g, b, a]) => a ? (r & 4) + (g & 2) + (b & 1) : '.').join(''));
                })(Object.assign(new Image(), {src: document.querySelector('.backdrop').href.baseVal}))""");
    }

    @Test
    void tiledsVisibleLayersAndTileObjectsAreDrawnAsFlipped() throws Exception {
        project.write("keep.tmx", tmx("tiles.png", ENDS + "<object id='3' gid='1' x='8' y='0' rotation='90'/>"));
        assertThat(pixels()).isEqualTo(List.of("4224416214", "1771271772"));
        browser.click(".art");
        assertThat(browser.evaluate("getComputedStyle(document.querySelector('.backdrop')).display"))
                .isEqualTo("none");
    }

    @Test
    void ldtksLayersAreDrawnFromTheBottomUpThoughNoRuleNamesThem() throws Exception {
        String layer = """
                {"__identifier": "%s", "__type": "%s", "__cWid": 2, "__cHei": 1, "__gridSize": 2, "layerDefUid": 1,
                 "__tilesetDefUid": 2, "intGridCsv": [0, 0], %s}""";
        String entity =
                "{'__identifier': '%s', 'iid': '%1$s', 'defUid': 3, '__pivot': [0, 0], 'px': [%d, 0], 'width': 2, 'height': 2}";
        String layers = String.join(
                ",",
                layer.formatted(
                        "Things",
                        "Entities",
                        "'entityInstances': [" + entity.formatted("Start", 0) + "," + entity.formatted("Goal", 2)
                                + "]"),
                layer.formatted("Odd", "IntGrid", "'autoLayerTiles': [{'px': [0.5, 0]}]"),
                layer.formatted("Top", "IntGrid", "'autoLayerTiles': [{'px': [2, 0], 't': 0, 'f': 2}]"),
                layer.formatted(
                        "Low",
                        "IntGrid",
                        "'autoLayerTiles': [{'px': [0, 0], 't': 1, 'f': 0}, {'px': [2, 0], 't': 1, 'f': 0}]"));
        project.write("keep.json", LEGEND.formatted("\"keep.ldtk\""))
                .write("keep.ldtk", """
                {"jsonVersion": "1.5.3", "worldLayout": "Free", "defaultGridSize": 2,
                 "defs": {"layers": [{"uid": 1}], "entities": [{"uid": 3}],
                   "tilesets": [{"uid": 2, "relPath": "tiles.png", "pxWid": 4, "tileGridSize": 2}]},
                 "levels": [{"identifier": "L", "worldX": 0, "worldY": 0, "pxWid": 4, "pxHei": 2, "layerInstances": [%s]}]}
                """.formatted(layers).replace('\'', '"'));
        assertThat(pixels()).isEqualTo(List.of("6517", "5542"));
    }

    @Test
    void onlyAnImageWithinTheLimitIsEmbeddedAndNoneChangesTheFingerprint() throws Exception {
        Set<String> fingerprints = new HashSet<>();
        Path huge = Files.copy(
                project.temples().resolve("tiles.png"), project.temples().resolve("huge.png"));
        Files.write(huge, new byte[Backdrops.MOST_BYTES], StandardOpenOption.APPEND);
        String page = "";
        for (String image : List.of("tiles.png", "missing.png", "keep.json", "", "huge.png")) {
            project.write("keep.tmx", tmx(image, ENDS));
            page = page();
            assertThat(page.contains("id=\"block-0\"")).as(image).isEqualTo(image.equals("tiles.png"));
            Files.readAllLines(project.root().resolve("report/report.json")).stream()
                    .filter(line -> line.contains("fingerprint"))
                    .forEach(fingerprints::add);
        }
        assertThat(fingerprints).hasSize(1);
        browser.open(Map.of(Reports.INDEX, page), Browser.DESKTOP);
        assertThat(browser.texts(".no-art")).singleElement().asString().contains("at most 16 MB");
    }

    @Test
    void ofManyLevelsTheNeighboursHaveTabsAndTheRestAreInAMenuAndTheSearch() throws Exception {
        List<String> maps = new ArrayList<>();
        for (int level = 0; level < 30; level++) {
            maps.add("{\"fileName\": \"level%d.tmx\", \"x\": %d, \"y\": 0}".formatted(level, 10 * level));
            project.write("level" + level + ".tmx", tmx("tiles.png", level == 0 ? ENDS : ""));
        }
        project.write("row.world", "{\"maps\": " + maps + "}").write("keep.json", LEGEND.formatted("\"row.world\""));
        browser.open(Map.of(Reports.INDEX, page()), Browser.PHONE);
        assertThat(browser.texts(".floors a")).containsExactly("level0", "level1");
        browser.find(".floors select", "").sendKeys("level12");
        assertThat(browser.texts(".floors a")).containsExactly("level0", "level11", "level12", "level13");
        browser.click(".search input");
        browser.press("level29", Keys.ENTER);
        assertThat(browser.fragment()).endsWith("floor=level29");
        browser.await(".backdrop", "");
    }
}
