package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.read.map.PixelSearch.State;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileSteps;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.play.Run;
import dev.temples.play.Save;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/**
 * Holds random maps of shapes, for every kind of hero, to a search of each pixel or tile. The two must agree on the
 * floor, on each step, on every state that a hero can reach and whether a win is left in it, and on a random run.
 */
class ShapesPropertyTest {
    private static final int MAPS = Integer.getInteger("maps", 350);
    private static final int STEPS = 150;

    private record Seen(Position area, int taken, int unlocked, boolean flooded) {}

    @Test
    void areasPlayAsTheirPixelsDo() {
        Map<String, Integer> counts = new TreeMap<>();
        for (int seed = 0; seed < MAPS; seed++) {
            RandomShapes map = new RandomShapes(seed);
            Temple temple = MapReading.of(map.files()).temple().orElse(null);
            if (temple != null) {
                PixelSearch pixels = new PixelSearch(map);
                String about = "seed " + seed + ": " + map;
                compareSteps(pixels, temple, about);
                counts.merge(temple.map().orElseThrow().gait().kind().name(), 1, Integer::sum);
                counts.merge(compare(pixels, temple, about).name(), 1, Integer::sum);
                compareRun(pixels, temple, new Random(seed), about);
            }
        }
        assertThat(counts)
                .hasSize(7)
                .allSatisfy((kind, count) -> assertThat(count).as(kind).isGreaterThan(MAPS / 50));
    }

    @Test
    void cuttingAMapIntoTwoLevelsChangesNoVerdict() {
        for (int seed = 0; seed < MAPS; seed++) {
            RandomShapes map = new RandomShapes(seed);
            assertThat(MapReading.of(map.filesInTwo(1 + seed % (map.columns - 1)))
                            .temple()
                            .map(it -> Solver.solve(it).verdict()))
                    .as("seed %d: %s", seed, map)
                    .isEqualTo(MapReading.of(map.files())
                            .temple()
                            .map(it -> Solver.solve(it).verdict()));
        }
    }

    private static void compareSteps(PixelSearch pixels, Temple temple, String about) {
        for (int y = 0; y < pixels.rows; y++) {
            for (int x = 0; x < pixels.columns; x++) {
                Position at = new Position("keep", y, x);
                check(temple.areaAt(at).isPresent(), pixels.isFloor(x, y), at, about);
                for (int[] stride : pixels.isFloor(x, y) ? pixels.strides() : List.<int[]>of()) {
                    int[] to = pixels.step(x, y, stride[0], stride[1]);
                    Optional<Position> next =
                            to.length == 0 ? Optional.empty() : Optional.of(new Position("keep", to[1], to[0]));
                    check(TileSteps.next(temple, at, stride[1], stride[0]), next, at, about);
                }
            }
        }
    }

    /** An assertion is too slow to make for each pixel. */
    private static void check(Object actual, Object expected, Object where, String about) {
        if (!actual.equals(expected)) {
            assertThat(actual).as("at %s of %s", where, about).isEqualTo(expected);
        }
    }

    private static Verdict compare(PixelSearch pixels, Temple temple, String about) {
        State first = pixels.first();
        Map<State, Boolean> byPixel = MapPlayPropertyTest.winLeft(first, pixels::next, pixels::hasWon);
        Map<Seen, Boolean> expected = new HashMap<>();
        byPixel.forEach(
                (state, wins) -> check(expected.computeIfAbsent(seen(temple, state), it -> wins), wins, state, about));
        Map<Seen, Boolean> actual = new HashMap<>();
        MapPlayPropertyTest.winLeft(
                        Hero.entering(temple),
                        hero -> hero.legalMoves().stream().map(hero::after).toList(),
                        Hero::hasWon)
                .forEach((hero, wins) -> actual.put(seen(hero), wins));
        assertThat(actual).as(about).isEqualTo(expected);
        Verdict verdict = !byPixel.get(first)
                ? Verdict.UNWINNABLE
                : byPixel.containsValue(false) ? Verdict.SOFTLOCK : Verdict.FINISHABLE;
        assertThat(Solver.solve(temple).verdict()).as(about).isEqualTo(verdict);
        return verdict;
    }

    /** The hero drifts east, and now and then uses what is in reach. */
    private static void compareRun(PixelSearch pixels, Temple temple, Random random, String about) {
        Run run = Run.enter(temple, Save.NEW);
        State state = pixels.first();
        for (int i = 0; i < STEPS && !run.hasWon(); i++) {
            int[] stride = random.nextInt(4) == 0
                    ? new int[] {1, 0}
                    : pixels.strides().get(random.nextInt(pixels.strides().size()));
            List<State> after = pixels.after(state, stride[0], stride[1]);
            int[] to = pixels.step(state.x(), state.y(), stride[0], stride[1]);
            Position target = to.length == 0
                    ? new Position("keep", state.y() + stride[1], state.x() + stride[0])
                    : new Position("keep", to[1], to[0]);
            check(run.goTo(target).isDone(), !after.isEmpty(), List.of(state, target), about);
            state = after.isEmpty() ? state : after.get(0);
            List<Move> uses = run.legalMoves().stream()
                    .filter(move -> !(move instanceof Move.Go))
                    .toList();
            if (!uses.isEmpty() && random.nextInt(4) == 0) {
                Move use = uses.get(random.nextInt(uses.size()));
                Seen then = seen(run.hero().after(use));
                State used = new State(state.x(), state.y(), then.taken, then.unlocked, then.flooded);
                state = pixels.next(state).contains(used) && run.make(use).isDone() ? used : state;
            }
            check(run.position(), new Position("keep", state.y(), state.x()), state, about);
            check(seen(run.hero()), seen(temple, state), state, about);
        }
        Run resumed = Run.enter(temple, Save.fromText(run.save().toText()));
        assertThat(resumed.position()).as(about).isEqualTo(run.position());
        assertThat(resumed.hero()).as(about).isEqualTo(run.hero());
    }

    private static Seen seen(Temple temple, State state) {
        Position area = temple.areaAt(new Position("keep", state.y(), state.x()))
                .orElseThrow()
                .room();
        return new Seen(area, state.taken(), state.unlocked(), state.flooded());
    }

    private static Seen seen(Hero hero) {
        int taken = 0;
        for (Thing thing : hero.used()) {
            taken |= bit(thing);
        }
        int unlocked = 0;
        for (Lock lock : hero.opened()) {
            unlocked |= bit(lock.thing().orElseThrow());
        }
        return new Seen(hero.position(), taken, unlocked, hero.stateOf("water").equals("high"));
    }

    private static int bit(Thing thing) {
        return 1 << (Integer.parseInt(thing.editorId()) - 1);
    }
}
