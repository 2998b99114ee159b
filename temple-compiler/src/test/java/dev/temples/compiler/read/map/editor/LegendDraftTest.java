package dev.temples.compiler.read.map.editor;

import static dev.temples.compiler.read.map.editor.Disk.tmx;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class LegendDraftTest {
    private final Disk disk = new Disk();

    /** The lines of the legend, with single quotes. */
    private List<String> legend(String map) {
        Diagnostics problems = new Diagnostics();
        String text = LegendDraft.of(Path.of("temples/t.json"), "../" + map, disk, problems)
                .orElseThrow();
        assertThat(JsonFile.parse(Path.of("t.json"), text.getBytes(UTF_8), problems))
                .isPresent();
        assertThat(problems.all()).isEmpty();
        assertThat(text).contains("\"map\": \"../" + map + "\"");
        return text.lines()
                .filter(line -> line.startsWith("    "))
                .map(line -> line.strip().replace('"', '\''))
                .toList();
    }

    private List<String> rules(String content) {
        disk.put("a.tmx", tmx(content));
        return legend("a.tmx").stream()
                .filter(line -> !line.startsWith("//"))
                .map(line -> line.replaceFirst(",$", ""))
                .toList();
    }

    @Test
    void eachKindHasARuleWithItsCountAndFields() {
        assertThat(legend("keep.ldtk"))
                .containsSubsequence(
                        "// 3 tiles",
                        "{'layer': 'Walls', 'class': 'wall', 'is': 'wall'},",
                        "// 1 object; kind: 'Rüstig'; spot; spot.cx: 1; spot.cy: 0; stuck: false; targets: references; uses: 10",
                        "{'class': 'Lever', 'is': '?'},",
                        "// 1 object",
                        "{'class': 'Door', 'is': '?'},",
                        "// 1 tile",
                        "{'layer': 'Walls', 'value': 1, 'is': '?'},",
                        "{'layer': 'Art', 'class': '', 'is': '?'}");
    }

    @Test
    void narrowRulesComeBeforeTheRestOfTheirLayer() {
        disk.edit("cave.tsx", " type=\"rock\"", "").edit("cave.tsx", "tilecount=\"4\"", "");
        assertThat(rules("<layer name='Collision' width='3' height='1'><data encoding='csv'>9,4,1</data></layer>"))
                .containsExactly(
                        "{'layer': 'Collision', 'class': '', 'hasShapes': true, 'is': 'wall'}",
                        "{'layer': 'Collision', 'class': '', 'where': {'unused': 3}, 'is': '?'}",
                        "{'layer': 'Collision', 'class': '', 'is': 'wall'}");
    }

    @Test
    void onlyTheObviousIsGuessed() {
        assertThat(rules("""
                <layer name='Ground' width='2' height='1'><data encoding='csv'>9,9</data></layer>
                <objectgroup name='O'><object type='PlayerStart'/><object type='Small_Key'/><object name='goal'/>
                <object type='ledge-east'/><object type='Wall'><properties><property name='cracked' type='bool' value='true'/>
                </properties></object><object/></objectgroup>"""))
                .containsExactly(
                        "{'class': 'PlayerStart', 'is': 'start'}",
                        "{'class': 'Small_Key', 'is': 'loot', 'items': 'key'}",
                        "{'class': 'ledge-east', 'is': 'ledge', 'toward': 'east'}",
                        "{'class': 'Wall', 'is': '?'}",
                        "{'class': '', 'name': 'goal', 'is': 'goal'}",
                        "{'layer': 'O', 'class': '', 'name': '', 'is': '?'}",
                        "{'layer': 'Ground', 'class': '', 'is': '?'}");
        assertThat(rules("<objectgroup><object type='Player'/><object type='Start'/></objectgroup>"))
                .containsExactly("{'class': 'Player', 'is': '?'}", "{'class': 'Start', 'is': '?'}");
    }

    @Test
    void aNameOrALayerThatCouldTellThingsApartStopsTheGuess() {
        disk.put("a.tmx", tmx("""
                <objectgroup name='A'><object type='Key' name='boss key'/><object type='Wall' name='fake wall'/>
                <object type='Goal' name='Goal 2'/><object type='Solid'/></objectgroup>
                <objectgroup name='Secret'><object type='Solid'/></objectgroup>"""));
        assertThat(legend("a.tmx"))
                .containsExactly(
                        "// 1 object named 'boss key'",
                        "{'class': 'Key', 'is': '?'},",
                        "// 1 object named 'fake wall'",
                        "{'class': 'Wall', 'is': '?'},",
                        "// 1 object named 'Goal 2'",
                        "{'class': 'Goal', 'is': 'goal'},",
                        "// 2 objects on 'A', 'Secret'",
                        "{'class': 'Solid', 'is': '?'}");
    }

    @Test
    void aLayerIsSplitByTheFieldThatTellsItsObjectsApart() {
        String typed = "<object><properties><property name='type' value='%s'/></properties></object>";
        assertThat(rules("<objectgroup name='MAP_COLLISION_LAYER'><object/>" + typed.formatted("TREE")
                        + typed.formatted("ORB") + "</objectgroup>"))
                .containsExactly(
                        "{'layer': 'MAP_COLLISION_LAYER', 'class': '', 'where': {'type': null}, 'is': 'wall'}",
                        "{'layer': 'MAP_COLLISION_LAYER', 'class': '', 'where': {'type': 'TREE'}, 'is': '?'}",
                        "{'layer': 'MAP_COLLISION_LAYER', 'class': '', 'where': {'type': 'ORB'}, 'is': '?'}");
    }

    @Test
    void theHeroAndTheStartAreAskedForWhereTheyAreNeeded() {
        disk.put("maps/cave.tsx", disk.get("cave.tsx"))
                .put("maps/a.tmx", tmx("<objectgroup name='Walls'><object x='3' width='9' height='16'/></objectgroup>"))
                .put("maps/b.tmx", tmx("<objectgroup><object type='Player' x='3'/></objectgroup>"));
        Path file = Path.of("t.json");
        assertThat(LegendDraft.of(file, "maps/a.*", disk, new Diagnostics()).orElseThrow())
                .contains("\"hero\": \"?\"", "\"things\": [{\"is\": \"start\"");
        assertThat(LegendDraft.of(file, "maps/b.tmx", disk, new Diagnostics()).orElseThrow())
                .doesNotContain("\"hero\"", "\"things\"");
        assertThat(MapPatterns.forFolder("maps/", file, disk)).isEqualTo("maps/*.tmx");
    }

    @Test
    void aDesignersTextCannotLeaveItsComment() {
        assertThat(rules("<objectgroup><object type='a&quot;b'><properties><property name='x&#10;]' value='y&#10;}'/>"
                        + "</properties></object></objectgroup>"))
                .containsExactly("{'class': 'a\\'b', 'is': '?'}");
    }

    @Test
    void floorOnALayerOfWallsIsNotGuessed() {
        disk.edit("cave.tsx", " type=\"rock\"", " type=\"floor\"");
        String layer = "<layer name='%s' width='1' height='1'><data encoding='csv'>1</data></layer>";
        assertThat(rules(layer.formatted("Ground"))).containsExactly("{'class': 'floor', 'is': 'floor'}");
        assertThat(rules(layer.formatted("Collision"))).containsExactly("{'class': 'floor', 'is': '?'}");
    }

    @Test
    void theNearestProjectIsNamedAndGivesItsDefaults() {
        disk.put("game/maps/cave.tsx", disk.get("cave.tsx"))
                .put("game/maps/a.tmx", tmx("<objectgroup><object type='Gate'/></objectgroup>"))
                .json("other.tiled-project", "{}")
                .json("game/g.tiled-project", """
                        {'propertyTypes': [{'name': 'Gate', 'type': 'class', 'useAs': ['object'], 'members': [{'name': 'locked', 'type': 'bool', 'value': true}]}]}""");
        assertThat(LegendDraft.of(Path.of("temples/t.json"), "../game/maps/a.tmx", disk, new Diagnostics())
                        .orElseThrow())
                .contains("\"project\": \"../game/g.tiled-project\",", "// 1 object; locked: true");
    }
}
