package dev.temples.compiler.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.source.Change;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.UnreadTemple;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.moves.Move;
import dev.temples.play.Fingerprint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReportJsonTest {
    private static JsonNode temples(Map<String, String> files) throws IOException {
        return new ObjectMapper().readTree(files.get(Reports.JSON)).get("temples");
    }

    private static void assertHas(JsonNode actual, String members) throws IOException {
        JsonMapper lenient = JsonMapper.builder()
                .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
                .build();
        for (Map.Entry<String, JsonNode> member :
                lenient.readTree("{" + members + "}").properties()) {
            assertThat(actual.get(member.getKey())).as(member.getKey()).isEqualTo(member.getValue());
        }
    }

    @Test
    void aSoftlockHasItsPlayFindingAndFigures() throws IOException {
        CheckedTemple crypt = Samples.crypt();
        JsonNode entry = temples(Samples.files(crypt)).get(0);
        assertHas(entry, """
                id: 'crypt', file: 'temples/sample.json', verdict: 'softlock', solveMillis: 1.25, size: 20,
                counts: {rooms: 19, floors: 2, smallKeys: 1, smallLocks: 2, bombs: 2, crackedWalls: 1},
                play: [{do: 'go', room: '1F:0,0'}, {do: 'take', room: '1F:0,0'}, {do: 'go', room: '1F:1,0'},
                       {do: 'go', room: '1F:1,1'}, {do: 'open', room: '1F:0,1'}],
                lostByHere: false""");
        assertThat(entry.get("fingerprint").asText()).isEqualTo(Fingerprint.of(crypt.temple()));
        assertHas(entry.at("/findings/0"), "rule: 'softlock', severity: 'error', line: 21");
        assertThat(entry.at("/findings/0/rooms/0").asText()).isEqualTo("1F:1,1");
    }

    @Test
    void aPlayNamesItsSettingsRestartsAndWhatWasBrought() throws Exception {
        assertHas(
                temples(Samples.files(Samples.compiled("mechanics", "restart-behind-the-blocks")))
                        .get(0),
                """
                brought: [],
                play: [{do: 'go', room: '1F:0,1'}, {do: 'set', room: '1F:0,1', switch: 'crystal', state: 'blue'},
                       {do: 'restart', room: '1F:0,0'}]""");
        assertHas(
                temples(Samples.files(Samples.compiled("mechanics", "early-boots")))
                        .get(0),
                "brought: ['Boots']");
    }

    @Test
    void aMoveSaysWhichWayItTakesWhereSeveralLeadToOneRoom() throws IOException {
        CheckedTemple checked = Samples.layout("""
                {"maze": [["porch", "cell"]],
                 "passages": [{"from": "cell", "to": "porch"}, {"between": ["cell", "porch"]}, {"from": "porch", "to": "cell", "locked": true}],
                 "rooms": {"porch": {"type": "entrance"}, "cell": {"type": "empty"}}}""");
        Temple temple = checked.temple();
        List<Move> moves = temple.exits(temple.entrance().orElseThrow().position()).stream()
                .<Move>map(Move.Go::new)
                .toList();
        assertHas(
                new ObjectMapper()
                        .readTree("{\"play\": " + ReportJson.play(TempleReport.atlasOf(Samples.built(temple)), moves)
                                + "}"),
                """
                play: [{do: 'go', room: '1F:0,1', via: 'door'}, {do: 'go', room: '1F:0,1', via: 'passage', passage: 1},
                       {do: 'go', room: '1F:0,1', via: 'passage', passage: 2}]""");
    }

    @Test
    void aMoveOnAMapNamesItsLevelTileAndThing() throws Exception {
        JsonNode entry = temples(Samples.files(Samples.compiled("maps", "warp-before-the-key")))
                .get(0);
        assertHas(entry.at("/play/0"), "do: 'go', room: 'warp-before-the-key:3,13', x: 13, y: 3, editorId: '6'");
        assertThat(entry.has("layout")).isFalse();
    }

    @Test
    void aGameListsItsMissableLootWithThePlayThatLosesItAndNamesWhatIsWasted() throws Exception {
        assertHas(
                temples(Samples.files(Samples.compiled("games", "nothing-may-be-missed")))
                        .get(0),
                "verdict: 'finishable', missable: ['1F:0,0'], loses: '1F:0,0', play: [{do: 'go', room: '1F:0,3'}]");
        JsonNode play = temples(Samples.files(Samples.compiled("games", "arrows-shot-at-nothing")))
                .at("/0/play");
        assertHas(play.get(play.size() - 1), "do: 'waste', item: 'Arrow'");
    }

    @Test
    void aHeroWhoIsLostByWhatIsBroughtHasNoMovesButStillBringsIt() throws IOException {
        CheckedTemple cursed = Samples.layout("""
                {"id": "cursed", "mayBring": ["Gem"], "maze": [["in", "end"]],
                 "rooms": {"in": {"type": "entrance"}, "end": {"type": "goal", "content": {"needs": {"not": "Gem"}}}}}""");
        assertHas(temples(Samples.files(cursed)).get(0), "verdict: 'softlock', play: [], brought: ['Gem']");
        CheckedTemple shunned = Samples.layout("""
                {"id": "shunned", "mayBring": ["Gem"], "missable": false, "maze": [["nook", "in", "end"]],
                 "rooms": {"in": {"type": "entrance"}, "end": {"type": "goal"},
                           "nook": {"type": "loot", "content": {"items": ["Heart"], "needs": {"not": "Gem"}}}}}""");
        assertHas(temples(Samples.files(shunned)).get(0), "loses: '1F:0,0', play: [], brought: ['Gem']");
    }

    @Test
    void thePlayOfMissableLootEndsAtTheFirstPieceThatItLoses() throws IOException {
        String ledges = """
                {"id": "ledges", "missable": false, "defaultSide": "wall",
                 "maze": [["low", "high", "in", "foot", "end"]],
                 "rooms": {"in": {"type": "entrance"}, "foot": {"type": "empty"}, "end": {"type": "goal"},
                           "low": {"type": "loot", "content": {"items": ["Heart"]}},
                           "high": {"type": "loot", "content": {"items": ["Heart"]}}},
                 "passages": [{"between": ["in", "high"]}, {"from": "in", "to": "low"}, {"from": "low", "to": "foot"},
                              {"between": ["foot", "end"]}]}""";
        assertHas(
                temples(Samples.files(Samples.layout(ledges))).get(0),
                "missable: ['1F:0,0', '1F:0,1'], loses: '1F:0,1', play: [{do: 'go', room: '1F:0,0'}]");
    }

    @Test
    void aWinningRouteIsNotAPlay() throws IOException {
        JsonNode entry = temples(Samples.files(Samples.layoutCase("clean"))).get(0);
        assertHas(entry, "verdict: 'finishable', play: [], findings: [], repairs: []");
    }

    @Test
    void holdsRepairsWaiversChangesAndRepeats() throws IOException {
        JsonNode entry = temples(Samples.files(Samples.annotatedCrypt("it"))).get(0);
        assertHas(entry, """
                lostByHere: true,
                repairs: [{description: 'repair it', planEdits: 'paste it', rooms: ['1F:1,2']}],
                casting: {mustClearRooms: 2, beasts: 1,
                          repeats: [{room: '1F:1,2', name: 'Guard Room', beastId: 'dust-wraith'}]}""");
        assertHas(entry.at("/waivers/0"), "rule: 'map', reason: 'reason it', file: 'temples/sample.plan.json'");
        assertHas(entry.at("/waivers/0/waived/0"), "message: 'finding it'");
        assertHas(entry.at("/waivers/1"), "rule: 'compass', waived: []");
        assertHas(entry.at("/changes/0"), "kind: 'plan-edit', description: 'edit it', line: 7, rooms: ['1F:1,2']");
    }

    @Test
    void aFileThatGaveNoTempleIsInvalid() throws IOException {
        Path file = Path.of("a", "bad.json");
        var unread = new UnreadTemple("bad", file, List.of(Diagnostic.error(new Location(file, 4, 2), "a \"cause\"")));
        Map<String, String> files = Samples.files(List.of(), List.of(unread));
        assertThat(files).containsOnlyKeys(Reports.INDEX, Reports.JSON);
        assertHas(temples(files).get(0), """
                id: 'bad', file: 'a/bad.json', verdict: 'invalid', solveMillis: 0, play: [],
                findings: [{rule: 'invalid', severity: 'error', message: 'a "cause"', file: 'a/bad.json',
                            line: 4, column: 2, rooms: [], details: []}]""");
    }

    @Test
    void namesALayoutThatReadsBackAndAMapOfEachFloor() throws IOException {
        CheckedTemple crypt = Samples.crypt();
        Map<String, String> files = Samples.files(crypt);
        assertHas(temples(files).get(0), """
                layout: 'crypt.layout.json', graph: 'graphs/crypt.svg',
                maps: [{floor: 'B1', file: 'maps/crypt/B1.svg'}, {floor: '1F', file: 'maps/crypt/1F.svg'}]""");
        assertThat(files)
                .containsOnlyKeys(
                        "index.html",
                        "report.json",
                        "crypt.layout.json",
                        "maps/crypt/B1.svg",
                        "maps/crypt/1F.svg",
                        "graphs/crypt.svg");
        assertThat(Samples.layout(files.get("crypt.layout.json")).temple()).isEqualTo(crypt.temple());
    }

    @Test
    void onlyTheTimeDiffersBetweenRunsInAnyLocale() {
        CheckedTemple first = Samples.crypt();
        CheckedTemple slower = new CheckedTemple(
                first.source(), first.solution(), 77.5, List.of(), first.findings(), List.of(), List.of(), List.of());
        Map<String, String> expected = Samples.files(first);
        expected.put(Reports.JSON, expected.get(Reports.JSON).replace("1.25", "77.5"));
        Locale locale = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            assertThat(Samples.files(slower)).isEqualTo(expected);
        } finally {
            Locale.setDefault(locale);
        }
    }

    @Test
    void aDressingNoteNamesTheBossByItsRoomAndNotByItsAntechamber() throws Exception {
        CheckedTemple ice = Samples.compiled(Samples.EXAMPLE, "ice-temple");
        String boss = ice.temple().rooms(RoomType.BOSS).get(0).position().label();
        assertThat(ice.source().changes())
                .map(Change::description)
                .filteredOn(text -> text.contains("of Ice Boss"))
                .hasSize(4)
                .allMatch(text -> text.contains("Ice Boss at " + boss));
    }
}
