package dev.temples.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Audit;
import dev.temples.logic.State;
import dev.temples.model.Condition;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.solve.Missed;
import dev.temples.solve.Solution;
import dev.temples.solve.mechanics.RandomMechanics;
import dev.temples.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds what the audit says of random temples to a search of every play. */
class ReachTest {
    private static final int MOST_STATES = 3_000;

    private static Temple temple(int seed) {
        return seed % 2 == 0 ? RandomWholeGame.of(seed) : new RandomMechanics(seed, 4 + seed % 9, 1 + seed % 3).build();
    }

    private static Set<State> states(State start, Predicate<State> isCounted) {
        Set<State> seen = new HashSet<>(List.of(start));
        for (Deque<State> pending = new ArrayDeque<>(seen); !pending.isEmpty() && seen.size() < MOST_STATES; ) {
            State state = pending.remove();
            state.actions().stream()
                    .map(state::after)
                    .filter(isCounted)
                    .filter(seen::add)
                    .forEach(pending::add);
        }
        return seen;
    }

    /** Report and audit say "certainly out of reach" on the bound's word, so it must hold every real play. */
    @Test
    void theBoundHoldsEveryPlay() {
        int tight = 0;
        for (int seed = 0; seed < 2_000; seed++) {
            Temple temple = temple(seed);
            Random random = new Random(seed);
            State start = GraphMoves.state(Hero.entering(
                    temple, random.nextBoolean() ? temple.mechanics().mayBring() : List.of()));
            for (int i = random.nextInt(12); i > 0 && !start.actions().isEmpty(); i--) {
                start = start.after(
                        start.actions().get(random.nextInt(start.actions().size())));
            }
            List<ReachBound> bounds =
                    List.of(ReachBound.of(start, ReachBound.Mode.PLAYING), Reach.ofAnyHero(temple).bound);
            BitSet entered = new BitSet();
            for (State state : states(start, state -> true)) {
                entered.set(state.place());
                for (ReachBound bound : bounds) {
                    boolean holds = bound.reaches(state.place())
                            && state.taken().stream().allMatch(bound.taken::get)
                            && (!state.hasWon() || bound.mayWin())
                            && IntStream.range(0, state.graph.spentItems)
                                    .allMatch(item -> state.spent(item) <= bound.supply[item]);
                    if (!holds) {
                        throw new AssertionError("Seed " + seed + " reaches " + state);
                    }
                }
            }
            tight += entered.equals(bounds.get(0).places()) ? 1 : 0;
        }
        assertThat(tight).isGreaterThan(1_700);
    }

    @Test
    void whateverIsBlamedMatters() {
        int lost = 0;
        int blamed = 0;
        Set<Aim> aims = EnumSet.noneOf(Aim.class);
        List<String> faults = new ArrayList<>();
        for (int seed = 0; seed < 3_000; seed++) {
            Temple temple = temple(seed);
            Solution solution = Audit.of(temple).solution();
            if (!LostPlay.isIn(solution)) {
                continue;
            }
            LostPlay play = new LostPlay(temple, solution);

            lost++;
            blamed += play.obstacles.isEmpty() ? 0 : 1;
            aims.add(play.aim);
            boolean avoidsFinales = play.missed.filter(Missed::beforeClosing).isPresent();
            Set<State> states =
                    states(play.reach.bound.start, state -> !avoidsFinales || !state.isClosing() || state.isOver());
            for (Obstacle obstacle : states.size() < MOST_STATES ? play.obstacles : List.<Obstacle>of()) {
                if (!matters(temple, obstacle, states)) {
                    faults.add(seed + " " + play.obstacles.indexOf(obstacle) + ": "
                            + String.join("\n", Story.of(play, solution)));
                }
            }
        }
        assertThat(faults).isEmpty();
        assertThat(aims).contains(Aim.GOAL, Aim.HOME, Aim.LOOT);
        assertThat(lost).isGreaterThan(1_000);
        assertThat(blamed).isGreaterThan(lost * 98 / 100);
    }

    /** Whether no play gets past the obstacle, and some play would if it were granted just what is said to be lacking. */
    private static boolean matters(Temple temple, Obstacle obstacle, Set<State> states) {
        World world = World.of(temple);
        BiPredicate<Position, Condition> holdsIn = (room, condition) -> states.stream()
                .anyMatch(state -> state.place() == world.number(room)
                        && !state.isOver()
                        && state.holds(world.logic().requirement(condition, room)));
        if (obstacle.spoiler().isPresent()) {
            Condition sought = obstacle.sought().orElseThrow();
            return holdsIn.test(obstacle.spoiler().get().from(), sought) && !holdsIn.test(obstacle.room(), sought);
        } else if (!obstacle.lacks() && obstacle.barrier().isEmpty()) {
            return true;
        }
        Condition lack = obstacle.price()
                .map(price -> obstacle.needs().and(Condition.has(price.item(), price.count())))
                .orElse(obstacle.needs());
        boolean isShut = obstacle.barrier()
                .map(way -> states.stream().noneMatch(state -> state.place() == world.number(way.to())))
                .orElseGet(() -> !holdsIn.test(obstacle.room(), lack));
        boolean isMet = states.stream()
                .anyMatch(state -> state.place() == world.number(obstacle.room())
                        && state.holds(world.logic().requirement(obstacle.rest(), obstacle.room())));
        return isShut && isMet;
    }
}
