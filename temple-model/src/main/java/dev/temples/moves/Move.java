package dev.temples.moves;

import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Thing;
import java.util.Optional;

/** Something that a hero can do. The last three name a thing of an editor's map. */
public sealed interface Move {
    /** {@code go}, {@code take}, {@code open}, {@code set}, {@code restart}, {@code waste} or {@code use}. */
    String verb();

    /** Where the hero stands to make the move. */
    Position from();

    /** The far end of the move's passage, where a restart leads, a thing's tile, or else the hero's own room. */
    Position room();

    /** Takes a passage that is not shut. */
    record Go(Passage passage) implements Move {
        @Override
        public String verb() {
            return "go";
        }

        @Override
        public Position from() {
            return passage.from();
        }

        @Override
        public Position room() {
            return passage.to();
        }
    }

    /** Takes all of a room's loot, or shops. */
    record Take(Position room) implements Move {
        @Override
        public String verb() {
            return "take";
        }

        @Override
        public Position from() {
            return room;
        }
    }

    /** Opens a passage's lock, cracked wall or shortcut. The hero stays in the room. */
    record Open(Passage passage) implements Move {
        @Override
        public String verb() {
            return "open";
        }

        @Override
        public Position from() {
            return passage.from();
        }

        @Override
        public Position room() {
            return passage.to();
        }
    }

    /** Puts a switch into a state, with a lever of the room. */
    record Set(Position room, Setting setting) implements Move {
        @Override
        public String verb() {
            return "set";
        }

        @Override
        public Position from() {
            return room;
        }
    }

    /** Saves and quits, or dies, and so comes back in its room. */
    record Restart(Position from, Position room) implements Move {
        @Override
        public String verb() {
            return "restart";
        }
    }

    /** Uses up one of a wastable item for nothing. */
    record Waste(Position room, Item item) implements Move {
        @Override
        public String verb() {
            return "waste";
        }

        @Override
        public Position from() {
            return room;
        }
    }

    /** Takes loot on a map, or defeats an enemy. */
    record Collect(Position from, Thing thing) implements Move {
        @Override
        public String verb() {
            return "take";
        }

        @Override
        public Position room() {
            return thing.tile();
        }
    }

    /** Unlocks a door or a warp on a map. */
    record Unlock(Position from, Thing thing) implements Move {
        @Override
        public String verb() {
            return "open";
        }

        @Override
        public Position room() {
            return thing.tile();
        }
    }

    /** Uses a switch on a map. One that only opens doors has no setting. */
    record Use(Position from, Thing thing, Optional<Setting> setting) implements Move {
        @Override
        public String verb() {
            return setting.isPresent() ? "set" : "use";
        }

        @Override
        public Position room() {
            return thing.tile();
        }
    }
}
