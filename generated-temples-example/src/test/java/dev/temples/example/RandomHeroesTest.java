package dev.temples.example;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.temples.example.temples.Temples;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.play.MemoryBoard;
import dev.temples.play.Player;
import dev.temples.play.Quest;
import dev.temples.play.QuestStatus;
import dev.temples.play.Run;
import dev.temples.play.Save;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Heroes blunder about while the board changes under them, save and reload, and must then still be able to win. */
class RandomHeroesTest {
    private static final int HEROES = 12;
    private static final ObjectMapper JSON = new ObjectMapper();

    @TestFactory
    Stream<DynamicTest> everyHeroCanStillWin() {
        return Temples.all().stream()
                .map(temple -> DynamicTest.dynamicTest(temple.id(), () -> {
                    MemoryBoard board = new MemoryBoard();
                    for (int seed = 0; seed < HEROES; seed++) {
                        new Wanderer(temple, board, seed).wanderThenWin();
                    }
                }));
    }

    private static final class Wanderer {
        private final Temple temple;
        private final MemoryBoard board;
        private final Player player;
        private final Random random;
        private final Map<Position, Integer> visits = new HashMap<>();
        private Run run;

        Wanderer(Temple temple, MemoryBoard board, int seed) {
            this.temple = temple;
            this.board = board;
            player = new Player("hero-" + seed, seed == 5);
            random = new Random(temple.id().hashCode() * 31L + seed);
            run = Run.enter(temple, player, board, Save.NEW);
        }

        void wanderThenWin() throws IOException {
            for (int steps = random.nextInt(12 * temple.rooms().size()); steps > 0 && !run.hasWon(); steps--) {
                wander();
                if (random.nextInt(25) == 0) {
                    reload();
                }
            }
            while (!run.hasWon()) {
                for (Move move : pathToProgress(run.hero())) {
                    run.fightLeavingDrop();
                    assertThat(run.make(move).refusal())
                            .as("%s, %s", player, move)
                            .isEmpty();
                }
            }
            reload();
            assertThat(run.hasWon()).isTrue();
        }

        private void wander() {
            List<Quest> quests = board.quests();
            if (!quests.isEmpty() && random.nextInt(4) == 0) {
                board.setStatus(pick(quests).id(), pick(List.of(QuestStatus.values())));
            }
            if (run.isSealed() || (run.encounter().isFight() && random.nextBoolean())) {
                assertThat((random.nextBoolean() ? run.fight() : run.fightLeavingDrop()).isDone())
                        .isTrue();
            }
            // Of two moves drawn, the one to the less worn room: that takes heroes deep into big temples.
            Move first = pick(run.legalMoves());
            Move second = pick(run.legalMoves());
            Move move = visits.getOrDefault(first.room(), 0) <= visits.getOrDefault(second.room(), 0) ? first : second;
            visits.merge(move.room(), 1, Integer::sum);
            assertThat(run.make(move).isDone()).isTrue();
        }

        private void reload() throws IOException {
            Run before = run;
            run = Run.enter(temple, player, board, JSON.readValue(JSON.writeValueAsString(before.save()), Save.class));
            assertThat(run.hero()).isEqualTo(before.hero());
            assertThat(pack(run.hero())).isEqualTo(pack(before.hero()));
            assertThat(run.encounter()).isEqualTo(before.encounter());
            assertThat(run.save()).isEqualTo(before.save());
        }

        private static List<Object> pack(Hero hero) {
            return List.of(hero.keys(), hero.hasShopped() ? "shopped" : hero.bombs(), hero.items());
        }

        /** The shortest walk to anything that cannot be undone, which needs no help from the solver. */
        private List<Move> pathToProgress(Hero start) {
            Map<Hero, List<Move>> paths = new HashMap<>(Map.of(start, List.of()));
            Queue<Hero> queue = new ArrayDeque<>(List.of(start));
            while (!queue.isEmpty()) {
                Hero hero = queue.remove();
                for (Move move : hero.legalMoves()) {
                    List<Move> path = new ArrayList<>(paths.get(hero));
                    path.add(move);
                    Hero next = hero.after(move);
                    if (milestones(next) > milestones(start)) {
                        return path;
                    }
                    if (paths.putIfAbsent(next, path) == null) {
                        queue.add(next);
                    }
                }
            }
            Room room = start.room();
            throw new AssertionError(player + " is stuck in " + room.label() + ": " + run.save());
        }

        private static long milestones(Hero hero) {
            long flags = Stream.of(hero.enteredBossRoom(), hero.enteredMasterRoom(), hero.hasWon())
                    .filter(done -> done)
                    .count();
            return flags
                    + hero.taken().size()
                    + hero.used().size()
                    + hero.opened().size();
        }

        private <T> T pick(List<T> values) {
            return values.get(random.nextInt(values.size()));
        }
    }
}
