package dev.temples.play;

import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The part of a run that a new run starts afresh: the hero, and where they have walked and fought. */
final class Progress {
    private final Set<Position> visited;
    private final Set<Position> beaten;
    private final List<String> removedLoot;
    private final List<Event> effects = new ArrayList<>();
    private Hero hero;
    private Position position;
    private boolean justWon;
    private boolean unplayed;

    Progress(
            Hero hero,
            Position position,
            Set<Position> visited,
            Set<Position> beaten,
            boolean justWon,
            Collection<String> removedLoot) {
        this.hero = hero;
        this.position = position;
        this.visited = new LinkedHashSet<>(visited);
        this.beaten = new LinkedHashSet<>(beaten);
        this.justWon = justWon;
        this.removedLoot = List.copyOf(removedLoot);
        this.visited.add(hero.position());
    }

    static Progress starting(Hero hero) {
        Progress progress = new Progress(hero, start(hero.temple()), Set.of(), Set.of(), false, List.of());
        progress.effects.addAll(Effects.ofStarting(hero));
        return progress;
    }

    /** The entrance, or a map's start tile. */
    static Position start(Temple temple) {
        return World.of(temple).start().position();
    }

    /** Makes a legal move. One that travels has an end. */
    void make(Move move, Optional<Position> end) {
        become(hero.after(move));
        unplayed = false;
        if (end.isPresent()) {
            position = end.get();
            visited.add(hero.position());
            justWon = false;
        }
    }

    /** Moves the hero within their area of a map. */
    void stepTo(Position tile) {
        unplayed &= tile.equals(position);
        position = tile;
    }

    /** Sets off what the entrance does, for a hero whom a patch has put there. */
    void enterEntrance() {
        become(hero.atEntrance());
    }

    private void become(Hero next) {
        effects.addAll(Effects.between(hero, next));
        hero = next;
    }

    /** What has been taken, set and opened by a switch since this was last asked. */
    List<Event> drainEffects() {
        List<Event> drained = List.copyOf(effects);
        effects.clear();
        return drained;
    }

    void winFight() {
        beaten.add(hero.position());
        justWon = true;
        unplayed = false;
    }

    /** See {@link RunDetails#unplayed}. */
    Progress unplayed(boolean value) {
        unplayed = value;
        return this;
    }

    boolean isUnplayed() {
        return unplayed;
    }

    Hero hero() {
        return hero;
    }

    Position position() {
        return position;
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

    List<String> removedLoot() {
        return removedLoot;
    }
}
