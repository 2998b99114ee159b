package dev.temples.compiler.read.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.read.map.TileSearch.State;
import dev.temples.compiler.read.map.TileSearch.Tile;
import dev.temples.model.Area;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileSteps;
import dev.temples.moves.Hero;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/**
 * Holds the areas of random maps to a search of their tiles. The two must agree on which maps are errors, on every
 * state that a hero can reach, on whether a win is left in it, and on the verdict.
 */
class MapPlayPropertyTest {
    private static final int MAPS = 3_000;
    private static final List<Direction> WAYS =
            List.of(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST);

    private record Seen(Position area, int used, int unlocked, String s0, String s1) {}

    @Test
    void areasPlayAsTheirTilesDo() {
        Map<Verdict, Integer> verdicts = new EnumMap<>(Verdict.class);
        int mergedLedges = 0;
        for (int seed = 0; seed < MAPS; seed++) {
            RandomMap map = new RandomMap(seed);
            TileSearch tiles = new TileSearch(map);
            MapReading reading = MapReading.of(map.files());
            Optional<Temple> temple = reading.temple();
            assertThat(temple.isEmpty())
                    .as("seed %d is an error: %s%n%s", seed, reading.problems(), map)
                    .isEqualTo(tiles.isInvalid());
            verdicts.merge(
                    temple.isEmpty() ? Verdict.INVALID : compare(seed, map, tiles, temple.get()), 1, Integer::sum);
            temple.ifPresent(read -> compareSteps(map, tiles, read));
            for (Area area : temple.flatMap(Temple::map).map(it -> it.areas()).orElse(List.of())) {
                boolean isOneTile = area.tiles().size() == 1
                        && area.tiles().get(0).rows() * area.tiles().get(0).cols() == 1;
                mergedLedges += area.ledge().isPresent() && !isOneTile ? 1 : 0;
            }
        }
        for (Verdict verdict : List.of(Verdict.FINISHABLE, Verdict.SOFTLOCK, Verdict.UNWINNABLE, Verdict.INVALID)) {
            assertThat(verdicts.get(verdict))
                    .as("%s among %s", verdict, verdicts)
                    .isGreaterThan(MAPS / 40);
        }
        assertThat(mergedLedges).isGreaterThan(MAPS / 25);
    }

    private static Verdict compare(int seed, RandomMap map, TileSearch tiles, Temple temple) {
        Verdict verdict = Verdict.FINISHABLE;
        for (boolean boots : map.mayBringBoots ? List.of(true, false) : List.of(false)) {
            State first = tiles.first(boots);
            Map<State, Boolean> byTile = winLeft(first, tiles::next, tiles::hasWon);
            Map<Seen, Boolean> expected = new HashMap<>();
            byTile.forEach((state, wins) -> assertThat(expected.computeIfAbsent(seen(map, temple, state), it -> wins))
                    .as("seed %d: the tiles of one area differ at %s%n%s", seed, state, map)
                    .isEqualTo(wins));

            Map<Seen, Boolean> actual = new HashMap<>();
            winLeft(
                            Hero.entering(temple, boots ? List.of(Item.of("Boots")) : List.of()),
                            hero -> hero.legalMoves().stream().map(hero::after).toList(),
                            Hero::hasWon)
                    .forEach((hero, wins) -> actual.put(seen(hero), wins));
            assertThat(actual).as("seed %d%n%s", seed, map).isEqualTo(expected);

            if (!boots && !byTile.getOrDefault(first, false)) {
                verdict = Verdict.UNWINNABLE;
            } else if (byTile.containsValue(false)) {
                verdict = Verdict.SOFTLOCK;
            }
        }
        assertThat(Solver.solve(temple).verdict()).as("seed %d%n%s", seed, map).isEqualTo(verdict);
        return verdict;
    }

    private static void compareSteps(RandomMap map, TileSearch tiles, Temple temple) {
        for (Tile tile : tiles.tiles(tiles::isFloor)) {
            Position from = position(map, tile);
            for (int way = 0; way < 4; way++) {
                Optional<Position> next = tiles.canStep(tile, "^>v<".charAt(way))
                        ? Optional.of(position(map, tile.step("^>v<".charAt(way))))
                        : Optional.empty();
                assertThat(TileSteps.next(temple, from, WAYS.get(way)))
                        .as("%s from %s%n%s", WAYS.get(way), tile, map)
                        .isEqualTo(next);
                next.ifPresent(
                        to -> assertThat(TileSteps.passage(temple, from, to).isEmpty())
                                .as("the passage from %s to %s%n%s", from, to, map)
                                .isEqualTo(temple.areaAt(from).equals(temple.areaAt(to))));
            }
        }
    }

    private static Position position(RandomMap map, Tile tile) {
        return new Position(map.levelOf(tile.x()), tile.y(), map.columnOf(tile.x()));
    }

    /** For each state that can be reached, whether a win can be reached from it. */
    static <S> Map<S, Boolean> winLeft(S first, Function<S, List<S>> next, Predicate<S> hasWon) {
        Map<Optional<S>, List<Optional<S>>> before = new HashMap<>();
        Set<S> reached = TileSearch.closure(first, state -> {
            List<S> after = hasWon.test(state) ? List.of() : next.apply(state);
            List<Optional<S>> ends = hasWon.test(state)
                    ? List.of(Optional.empty())
                    : after.stream().map(Optional::of).toList();
            ends.forEach(
                    end -> before.computeIfAbsent(end, it -> new ArrayList<>()).add(Optional.of(state)));
            return after;
        });
        Set<Optional<S>> winning = TileSearch.closure(Optional.empty(), end -> before.getOrDefault(end, List.of()));
        Map<S, Boolean> winLeft = new HashMap<>();
        reached.forEach(state -> winLeft.put(state, winning.contains(Optional.of(state))));
        return winLeft;
    }

    private static Seen seen(RandomMap map, Temple temple, State state) {
        Position area = temple.areaAt(position(map, state.tile())).orElseThrow().room();
        return new Seen(area, state.used(), state.unlocked(), "v" + state.s0(), "v" + state.s1());
    }

    private static Seen seen(Hero hero) {
        int used = 0;
        for (Thing thing : hero.used()) {
            used |= 1 << Integer.parseInt(thing.editorId());
        }
        int unlocked = 0;
        for (Lock lock : hero.opened()) {
            unlocked |= 1 << Integer.parseInt(lock.thing().orElseThrow().editorId());
        }
        return new Seen(hero.position(), used, unlocked, hero.stateOf("s0"), hero.stateOf("s1"));
    }
}
