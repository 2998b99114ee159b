package dev.temples.compiler.read.map;

import static dev.temples.model.Direction.EAST;
import static dev.temples.model.Direction.NORTH;
import static dev.temples.model.Direction.WEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Loot;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import dev.temples.play.Event;
import dev.temples.play.Fingerprint;
import dev.temples.play.Outcome;
import dev.temples.play.Reason;
import dev.temples.play.Run;
import dev.temples.play.Save;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** {@link Run} and its saves on maps that are one row of tiles, with a letter for each tile or object. */
class MapRunTest {
    private static final String TILES = ".#>c";
    private static final String LEGEND = """
            {'value': 0, 'is': 'floor'}, {'value': 1, 'is': 'wall'}, {'value': 2, 'is': 'ledge', 'toward': 'east'},
            {'value': 3, 'is': 'loot', 'items': ['Coin']},
            {'name': 'S', 'is': 'start'}, {'name': 'G', 'is': 'goal'}, {'name': 'x', 'is': 'ignore'},
            {'name': ['k', 'K'], 'is': 'loot', 'items': ['key']}, {'name': 'L', 'is': 'door', 'locked': true},
            {'name': 'a', 'is': 'loot', 'items': ['Gem'], 'automatic': true},
            {'name': 'b', 'is': 'switch', 'opens': 'D'}, {'name': 'D', 'is': 'door'},
            {'name': 'v', 'is': 'switch', 'sets': {'water': ['high', 'low']}},
            {'name': '~', 'is': 'floor', 'needs': {'switch': 'water', 'is': 'low'}},
            {'name': 'W', 'is': 'warp', 'to': 'x'}, {'name': 'O', 'is': 'warp', 'to': 'x', 'automatic': true}""";
    private static final Setting LOW = new Setting("water", "low");

    @Test
    void theHeroStepsTakesAndUnlocks() {
        Run run = Run.enter(map("#Sk.La>G"), Save.NEW);
        assertThat(run.go(WEST).refusal()).contains(Reason.NO_WAY);
        assertThat(run.go(NORTH).refusal()).contains(Reason.NO_WAY);
        assertThat(run.goTo(tile(3)).events()).containsExactly(new Event.Stepped(tile(3)));
        assertThat(run.goTo(tile(5)).refusal()).contains(Reason.NO_WAY);
        assertThat(run.go(EAST).refusal()).contains(Reason.SHUT);
        assertThat(run.open(EAST).refusal()).contains(Reason.NO_KEY);

        assertThat(run.take(thing(run, 'k')).events())
                .containsExactly(new Event.Took(Loot.of(Item.SMALL_KEY), "keep#107"));
        assertThat(run.isOpen(thing(run, 'L'))).isFalse();
        assertThat(run.open(thing(run, 'L')).events())
                .containsExactly(new Event.Unlocked(thing(run, 'L').get()));

        assertThat(run.isTaken(thing(run, 'k')) && run.isOpen(thing(run, 'L'))).isTrue();
        run.go(EAST);
        assertThat(run.go(EAST).text()).isEqualTo("You are on tile 5,0 of keep.\nYou take: Gem.");
        run.go(EAST);
        assertThat(run.go(WEST).refusal()).contains(Reason.NO_WAY);
        assertThat(run.go(EAST).events()).endsWith(new Event.Won());
    }

    @Test
    void switchesOpenDoorsAndDrainFloors() {
        Run run = Run.enter(map("bSDv~G"), Save.NEW);
        assertThat(run.go(EAST).text()).isEqualTo("D (object 68) needs b (object 98).");
        assertThat(run.use(thing(run, 'v')).refusal()).contains(Reason.NO_WAY);

        assertThat(run.use(thing(run, 'b')).events())
                .containsExactly(
                        new Event.Used(thing(run, 'b').get()),
                        new Event.DoorOpened(thing(run, 'D').get()));

        run.go(EAST);
        run.go(EAST);
        assertThat(run.go(EAST).refusal()).contains(Reason.CONDITION_FAILS);
        assertThat(run.use(thing(run, 'v')).events()).endsWith(new Event.Switched(LOW));
        assertThat(run.use(thing(run, 'v'), () -> LOW).refusal()).contains(Reason.NO_CHANGE);
        run.use(thing(run, 'v'));
        assertThat(run.set(LOW).isDone()).isTrue();
        assertThat(run.go(EAST).isDone()).isTrue();
    }

