package dev.temples.solve;

import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Every state that any play reaches, found one move at a time with no cleverness: the truth for small temples. */
public final class PlainSearch {
    private final Hero start;
    private final Map<Hero, List<Hero>> predecessors = new HashMap<>();
    private final Set<Hero> winnable = new HashSet<>();
    private final Set<Hero> losable = new HashSet<>();

    private PlainSearch(Hero start) {
        this.start = start;
    }

    /** Empty if the temple has more states than this. */
    public static Optional<PlainSearch> of(Temple temple, int mostStates) {
        return of(Hero.entering(temple), mostStates);
    }

    /** Empty if the hero can reach more states than this. */
    public static Optional<PlainSearch> of(Hero start, int mostStates) {
        PlainSearch search = new PlainSearch(start);
        if (!search.explore(mostStates)) {
            return Optional.empty();
        }
        search.markAllThatLeadTo(Hero::hasWon, search.winnable);
        search.markAllThatLeadTo(hero -> !search.canWin(hero), search.losable);
        return Optional.of(search);
    }

    public Verdict verdict() {
        if (!winnable.contains(start)) {
            return Verdict.UNWINNABLE;
        }
        return winnable.size() == predecessors.size() ? Verdict.FINISHABLE : Verdict.SOFTLOCK;
    }

    public boolean canWin(Hero hero) {
        return winnable.contains(hero);
    }

    public boolean canLose(Hero hero) {
        return losable.contains(hero);
    }

    public Set<Hero> states() {
        return predecessors.keySet();
    }

    private boolean explore(int mostStates) {
        Deque<Hero> pending = new ArrayDeque<>(List.of(start));
        predecessors.put(start, new ArrayList<>());
        while (!pending.isEmpty() && predecessors.size() <= mostStates) {
            Hero hero = pending.remove();
            for (Move move : hero.legalMoves()) {
                predecessors
                        .computeIfAbsent(hero.after(move), next -> {
                            pending.add(next);
                            return new ArrayList<>();
                        })
                        .add(hero);
            }
        }
        return pending.isEmpty();
    }

    private void markAllThatLeadTo(Predicate<Hero> end, Set<Hero> marked) {
        Deque<Hero> pending = new ArrayDeque<>(states().stream().filter(end).toList());
        marked.addAll(pending);
        while (!pending.isEmpty()) {
            predecessors.get(pending.remove()).stream().filter(marked::add).forEach(pending::add);
        }
    }
}
