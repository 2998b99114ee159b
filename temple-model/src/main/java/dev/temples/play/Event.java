package dev.temples.play;

import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.Room;
import java.util.List;

/** Something that happened in a run, for the game to show. */
public sealed interface Event {
    /** One English sentence for it. */
    String text();

    /** The save was made in another layout of this temple, so the run starts again. */
    record Restarted() implements Event {
        @Override
        public String text() {
            return "The temple has changed. You start again at the entrance.";
        }
    }

    /** The hero is now in this room. */
    record Entered(Room room) implements Event {
        @Override
        public String text() {
            return "You enter " + room.title() + ".";
        }
    }

    /** A floor has woken these quests, of which there is at least one, for the hero. */
    record Woke(String floor, List<Quest> quests) implements Event {
        private static final List<String> NUMBERS = List.of(
                "No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven",
                "Twelve");

        /** Copies the list. */
        public Woke {
            quests = List.copyOf(quests);
        }

        @Override
        public String text() {
            int count = quests.size();
            String number = count < NUMBERS.size() ? NUMBERS.get(count) : Integer.toString(count);
            return number + (count == 1 ? " beast stirs on " : " beasts stir on ") + floor;
        }
    }

    /** The room has shut the hero in until its fight is won. */
    record Sealed(Room room) implements Event {
        @Override
        public String text() {
            return "The doors slam shut.";
        }
    }

    /** The hero has won this fight. */
    record Defeated(Encounter encounter) implements Event {
        @Override
        public String text() {
            return "You win the fight"
                    + encounter.title().map(title -> ": " + title).orElse("") + ".";
        }
    }

    /** A win has opened the sealed room. */
    record Unsealed(Room room) implements Event {
        @Override
        public String text() {
            return "The doors open.";
        }
    }

    /**
     * The hero has taken a room's loot.
     *
     * @param key what the save files it under, such as {@code 1F:0,2} or, for a drop, {@code 1F:0,2:drop}
     */
    record Took(Loot loot, String key) implements Event {
        @Override
        public String text() {
            return "You take: " + loot.summary() + ".";
        }
    }

    /** The hero has shopped, and has Bombs without limit for the rest of the run. */
    record Shopped() implements Event {
        @Override
        public String text() {
            return "You stock up on Bombs.";
        }
    }

    /** The hero has spent a small key or a Bomb on this passage. */
    record Opened(Passage passage) implements Event {
        @Override
        public String text() {
            return (passage.isCrackedWall() ? "You blow open the " : "You unlock the ") + passage.title() + ".";
        }
    }

    /** The hero has earned this temple's Pegasus for the first time. */
    record PegasusEarned(String templeId) implements Event {
        @Override
        public String text() {
            return "The Pegasus is yours for good.";
        }
    }

    /** The hero has reached the way out, and the run is over. */
    record Won() implements Event {
        @Override
        public String text() {
            return "You have finished the temple.";
        }
    }
}
