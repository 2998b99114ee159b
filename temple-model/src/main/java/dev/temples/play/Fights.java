package dev.temples.play;

import dev.temples.model.Room;
import dev.temples.model.Temple;
import java.util.List;
import java.util.Optional;

/** Where a run's fights come from: the rooms alone, or a quest board. */
interface Fights {
    /** Each fight room is one fight, and nothing wakes. */
    Fights OF_ROOMS = room -> room.type().isFight()
            ? new Encounter(Encounter.Kind.TEMPLATE, Optional.empty(), room.chore())
            : Encounter.of(Encounter.Kind.NONE);

    /** What waits in the room, whatever the hero has beaten in this run. */
    Encounter in(Room room);

    /** Hears of a win. */
    default void won(Encounter encounter) {}

    /** Whether a floor wakes when the hero first reaches it. */
    default boolean wakes() {
        return false;
    }

    /** Wakes a floor, and gives the quests that are new to the hero. */
    default List<Quest> wake(Temple temple, String floor) {
        return List.of();
    }

    /** The fights that a board has for one player. */
    record OfBoard(Player player, QuestBoard board) implements Fights {
        @Override
        public Encounter in(Room room) {
            return QuestRooms.resolve(room, player.id(), board);
        }

        @Override
        public void won(Encounter encounter) {
            encounter.quest().ifPresent(quest -> board.complete(quest.id(), player.id()));
        }

        @Override
        public boolean wakes() {
            return !player.gameMaster();
        }

        @Override
        public List<Quest> wake(Temple temple, String floor) {
            return Waking.wakeFloor(temple, floor, player.id(), board);
        }
    }
}
