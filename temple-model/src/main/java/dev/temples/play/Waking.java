package dev.temples.play;

import dev.temples.model.Chore;
import dev.temples.model.Room;
import java.util.List;
import java.util.Optional;

/** Turns rooms' chores into quests on the board, one for each beast. A {@link Run} does so floor by floor. */
public final class Waking {
    private Waking() {}

    /** The id of the quest that the room's beast has once it is awake: {@code tq-} and the beast's id. */
    static Optional<String> questId(Room room) {
        return room.chore().flatMap(Chore::beastId).map(beast -> "tq-" + beast);
    }

    /**
     * Wakes one room's beast for a hero by hand, a miniboss or boss too.
     *
     * @return its quest, if that is new to the hero. It is empty for a room with no beast, for one that holds a live quest
     *     of the family's own, and while the beast's quest is a draft.
     */
    public static Optional<Quest> wake(Room room, String heroId, QuestBoard board) {
        Optional<String> id = questId(room);
        if (id.isEmpty() || !room.type().isFight() || holdsOwnQuest(room, id.get(), board)) {
            return Optional.empty();
        }
        Optional<Quest> known = board.find(id.get());
        if (known.isEmpty()) {
            Chore chore = room.chore().orElseThrow();
            board.add(Quest.of(id.get(), Encounter.title(chore), chore.difficulty())
                    .onlyFor(List.of(heroId)));
        } else if (known.get().draft() || known.get().isVisibleTo(heroId)) {
            return Optional.empty();
        } else {
            board.assign(id.get(), heroId);
        }
        return board.find(id.get());
    }

    private static boolean holdsOwnQuest(Room room, String beastQuest, QuestBoard board) {
        return room.quests().stream()
                .filter(id -> !id.equals(beastQuest))
                .flatMap(id -> board.find(id).stream())
                .anyMatch(quest -> !quest.draft());
    }
}
