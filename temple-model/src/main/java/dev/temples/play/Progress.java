package dev.temples.play;

import dev.temples.model.Position;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import java.util.LinkedHashSet;
import java.util.Set;

/** The part of a run that a new run starts afresh: the hero, and where they have walked and fought. */
final class Progress {
    private final Set<Position> visited;
    private final Set<Position> beaten;
    private Hero hero;
    private boolean justWon;

    Progress(Hero hero) {
        this(hero, Set.of(hero.position()), Set.of(), false);
    }

    Progress(Hero hero, Set<Position> visited, Set<Position> beaten, boolean justWon) {
        this.hero = hero;
        this.visited = new LinkedHashSet<>(visited);
        this.beaten = new LinkedHashSet<>(beaten);
        this.justWon = justWon;
    }

    void make(Move move) {
        hero = hero.after(move);
        if (move instanceof Move.Go) {
            visited.add(hero.position());
            justWon = false;
        }
    }

    void winFight() {
        beaten.add(hero.position());
        justWon = true;
    }

    Hero hero() {
        return hero;
    }

    Set<Position> visited() {
        return visited;
    }

    Set<Position> beaten() {
        return beaten;
    }

    boolean justWon() {
        return justWon;
    }
}
