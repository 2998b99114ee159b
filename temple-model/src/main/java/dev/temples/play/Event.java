package dev.temples.play;

import dev.temples.internal.Wording;
import dev.temples.model.Lock;
import dev.temples.model.Loot;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Setting;
import dev.temples.model.Thing;
import java.util.List;

/** Something that happened in a run, for the game to show. */
public sealed interface Event {
    /** One English sentence for it. */
    String text();

    /** The temple has changed since the save, and the run goes on from the same place, where a win is possible. */
    record Carried() implements Event {
        @Override
        public String text() {
            return "The temple has changed. You carry on where you were.";
        }
    }

    /** The temple has changed since the save. The hero keeps their progress, which is safe only from the entrance. */
    record MovedToEntrance() implements Event {
        @Override
        public String text() {
            return "The temple has changed. You keep what you found, and carry on from the entrance.";
        }
    }

    /** The temple is again as it was before a patch, and so is the run. */
    record Restored() implements Event {
        @Override
        public String text() {
            return "The temple is as it was. You carry on where you were.";
        }
    }

    /** No win is left in the changed temple, so the run starts again. The old run is among {@link Save#keptRuns}. */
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
            return "You enter " + room.plainTitle() + ".";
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
     * The hero has taken loot, by choice or not.
     *
     * @param key what the save files it under, such as {@code 1F:0,2} or, for a drop, {@code 1F:0,2:drop}; on
     *     a map, the thing's id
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

    /** The hero has opened this passage's lock, cracked wall or shortcut. */
    record Opened(Passage passage) implements Event {
        @Override
        public String text() {
            boolean shortcut = passage.lock().filter(Lock::isShortcut).isPresent();
            String verb = shortcut ? "open" : passage.isCrackedWall() ? "blow open" : "unlock";
            return "You " + verb + " the " + passage.title() + ".";
        }
    }

    /** A switch is now in this state, by a lever, by entering or taking, or by a restart. */
    record Switched(Setting setting) implements Event {
        @Override
        public String text() {
            return Wording.capitalised(setting.switchName()) + " is now " + setting.state() + ".";
        }
    }

    /** The hero has died or quit, and is about to enter the entrance. */
    record Respawned() implements Event {
        @Override
        public String text() {
            return "You go back to the entrance.";
        }
    }

    /** The hero is now on this tile of a map. It stands in place of {@link Entered}. */
    record Stepped(Position tile) implements Event {
        @Override
        public String text() {
            return "You are on tile " + tile.col() + "," + tile.row() + " of " + tile.floor() + ".";
        }
    }

    /** The hero has ridden this warp of a map, or fallen into it. */
    record Warped(Thing warp) implements Event {
        @Override
        public String text() {
            return warp.name() + " takes you away.";
        }
    }

    /** The hero has spent an item on this door or warp of a map. */
    record Unlocked(Thing thing) implements Event {
        @Override
        public String text() {
            return "You unlock " + thing.name() + ".";
        }
    }

    /** The hero has chosen to use this switch of a map. */
    record Used(Thing thing) implements Event {
        @Override
        public String text() {
            return "You use " + thing.name() + ".";
        }
    }

    /** Loot or a switch has opened this shut door of a map. Its lock and its condition still apply. */
    record DoorOpened(Thing door) implements Event {
        @Override
        public String text() {
            return door.name() + " opens.";
        }
    }

    /** The hero has earned this temple's Pegasus for the first time. */
    record PegasusEarned(String templeId) implements Event {
        @Override
        public String text() {
            return "The Pegasus is yours for good.";
        }
    }

    /** The hero has reached the way out or a goal for the first time. That ends the run, unless the temple is endless. */
    record Won() implements Event {
        @Override
        public String text() {
            return "You have finished the temple.";
        }
    }
}
