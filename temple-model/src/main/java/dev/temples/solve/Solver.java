package dev.temples.solve;

import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Decides exactly whether a temple can trap the hero. It never guesses: out of budget, it says so. */
public final class Solver {
    /** The steps that a search may take unless told otherwise. */
    public static final long DEFAULT_BUDGET = 100_000_000L;

    private static final int STEPS_A_STATE = 300;

    private record Arrival(Hero from, Move move) {}

    private Solver() {}

    /** The verdict and, for a softlock, the losing play. */
    public static Solution solve(Temple temple) {
        return solve(temple, DEFAULT_BUDGET);
    }

    /** The verdict and, for a softlock, the losing play, within this many steps. */
    public static Solution solve(Temple temple, long budget) {
        if (temple.entrance().isEmpty()) {
            return new Solution(Verdict.INVALID, List.of(), false, 0);
        }
        Map<Hero, List<Arrival>> states = explore(temple, budget);
        long steps = (long) states.size() * STEPS_A_STATE;
        if (steps > budget) {
            return new Solution(Verdict.UNDECIDED, List.of(), false, steps);
        }
        Deque<Hero> queue =
                new ArrayDeque<>(states.keySet().stream().filter(Hero::hasWon).toList());
        Set<Hero> winnable = new HashSet<>(queue);
        while (!queue.isEmpty()) {
            for (Arrival arrival : states.getOrDefault(queue.poll(), List.of())) {
                if (winnable.add(arrival.from())) {
                    queue.add(arrival.from());
                }
            }
        }
        for (Hero hero : states.keySet()) {
            if (!winnable.contains(hero)) {
                Verdict verdict = winnable.isEmpty() ? Verdict.UNWINNABLE : Verdict.SOFTLOCK;
                return new Solution(verdict, playTo(hero, states), false, steps);
            }
        }
        return new Solution(Verdict.FINISHABLE, List.of(), false, steps);
    }

    /** The verdict alone, which costs less than a play does. */
    public static Verdict verdict(Temple temple, long budget) {
        return solve(temple, budget).verdict();
    }

    /** Moves that win from the entrance; empty if there are none or the budget ends first. */
    public static Optional<List<Move>> winningRoute(Temple temple, long budget) {
        if (temple.entrance().isEmpty()) {
            return Optional.empty();
        }
        Map<Hero, List<Arrival>> states = explore(temple, budget);
        return states.keySet().stream().filter(Hero::hasWon).findFirst().map(won -> playTo(won, states));
    }

    private static Map<Hero, List<Arrival>> explore(Temple temple, long budget) {
        Map<Hero, List<Arrival>> states = new LinkedHashMap<>(new HashMap<>());
        Deque<Hero> queue = new ArrayDeque<>(List.of(Hero.entering(temple)));
        states.put(queue.element(), new ArrayList<>());
        while (!queue.isEmpty() && (long) states.size() * STEPS_A_STATE <= budget) {
            Hero hero = queue.poll();
            for (Move move : hero.legalMoves()) {
                Hero next = hero.after(move);
                if (!states.containsKey(next)) {
                    queue.add(next);
                }
                states.computeIfAbsent(next, unused -> new ArrayList<>()).add(new Arrival(hero, move));
            }
        }
        return states;
    }

    private static List<Move> playTo(Hero hero, Map<Hero, List<Arrival>> states) {
        List<Move> play = new ArrayList<>();
        Hero start = Hero.entering(hero.temple());
        for (Hero at = hero; !at.equals(start); ) {
            Arrival first = Objects.requireNonNull(states.get(at)).get(0);
            play.add(first.move());
            at = first.from();
        }
        Collections.reverse(play);
        return play;
    }
}
