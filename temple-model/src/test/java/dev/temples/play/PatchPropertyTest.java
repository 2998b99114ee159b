package dev.temples.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.moves.Hero;
import dev.temples.solve.PlainSearch;
import dev.temples.solve.RandomTemples;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import dev.temples.solve.mechanics.RandomMechanics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Random temples, random plays and random edits, held to the plain search. */
class PatchPropertyTest {
    private static final int TEMPLES = Integer.getInteger("patch.temples", 500);
    private static final int MOST_STATES = 5_000;

    private final Map<Event, Integer> outcomes = new HashMap<>();

    @Test
    void aResumedRunCanBeWonGetsNoLootTwiceAndRollsBack() {
        for (int seed = 0; seed < TEMPLES; seed++) {
            Random random = new Random(new Random(seed).nextLong());
            Temple temple = finishable(random);
            Run run = Run.enter(temple, Save.NEW, temple.mechanics().mayBring());
            for (int patches = 0; patches < 3; patches++) {
                play(run, random);
                run = patch(run, Patches.random(run.hero().temple(), random), "seed " + seed);
            }
        }

        assertThat(List.of(new Event.Carried(), new Event.MovedToEntrance(), new Event.Restarted()))
                .allMatch(event -> outcomes.getOrDefault(event, 0) > TEMPLES / 50);
    }

    private Run patch(Run before, Temple patched, String seed) {
        Save save = Save.fromText(before.save().toText());
        Run after = Run.enter(patched, save);
        Event event = after.arrival().events().get(0);
        outcomes.merge(event, 1, Integer::sum);
        if (!(event instanceof Event.Restarted)) {
            // A hero who was stuck already stays so, if the logic is as it was.
            assertThat(after.hasWon() || canWin(after.hero()) || !canWin(before.hero()))
                    .as(seed)
                    .isTrue();
            assertThat(lootLeft(after.hero())).as(seed).noneMatch(taken(before.hero())::contains);
        }
        assertThat(after.hasWon() || !before.hasWon()).as(seed).isTrue();
        Save stored = Save.fromText(after.save().toText());
        assertThat(Run.enter(patched, stored).save()).as(seed).isEqualTo(stored);
        Run back = Run.enter(before.hero().temple(), stored);
        if (after.arrival().events().contains(new Event.Won())) {
            assertThat(back.hasWon()).as(seed).isTrue();
        } else {
            assertThat(back.hero()).as(seed).isEqualTo(before.hero());
            assertThat(back.save().runs()).as(seed).isEqualTo(save.runs());
        }
        return after;
    }

    private static boolean canWin(Hero hero) {
        return PlainSearch.of(hero, MOST_STATES)
                .map(search -> search.canWin(hero))
                .orElse(true);
    }

    private static Set<Object> taken(Hero hero) {
        return hero.taken().stream()
                .map(hero.temple()::room)
                .filter(room -> !room.loot().isEmpty())
                .flatMap(room -> mark(room).stream())
                .collect(Collectors.toSet());
    }

    /** But for locked chests, which shut again if a patch takes their key away. */
    private static List<Object> lootLeft(Hero hero) {
        return hero.temple().rooms().stream()
                .filter(room -> !room.loot().isEmpty() && !hero.taken().contains(room.position()))
                .filter(room -> room.id().isEmpty() && room.mechanics().lock().isEmpty())
                .flatMap(room -> mark(room).stream())
                .toList();
    }

    /** Which room it really is. A save cannot see this, since a quest is no part of an identity. */
    private static Optional<Object> mark(Room room) {
        return room.questId().map(Object.class::cast);
    }

    /** Ends with an action wherever one is left, so that the run counts as played. */
    private static void play(Run run, Random random) {
        for (int moves = 1 + random.nextInt(30); moves > 0; moves--) {
            run.fightLeavingDrop();
            if (!run.legalMoves().isEmpty()) {
                run.make(Patches.pick(run.legalMoves(), random));
            }
        }
    }

    /** Most rooms get a token of their own, some share one, and some have none. */
    private static Temple finishable(Random random) {
        boolean hasMechanics = random.nextInt(3) == 0;
        while (true) {
            int rooms = 6 + random.nextInt(5);
            Temple temple = hasMechanics
                    ? new RandomMechanics(random.nextLong(), rooms, 2).build()
                    : RandomTemples.of(
                            random.nextLong(), Patches.pick(List.of(RandomTemples.Style.values()), random), rooms);
            if (Solver.verdict(temple, Solver.DEFAULT_BUDGET) == Verdict.FINISHABLE) {
                TempleBuilder named = temple.toBuilder();
                for (Room room : temple.rooms()) {
                    Position cell = room.position();
                    named.edit(cell).questId(cell.toString());
                    if (random.nextInt(5) > 0) {
                        named.edit(cell).token(random.nextInt(4) == 0 ? "shared" : "room " + cell);
                    }
                }
                return named.build();
            }
        }
    }
}
