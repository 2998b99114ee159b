package dev.temples.play;

import dev.temples.model.Mechanic;
import dev.temples.model.Position;
import dev.temples.moves.Hero;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The part of a run that a new run starts afresh: the hero, and where they have walked and fought. */
final class Progress {
    final Set<Position> visited = new LinkedHashSet<>();
    final Set<Position> beaten = new LinkedHashSet<>();
    /** See {@link RunNotes#GONE}. */
    final List<RunDetails.Place> gone = new ArrayList<>();

    final Route route = new Route();
    /** What the entrance did to a hero who was put there. */
    List<Event> arrival = List.of();

    Hero hero;
    /** The cell, or the very tile. */
    Position position;

    boolean justWon;
    /** Whether the run has been won, here or before a patch. */
    boolean won;
    /** See {@link RunDetails#unplayed}. */
    boolean unplayed;

    Progress(Hero hero, Position position, Set<Position> visited) {
        this.hero = hero;
        this.position = position;
        this.visited.addAll(visited);
        this.visited.add(hero.position());
    }

    static Progress starting(Hero hero) {
        Progress progress = new Progress(hero, World.of(hero.temple()).start().position(), Set.of());
        progress.arrival = Effects.ofStarting(hero);
        return progress;
    }

    /** Brings the hero in at the entrance, with all else kept. */
    Progress toEntrance() {
        Hero outside = hero;
        hero = outside.atEntrance();
        position = World.of(hero.temple()).start().position();
        visited.add(hero.position());
        justWon = false;
        arrival = Effects.between(outside, Optional.empty(), hero);
        return this;
    }

    /** Whether the hero stands in a goal. The entrance of an endless temple is one only to the solver. */
    boolean isInGoal() {
        return hero.hasWon() && (hero.isOver() || hero.temple().mechanicsInUse().contains(Mechanic.GOAL));
    }

    boolean isOver() {
        return won && !hero.temple().mechanics().endless();
    }
}