    @Test
    void aWarpIsRiddenOrFallenIntoAndARestartLeadsToTheStartTile() {
        Run run = Run.enter(map("W.SO#.xG"), Save.NEW);

        assertThat(run.go(EAST).events())
                .containsExactly(new Event.Warped(thing(run, 'O').get()), new Event.Stepped(tile(6)));
        assertThat(run.ride(thing(run, 'W')).refusal()).contains(Reason.NO_WAY);
        assertThat(run.restart().events()).containsExactly(new Event.Respawned(), new Event.Stepped(tile(2)));
        assertThat(run.ride(thing(run, 'W')).events()).endsWith(new Event.Stepped(tile(6)));
    }

    @Test
    void aPatchKeepsTheHerosTileAndKnowsObjectsByTheirIds() {
        Save save = beyondTheLock();

        assertCarried(map("kS.cL...G"), save, tile(6));
        assertCarried(map("##Sk.cL...G"), save, tile(8));
        assertCarried(map("Sk.cL....G"), save, tile(6));
        assertCarried(map("tower", "Sk.cL...G"), save, new Position("tower", 0, 6));
    }

    @Test
    void aHeroWhoIsGivenABodyStandsInTheMiddleOfTheirTile() {
        Temple inPixels = map("keep", "Sk.cL...G", "'hero': {'width': 8, 'height': 8},");
        Run run = Run.enter(inPixels, beyondTheLock());

        assertThat(run.position()).isEqualTo(new Position("keep", 8, 6 * 16 + 8));
        assertThat(run.hero().used()).hasSize(2);
        assertThat(run.isOpen(thing(run, 'L'))).isTrue();
        run.go(WEST);
        assertThat(Run.enter(inPixels, Save.fromText(run.save().toText())).position())
                .isEqualTo(run.position());
        assertThat(Run.enter(map("Sk.cL...G"), run.save()).position()).isEqualTo(tile(6));
    }

    @Test
    void tellingTheRunWhereTheHeroAlreadyStandsIsNoMove() {
        Run patched = Run.enter(map("Sk.cL....G"), beyondTheLock());
        patched.goTo(patched.position());

        assertThat(Run.enter(map("Sk.cL...G"), patched.save()).arrival().events())
                .startsWith(new Event.Restored());
    }

    @Test
    void aHeroWhoseTileIsNoLongerFloorToThemGoesToTheStart() {
        Run run = Run.enter(map("Sk.cLGv~."), beyondTheLock(7));

        assertThat(run.arrival().events()).containsExactly(new Event.MovedToEntrance(), new Event.Stepped(tile(0)));
        assertThat(Run.enter(map("Sk.cLG#.."), beyondTheLock()).position()).isEqualTo(tile(0));
        assertThat(run.hero().opened()).hasSize(1);
    }

    @Test
    void lootThatWasPlacedAnewOrIsAMovedTileStaysTaken() {
        assertCarried(map("SK..L..cG"), beyondTheLock(), tile(6));
        assertCarried(map("SKk.L..cG"), beyondTheLock(), tile(6));
    }

    @Test
    void aConstantOfAnotherEditionNamesThisOnesThing() {
        Run old = Run.enter(map("SkbWDL#xG"), Save.NEW);
        Run run = Run.enter(map("S.Wkb.DL#x.G"), Save.NEW);

        assertThat(run.take(thing(old, 'k')).isDone() && run.isTaken(thing(old, 'k')))
                .isTrue();
        assertThat(run.isOpen(thing(old, 'D'))).isFalse();
        assertThat(run.use(thing(old, 'b')).events())
                .startsWith(new Event.Used(thing(run, 'b').get()));
        assertThat(run.isOpen(thing(old, 'D'))).isTrue();
        assertThat(run.ride(thing(old, 'W')).isDone()).isTrue();
    }

    /** A change to these digits would send every saved run on a map through a patch, and mark each stored copy edited. */
    @Test
    void theFingerprintOfAMapNeverChanges() {
        assertThat(Fingerprint.of(map("#bSDv~kLa>WOcxG"))).isEqualTo("711f5ea158443a82");
    }

