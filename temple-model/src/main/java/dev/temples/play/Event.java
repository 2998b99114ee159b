package dev.temples.play;

import dev.temples.internal.Wording;
import dev.temples.model.Amount;
import dev.temples.model.Dungeon;
import dev.temples.model.Item;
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
            return "You take: " + (loot.isEmpty() ? "nothing" : loot.summary()) + ".";
        }
    }

    /** The hero has paid a price above one, or with an item that has a max or is wastable. What it bought follows. */
    record Paid(Amount price) implements Event {
        @Override
        public String text() {
            return "You pay " + Refusals.amount(price.item(), price.count()) + ".";
        }
    }

    /** So many of what the hero has just taken were beyond its max, and are lost. */
    record Overflowed(Item item, int count) implements Event {
        @Override
        public String text() {
            return "You have no room for " + Refusals.amount(item, count) + ".";
        }
    }

    /** The hero has used up one of this item for nothing. */
    record Wasted(Item item) implements Event {
        @Override
        public String text() {
            return "You use up " + Refusals.amount(item, 1) + ".";
        }
    }

    /** The hero has defeated this enemy of a map. {@link Took} follows if it drops anything. */
    record EnemyDefeated(Thing enemy) implements Event {
        @Override
        public String text() {
            return "You defeat " + enemy.name() + ".";
        }
    }

    /** The hero has come into this dungeon, and now holds its own items. */
    record EnteredDungeon(Dungeon dungeon) implements Event {
        @Override
        public String text() {
            return "You are in " + dungeon.name() + ".";
        }
    }

    /** The hero has left this dungeon, by any move. */
    record LeftDungeon(Dungeon dungeon) implements Event {
        @Override
        public String text() {
            return "You have left " + dungeon.name() + ".";
        }
    }

    /** This cell or tile has become the hero's checkpoint. */
    record CheckpointReached(Position checkpoint) implements Event {
        @Override
        public String text() {
            return "This is your checkpoint now.";
        }
    }

    /** The hero has entered a finale for the first time. */
    record FinaleEntered() implements Event {
        @Override
        public String text() {
            return "You are past the point of no return.";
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

    /** The hero has died or quit, and is about to come back. */
    record Respawned(At at) implements Event {
        /** Where a restart leads. */
        public enum At {
            /** The temple's entrance. */
            ENTRANCE,
            /** The hero's checkpoint. */
            CHECKPOINT,
            /** The {@code restartAt} of the hero's dungeon. */
            DUNGEON,
            /** Nowhere: the hero stays, and enters nothing. */
            SAME_PLACE
        }

        /** At the entrance. */
        public Respawned() {
            this(At.ENTRANCE);
        }

        @Override
        public String text() {
            return switch (at) {
                case ENTRANCE -> "You go back to the entrance.";
                case CHECKPOINT -> "You go back to your checkpoint.";
                case DUNGEON -> "You go back to the start of the dungeon.";
                case SAME_PLACE -> "You carry on where you were.";
            };
        }
    }

    /**
     * The hero is now on this tile of a map. It stands in place of {@link Entered}.
     *
     * @param unit what the position counts: {@code tile} or, for a hero with a body, {@code pixel}
     */
    record Stepped(Position tile, String unit) implements Event {
        /** For a hero who steps from tile to tile. */
        public Stepped(Position tile) {
            this(tile, "tile");
        }

        @Override
        public String text() {
            return "You are on " + unit + " " + tile.col() + "," + tile.row() + " of " + tile.floor() + ".";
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
