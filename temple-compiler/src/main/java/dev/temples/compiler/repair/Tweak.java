package dev.temples.compiler.repair;

import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One change to a temple, whatever kind of file it comes from. A {@link Workbench} makes those that its file can say. */
public sealed interface Tweak {
    /** At most one repair of each kind, or mix of kinds, is offered. */
    enum Kind {
        AUTOMATIC,
        BAR,
        LEVER,
        CHECKPOINT,
        PRICE,
        REFILL,
        TWO_WAY,
        FINALE,
        ADD,
        MOVE,
        UNLOCK,
        DIG,
        WARP,
        CUT,
        RESTART;

        /** Whether it changes the least of a dungeon's design, and so is tried before the others can fill the list. */
        boolean isPreferred() {
            return compareTo(ADD) < 0;
        }
    }

    Kind kind();

    /** A change in one place, or to the thing there. */
    sealed interface At extends Tweak {
        Spot at();
    }

    /** A change that concerns two places. */
    sealed interface Between extends Tweak {
        Spot from();

        Spot to();
    }

    /** A way of the author's temple, or of one that earlier tweaks have changed. */
    record Exit(SourcedTemple source, Passage way) {
        public Spot from() {
            return new Spot(source, way.from(), Optional.empty(), Optional.of(way));
        }

        public Spot to() {
            return new Spot(source, way.to(), Optional.empty(), Optional.empty());
        }
    }

    /** A change to a way. */
    sealed interface OnExit extends Tweak {
        Exit exit();
    }

    default List<Spot> spots() {
        if (this instanceof OnExit on) {
            return List.of(on.exit().from(), on.exit().to());
        }
        return this instanceof Between two ? List.of(two.from(), two.to()) : List.of(((At) this).at());
    }

    /** Some earlier tweaks, and then this one. */
    default List<Tweak> after(List<Tweak> earlier) {
        List<Tweak> all = new ArrayList<>(earlier);
        all.add(this);
        return all;
    }

    /** Puts more of an item in or beside a place. */
    record Add(Kind kind, Item item, int count, Spot at) implements At {}

    /** Puts a source of an item that refills there. An item that has no max gets this one. */
    record Refill(Kind kind, Item item, int max, Spot at) implements At {}

    /** Moves a thing or, from a room, this item of its loot. As an {@link Kind#AUTOMATIC} it is also made automatic. */
    record Move(Kind kind, Optional<Item> item, Spot from, Spot to) implements Between {}

    /** Lets loot be taken with no choice. */
    record Automate(Kind kind, Spot at) implements At {}

    /** Takes away a thing's lock, or else its condition. */
    record Free(Kind kind, Spot at, boolean ofLock) implements At {}

    /** Lowers what a thing's lock takes. */
    record Price(Kind kind, Spot at, Amount price) implements At {}

    record AddLever(Kind kind, Spot at, Lever lever) implements At {}

    /** Adds a button that opens a shut door. */
    record AddButton(Kind kind, Spot at, Thing door) implements At {}

    /** Takes away a warp or a checkpoint, or a room's stairs, pit or teleport. */
    record Cut(Kind kind, Spot at) implements At {}

    /** Lets the hero restart from anywhere. */
    record Restart(Kind kind, Spot at) implements At {}

    /** Lets no way wait for these switches to be in their first state, to which nothing sets them back. */
    record Relax(Kind kind, Spot at, List<String> switches) implements At {}

    /** Lets the hero take a way that is no thing's without an item: a spent one or a kept one. */
    record Unlock(Kind kind, Item item, Exit exit) implements OnExit {}

    /** Takes away what a way that is no thing's needs. */
    record Unbar(Kind kind, Exit exit) implements OnExit {}

    /** Lets a way need a condition too. */
    record Bar(Kind kind, Exit exit, Condition needs) implements OnExit {}

    /** Makes a one-way door or passage, a ledge or a shortcut a way in both directions. */
    record TwoWay(Kind kind, Exit exit) implements OnExit {}

    /** Announces a way as a point of no return. */
    record Finale(Kind kind, Exit exit) implements OnExit {}

    /** Adds a way that leads from one place to another, or gives a target to a link that leads nowhere. */
    record Warp(Kind kind, Spot from, Spot to) implements Between {}

    /** Puts a door in a wall, or a corridor in the one free cell between two rooms. */
    record Dig(Kind kind, Spot from, Direction side, Spot to) implements Between {
        public Optional<Position> gap() {
            return Optional.of(from.cell().step(side)).filter(cell -> !cell.equals(to.cell()));
        }

        /** Such as {@code put a door in the east wall of Hall}. */
        public String words(String room) {
            return gap().isPresent()
                    ? "put a corridor in the gap " + side.keyword() + " of " + room
                    : "put a door in the " + side.keyword() + " wall of " + room;
        }
    }
}
