package dev.temples.moves;

import dev.temples.model.Passage;
import dev.temples.model.Position;

/** One of the three things that a hero can do. */
public sealed interface Move {
    /** {@code go}, {@code take} or {@code open}. */
    String verb();

    /** Where the hero stands to make the move. */
    Position from();

    /** The far end of the move's passage; for a take, the hero's own room. */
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

    /** Spends a small key or a Bomb on a passage's lock. The hero stays in the room. */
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
}