    @Test
    void anyWalkOnRandomMapsResumesExactlyAndRollsBack() {
        List<Temple> maps = new ArrayList<>();
        for (int seed = 0; maps.size() < 150; seed++) {
            MapReading.of(new RandomMap(seed).files()).temple().ifPresent(maps::add);
        }
        Random random = new Random(1);
        for (int i = 1; i < maps.size(); i++) {
            Temple temple = maps.get(i);
            Run run = Run.enter(temple, Save.NEW, temple.mechanics().mayBring());
            for (int step = 0; step < 25; step++) {
                List<Move> moves = run.legalMoves();
                Outcome outcome = moves.isEmpty() || random.nextInt(3) > 0
                        ? run.go(List.of(Direction.values()).get(random.nextInt(4)))
                        : run.make(moves.get(random.nextInt(moves.size())));
                assertThat(outcome.text()).isNotEmpty();
                assertThat(temple.areaAt(run.position()).orElseThrow().room())
                        .isEqualTo(run.hero().position());
            }
            Save patched = Run.enter(maps.get(i - 1), run.save()).save();
            for (Save save : List.of(run.save(), patched)) {
                Run resumed = Run.enter(temple, Save.fromText(save.toText()));
                if (resumed.hasWon() && !run.hasWon()) {
                    // The other map had its goal where the hero stood.
                    continue;
                }
                assertThat(resumed.hero()).isEqualTo(run.hero());
                assertThat(resumed.save()).isEqualTo(run.save());
            }
        }
    }

    private static void assertCarried(Temple patch, Save save, Position tile) {
        Run run = Run.enter(patch, save);
        assertThat(run.arrival().events()).containsExactly(new Event.Carried(), new Event.Stepped(tile));
        assertThat(run.hero().used()).hasSize(2);
        assertThat(run.isOpen(thing(run, 'L'))).isTrue();
    }

    private static Save beyondTheLock() {
        return beyondTheLock(6);
    }

    private static Save beyondTheLock(int col) {
        Run run = Run.enter(map("Sk.cL...G"), Save.NEW);
        run.hero().temple().things().forEach(loot -> run.take(() -> loot));
        run.open(thing(run, 'L'));
        run.goTo(tile(4));
        run.goTo(tile(col));
        return run.save();
    }

    private static Position tile(int col) {
        return new Position("keep", 0, col);
    }

    private static Supplier<Thing> thing(Run run, char letter) {
        Optional<Thing> found = run.hero().temple().thing(run.position().floor() + "#" + (int) letter);
        return found::orElseThrow;
    }

    private static Temple map(String row) {
        return map("keep", row);
    }

    private static Temple map(String level, String row) {
        return map(level, row, "");
    }

    /** An object's id is the code of its letter, so that it stays as the object moves. */
    private static Temple map(String level, String row, String keys) {
        StringJoiner gids = new StringJoiner(",");
        StringJoiner objects = new StringJoiner(",");
        for (int col = 0; col < row.length(); col++) {
            char letter = row.charAt(col);
            gids.add(Integer.toString(Math.max(0, TILES.indexOf(letter)) + 1));
            if (TILES.indexOf(letter) < 0) {
                objects.add("{'id': %d, 'name': '%c', 'x': %d, 'y': 0, 'width': 16, 'height': 16}"
                        .formatted((int) letter, letter, 16 * col));
            }
        }
        String map = """
                {'type': 'map', 'orientation': 'orthogonal', 'width': %d, 'height': 1, 'tilewidth': 16, 'tileheight': 16,
                'tilesets': [{'firstgid': 1, 'name': 'ground', 'tilewidth': 16, 'tileheight': 16, 'tilecount': 4}],
                'layers': [{'type': 'tilelayer', 'name': 'Ground', 'width': %d, 'height': 1, 'data': [%s]},
                {'type': 'objectgroup', 'name': 'Things', 'objects': [%s]}]}""".formatted(row.length(), row.length(), gids, objects);
        String temple = "{" + keys + "'map': '" + level
                + ".tmj', 'switches': {'water': ['high', 'low']}, 'restart': true, 'legend': [" + LEGEND + "]}";
        MapReading reading =
                MapReading.of(Map.of("temple.json", temple.replace('\'', '"'), level + ".tmj", map.replace('\'', '"')));
        return reading.temple().orElseThrow(() -> new AssertionError(reading.problems()));
    }
}
