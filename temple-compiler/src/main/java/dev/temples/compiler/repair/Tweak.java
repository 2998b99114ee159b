package dev.temples.compiler.repair;

import dev.temples.compiler.read.map.MapEdit;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Position;
import java.util.List;
import java.util.Optional;

/** One change to a temple, whatever kind of file it comes from. */
public sealed interface Tweak {
    /** In the order in which they are offered. */
    enum Kind {
        AUTOMATIC,
        BAR,
        LEVER,
        TWO_WAY,
        ADD,
        MOVE,
        UNLOCK,
        DIG,
        WARP,
        CUT;

        /** Whether it changes the least of a dungeon's design, and so is tried before the others can fill the list. */
        boolean isPreferred() {
            return compareTo(ADD) < 0;
        }
    }

    Kind kind();

    List<Spot> spots();

    /** A change in one room. */
    sealed interface InRoom extends Tweak {
        Spot at();

        @Override
        default List<Spot> spots() {
            return List.of(at());
        }
    }

    /** A change that concerns two rooms. */
    sealed interface Between extends Tweak {
        Spot from();

        Spot to();

        @Override
        default List<Spot> spots() {
            return List.of(from(), to());
        }
    }

    /** A change to a passage. */
    sealed interface OnExit extends Tweak {
        Exit exit();

        @Override
        default List<Spot> spots() {
            return List.of(exit().from(), exit().to());
        }
    }

    /** Puts one more item in or beside a room. */
    record Add(Item item, Spot at) implements InRoom {
        @Override
        public Kind kind() {
            return Kind.ADD;
        }

        boolean repeats(Tweak other) {
            return other instanceof Add add
                    && item.equals(add.item)
                    && at.cell().equals(add.at.cell());
        }
    }

    /** Takes an item from one room and puts it in or beside another. */
    record Move(Item item, Spot from, Spot to) implements Between {
        @Override
        public Kind kind() {
            return Kind.MOVE;
        }
    }

    /** Lets the hero take a passage without an item: a spent one or a kept one. */
    record Unlock(Item item, Exit exit) implements OnExit {
        @Override
        public Kind kind() {
            return Kind.UNLOCK;
        }
    }

    /** Puts a door in a wall, or a corridor in the one free cell between two rooms. */
    record Dig(Spot from, Direction side, Spot to) implements Between {
        public Optional<Position> gap() {
            return Optional.of(from.cell().step(side)).filter(cell -> !cell.equals(to.cell()));
        }

        @Override
        public Kind kind() {
            return Kind.DIG;
        }
    }

    /** Puts a teleport in or beside a room, or gives a target to a link that leads nowhere. */
    record Warp(Spot from, Spot to) implements Between {
        @Override
        public Kind kind() {
            return Kind.WARP;
        }
    }

    /** Takes away a room's stairs, pit or teleport. */
    record Cut(Spot at, Optional<Spot> landing) implements InRoom {
        @Override
        public Kind kind() {
            return Kind.CUT;
        }
    }

    /** Lets a room's loot be taken on entering, after moving an item there if need be. */
    record Automate(Spot at, Optional<Move> first) implements InRoom {
        @Override
        public Kind kind() {
            return Kind.AUTOMATIC;
        }
    }

    /** Lets a passage need a condition too. */
    record Bar(Exit exit, Condition needs) implements OnExit {
        @Override
        public Kind kind() {
            return Kind.BAR;
        }
    }

    /** Takes away what a passage needs. */
    record Unbar(Exit exit) implements OnExit {
        @Override
        public Kind kind() {
            return Kind.UNLOCK;
        }
    }

    /** Takes away the lock on a room's chest, or else what its loot and levers need. */
    record Free(Spot at, boolean ofLock) implements InRoom {
        @Override
        public Kind kind() {
            return Kind.UNLOCK;
        }
    }

    /** Puts a lever in a room. */
    record AddLever(Spot at, Lever lever) implements InRoom {
        @Override
        public Kind kind() {
            return Kind.LEVER;
        }
    }

    /** Makes a one-way door or passage, or a shortcut, a way in both directions. */
    record TwoWay(Exit exit) implements OnExit {
        @Override
        public Kind kind() {
            return Kind.TWO_WAY;
        }
    }

    /** A change at a tile of an editor's map, with the clause that tells a designer to make it. */
    record OnMap(Kind kind, List<MapEdit> edits, String clause, Position tile) implements Tweak {
        @Override
        public List<Spot> spots() {
            return List.of();
        }
    }
}
