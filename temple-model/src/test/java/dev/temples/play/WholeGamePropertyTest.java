package dev.temples.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Random whole games, played through a run that is saved and loaded at every step. */
class WholeGamePropertyTest {
    private static final int GAMES = Integer.getInteger("run.games", 100);

    @Test
    void aRunAgreesWithItsHeroAndAHarmlessPatchChangesNothing() {
        Set<Class<?>> seen = new HashSet<>();
        for (int seed = 0; seed < GAMES; seed++) {
            Random random = new Random(new Random(seed).nextLong());
            Temple temple = RandomWorld.of(random);
            List<Item> brought = temple.mechanics().mayBring().subList(0, random.nextInt(3));
            Hero hero = Hero.entering(temple, brought);
            Run run = Run.enter(temple, Save.NEW, brought);
            int wins = 0;
            for (int step = 0; step < 50 && !hero.legalMoves().isEmpty(); step++) {
                run.fightLeavingDrop();
                assertThat(run.legalMoves()).as("seed " + seed).isEqualTo(hero.legalMoves());
                Move move = Patches.pick(hero.legalMoves(), random);
                List<Event> events = run.make(move).events();
                events.forEach(event -> seen.add(event.getClass()));
                assertArrowsAddUp(hero, move, events);
                hero = hero.after(move);
                run = reloaded(run);
                wins += events.contains(new Event.Won()) ? 1 : 0;
                assertThat(run.hero()).as("seed " + seed).isEqualTo(hero);
                assertThat(wins).as("seed " + seed).isEqualTo(run.hasWon() ? 1 : 0);
                assertThat(run.hasWon() || !hero.hasWon()).isTrue();
            }
            if (Solver.verdict(hero, Solver.DEFAULT_BUDGET) == Verdict.FINISHABLE) {
                TempleBuilder patch = temple.toBuilder();
                patch.room(new Position("1F", 0, 3), RoomType.EMPTY);
                assertThat(Run.enter(patch.build(), run.save()).hero().snapshot())
                        .as("seed " + seed)
                        .isEqualTo(hero.snapshot());
            }
        }

        assertThat(seen)
                .contains(
                        Event.Paid.class,
                        Event.Wasted.class,
                        Event.Overflowed.class,
                        Event.LeftDungeon.class,
                        Event.CheckpointReached.class,
                        Event.FinaleEntered.class,
                        Event.Respawned.class,
                        Event.Won.class);
    }

    /** A game that keeps its own count by the events must end with the hero's. */
    private static void assertArrowsAddUp(Hero before, Move move, List<Event> events) {
        Hero after = before.after(move);
        int arrows = before.count(RandomWorld.ARROW, after.position());
        for (Event event : events) {
            if (event instanceof Event.Took took) {
                arrows += took.loot().count(RandomWorld.ARROW);
            } else if (event instanceof Event.Paid paid && paid.price().item().equals(RandomWorld.ARROW)) {
                arrows -= paid.price().count();
            } else if (event instanceof Event.Overflowed lost && lost.item().equals(RandomWorld.ARROW)) {
                arrows -= lost.count();
            } else if (event instanceof Event.Wasted) {
                arrows--;
            }
        }
        assertThat(arrows).as("%s", events).isEqualTo(after.count(RandomWorld.ARROW));
    }

    @Test
    void theFirstMoveOfEachHintLeadsToAWinAndNeverBackToAState() {
        int won = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            Random random = new Random(new Random(seed).nextLong());
            Temple temple = RandomWorld.of(random);
            Run run = Run.enter(temple, Save.NEW);
            for (int step = 0; step < 6 && !run.legalMoves().isEmpty(); step++) {
                run.make(Patches.pick(run.legalMoves(), random));
            }
            if (Solver.verdict(run.hero(), Solver.DEFAULT_BUDGET) == Verdict.UNWINNABLE) {
                assertThat(run.hint()).isEmpty();
                continue;
            }
            Set<Hero> seen = new HashSet<>();
            while (!run.hero().hasWon()) {
                Save before = run.save();
                Hint hint = run.hint().orElseThrow();
                assertThat(run.save()).isEqualTo(before);
                Outcome outcome = hint.moves().isEmpty()
                        ? run.fightLeavingDrop()
                        : run.make(hint.moves().get(0));
                assertThat(outcome.isDone() && (hint.moves().isEmpty() || seen.add(run.hero())))
                        .as("seed %d: %s", seed, hint)
                        .isTrue();
                run = reloaded(run);
            }
            won++;
        }

        assertThat(won).isGreaterThan(GAMES / 4);
    }

    private static Run reloaded(Run run) {
        Run loaded = Run.enter(run.hero().temple(), Save.fromText(run.save().toText()));
        assertThat(loaded.save()).isEqualTo(run.save());
        assertThat(loaded.arrival().events()).doesNotContain(new Event.Won());
        return loaded;
    }
}
