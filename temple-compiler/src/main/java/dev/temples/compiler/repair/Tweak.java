package dev.temples.compiler.repair;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import java.util.List;
import java.util.Optional;

/** One change to a temple, whatever kind of file it comes from. */
sealed interface Tweak {
    /** In the order in which they are offered. */
    enum Kind {
        ADD,
        MOVE,
        UNLOCK,
        DIG,
        WARP,
        CUT
    }

    Kind kind();

    List<Spot> spots();

    /** Puts one more item in or beside a room. */
    record Add(Item item, Spot at) implements Tweak {
        @Override
        public Kind kind() {
            return Kind.ADD;
        }

        @Override
        public List<Spot> spots() {
            return List.of(at);
        }

        boolean repeats(Tweak other) {
            return other instanceof Add add
                    && item.equals(add.item)
                    && at.cell().equals(add.at.cell());
        }
    }

    /** Takes an item from one room and puts it in or beside another. */
    record Move(Item item, Spot from, Spot to) implements Tweak {
        @Override
        public Kind kind() {
            return Kind.MOVE;
        }

        @Override
        public List<Spot> spots() {
            return List.of(from, to);
        }
    }

    /** Lets the hero take a passage without an item: a small key, a Bomb or a kept one. */
    record Unlock(Item item, Passage passage, Spot from, Spot to) implements Tweak {
        @Override
        public Kind kind() {
            return Kind.UNLOCK;
        }

        @Override
        public List<Spot> spots() {
            return List.of(from, to);
        }
    }

    /** Puts a door in a wall, or a corridor in the one free cell between two rooms. */
    record Dig(Spot from, Direction side, Spot to) implements Tweak {
        Optional<Position> gap() {
            return Optional.of(from.cell().step(side)).filter(cell -> !cell.equals(to.cell()));
        }

        @Override
        public Kind kind() {
            return Kind.DIG;
        }

        @Override
        public List<Spot> spots() {
            return List.of(from, to);
        }
    }

    /** Puts a teleport in or beside a room, or gives a target to a link that leads nowhere. */
    record Warp(Spot from, Spot to) implements Tweak {
        @Override
        public Kind kind() {
            return Kind.WARP;
        }

        @Override
        public List<Spot> spots() {
            return List.of(from, to);
        }
    }

    /** Takes away a room's stairs, pit or teleport. */
    record Cut(Spot at, Optional<Spot> landing) implements Tweak {
        @Override
        public Kind kind() {
            return Kind.CUT;
        }

        @Override
        public List<Spot> spots() {
            return List.of(at);
        }
    }
}
