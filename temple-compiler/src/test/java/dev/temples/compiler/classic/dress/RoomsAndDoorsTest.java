package dev.temples.compiler.classic.dress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Rule;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.Sketch;
import dev.temples.compiler.classic.plan.Plan;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.names.RoomConstants;
import dev.temples.compiler.source.Change;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomsAndDoorsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fight             | MONSTER     | true  | []
            drop=small        | MONSTER     | true  | [key]
            fight chest=map   | MONSTER     | true  | [map]
            drop=big          | MINIBOSS    | true  | [master-key]
            fight chest=big-chest | MINIBOSS | true | [Hammer]
            enemies           | MONSTER     | false | []
            chest=big-key     | LOOT        | false | [master-key]
            chest=big-chest   | LOOT        | false | [Hammer]
            chest=compass     | LOOT        | false | [compass]
            chest=small-key   | LOOT        | false | [key]
            potKey            | KEY         | false | [key]
            puzzle            | PUZZLE      | false | []
            shutter puzzle    | PUZZLE      | false | []
            stairs=2F:0,0     | STAIRS_UP   | false | []
            stairs=B1:0,0     | STAIRS_DOWN | false | []
            hole=B1:0,0       | PIT         | false | []
            hole=B2:0,0       | TELEPORT    | false | []
            teleport=2F:0,0   | TELEPORT    | false | []
            """)
    void aCellBecomesItsRoom(String cell, RoomType type, boolean sealed, String items) {
        CellDungeon dungeon = Sketch.of("1F:0,0 entrance east\n1F:0,1 " + cell + "\n2F:0,0\nB1:0,0\nB2:0,0");
        Room room = Dressed.of(dungeon, "{'relic': 'Hammer'}").at("1F:0,1");
        assertThat(room.type()).isEqualTo(type);
        assertThat(room.sealed()).isEqualTo(sealed);
        assertThat(room.loot().items()).hasToString(items);
    }

    @ParameterizedTest
    @CsvSource({
        "open,DOOR",
        "small-key,LOCKED",
        "big-key,MASTERLOCKED",
        "bomb,BOMBABLE",
        "shutter,DOOR",
        "item,DOOR",
        "wall,WALL"
    })
    void aSideBecomesItsDoorAtBothEnds(String side, Side door) {
        Dressed dressed = Dressed.of(Sketch.of("1F:0,0 entrance east=" + side + "\n1F:0,1 enemies"));
        assertThat(dressed.at("1F:0,0").side(Direction.EAST)).isEqualTo(door);
        assertThat(dressed.at("1F:0,1").side(Direction.WEST)).isEqualTo(door);
    }

    @ParameterizedTest
    @CsvSource({"open", "small-key", "bomb"})
    void everySideOfTheBossIsABossDoor(String side) {
        Dressed dressed = Dressed.of(Sketch.of("1F:0,0 entrance chest=big-key east=" + side + "\n1F:0,1 boss"));
        assertThat(dressed.at("1F:0,0").side(Direction.EAST)).isEqualTo(Side.MASTERLOCKED);
        assertThat(dressed.temple().locks()).isEmpty();
        assertThat(dressed.verdict()).isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void otherChestsHoldGoldInOneRoom() {
        Dressed dressed = Dressed.of(Sketch.of("1F:0,0 entrance east\n1F:0,1 chest=other chest=other"));
        assertThat(dressed.the(RoomType.LOOT).loot().gold()).isEqualTo(40);
    }

    @Test
    void aLinkOrALockThatLeadsNowhereIsReportedAtItsCell() {
        Dressed dressed = Dressed.of(Sketch.of("1F:0,0 entrance east south\n1F:0,1 hole=B1:4,4 north=small-key"));
        assertThat(dressed.source().findings())
                .allMatch(finding -> finding.location().line() == 2)
                .extracting(Diagnostic::ruleId)
                .containsExactly("ignored-lock", "dead-link");
        assertThat(dressed.source().findings().get(1).message()).contains("B1:4,4");
    }

    @Test
    void theAuditGetsToReportMissingAndSurplusEntrancesAndBosses() {
        assertThat(Dressed.of(Sketch.of("1F:0,0 east\n1F:0,1 boss")).brokenRules())
                .contains(Rule.ENTRANCE);
        assertThat(Dressed.of(Sketch.of("1F:0,0 entrance east\n1F:0,1 entrance"))
                        .brokenRules())
                .contains(Rule.ENTRANCE, Rule.BOSS_ROOM);
        Dressed twins = Dressed.of(Sketch.of("1F:0,0 entrance chest=big-key east\n1F:0,1 boss east\n1F:0,2 boss"));
        assertThat(twins.brokenRules()).contains(Rule.BOSS_ROOM);
        assertThat(twins.verdict()).isEqualTo(Verdict.FINISHABLE);
    }

    @Test
    void theBossCannotLiveInTheEntrance() {
        assertThat(refusal(Sketch.of("1F:0,0 entrance boss"))).contains("both the entrance and the boss");
    }

    @Test
    void aTempleThatOutgrowsALimitIsRefused() {
        String cells = IntStream.range(0, 20_000)
                .mapToObj(i -> "1F:" + i / 200 + "," + i % 200 + (i == 0 ? " entrance" : ""))
                .collect(Collectors.joining("\n"));
        assertThat(refusal(Sketch.of(cells)))
                .isEqualTo("the dressed temple is past the limit of 20,000 rooms a temple");
    }

    private static String refusal(CellDungeon dungeon) {
        Diagnostics problems = new Diagnostics();
        assertThat(Dresser.dress(dungeon, Plan.NONE, Solver.DEFAULT_BUDGET, problems))
                .isEmpty();
        return problems.all().get(0).message();
    }

    @Test
    void anEditElsewhereRenamesNoRoom() {
        CellDungeon dungeon = Sketch.of("""
                1F:0,0 hall=Lobby entrance chest=map potKey east
                1F:0,1 hall=Stair enemies east
                1F:0,2 hall=Lair chest=big-key east
                1F:0,3 hall=Throne boss""");
        List<String> names = constants(Dressed.of(dungeon));
        assertThat(names)
                .containsExactlyInAnyOrder(
                        "LOBBY",
                        "LOBBY_MAP",
                        "LOBBY_POT_KEY",
                        "LOBBY_SHOP",
                        "LOBBY_SAVE_ROOM",
                        "STAIR",
                        "LAIR",
                        "THRONE",
                        "THRONE_MASTER_ROOM");
        Dressed edited = Dressed.of(dungeon, """
                {'edits': [{'add': '1F:-1,1', 'room': 'Attic', 'chest': ['compass', 'other'], 'sides': {'south': 'open'},
                            'properties': {'music': 'dust.ogg'}, 'reason': 'It had no compass.'}]}""");
        assertThat(constants(edited)).containsAll(names).contains("ATTIC", "ATTIC_GOLD");
        assertThat(edited.at("1F:-1,1").properties().getString("music")).contains("dust.ogg");
        assertThat(edited.changes(Change.Kind.PLAN_EDIT))
                .singleElement()
                .asString()
                .contains("1F:-1,1", "It had no compass.");
        assertThat(edited.temple().count(Item.COMPASS)).isOne();
    }

    private static List<String> constants(Dressed dressed) {
        RoomConstants constants = RoomConstants.of(dressed.source());
        return dressed.temple().rooms().stream()
                .map(room -> constants.name(room.position()))
                .toList();
    }
}
