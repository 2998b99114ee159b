package dev.temples.play;

import dev.temples.model.Chore;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.play.Encounter.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads the quests in a temple's fight rooms, for a hero or for the Game Master, and edits them. */
public final class QuestRooms {
    private QuestRooms() {}

    /** Whether it is a fight room that names a quest or has a chore. */
    public static boolean isQuestRoom(Room room) {
        return room.type().isFight()
                && (!room.quests().isEmpty() || room.chore().isPresent());
    }

    /**
     * What the hero meets in the room: the most urgent of their live quests, else someone else's, else the room's chore,
     * else an empty lair. {@link Run#encounter} also knows what the hero has beaten in this run.
     */
    public static Encounter resolve(Room room, String heroId, QuestBoard board) {
        if (!room.type().isFight()) {
            return Encounter.of(Kind.NONE);
        }
        List<Quest> live = liveQuests(room, board);
        if (live.isEmpty()) {
            return new Encounter(
                    room.chore().isPresent() ? Kind.TEMPLATE : Kind.EMPTY_LAIR, Optional.empty(), room.chore());
        }
        return live.stream()
                .filter(quest -> quest.isVisibleTo(heroId))
                .map(quest -> Encounter.of(
                        Kind.valueOf(board.status(quest.id(), heroId).name()), quest))
                .min(Comparator.comparing(Encounter::kind))
                .orElseGet(() -> Encounter.of(Kind.NOT_YOURS, live.get(0)));
    }

    /** The room's headline quest; empty if it has no live quest. */
    public static Optional<Headline> headline(Room room, QuestBoard board) {
        List<Quest> live = room.type().isFight() ? liveQuests(room, board) : List.of();
        if (live.isEmpty()) {
            return Optional.empty();
        }
        Quest biggest = Quest.biggest(live);
        return Optional.of(
                new Headline(biggest, live.size() - 1, room.questIds().isEmpty() && biggest.tier() != room.type()));
    }

    /** The room's share of the temple's size: the difficulty of its headline quest, else of its chore. */
    public static int sizeShare(Room room, QuestBoard board) {
        if (!room.type().isFight()) {
            return 0;
        }
        return headline(room, board)
                .map(headline -> headline.quest().difficulty())
                .or(() -> room.chore().map(Chore::difficulty))
                .orElse(0);
    }

    /** The temple's size by this board's quests, where 21 is a full temple. */
    public static long size(Temple temple, QuestBoard board) {
        return temple.rooms().stream().mapToLong(room -> sizeShare(room, board)).sum();
    }

    /** The temple with this one quest in the room, in place of those that it held. */
    public static Temple pick(Temple temple, Position room, String questId) {
        TempleBuilder edited = temple.toBuilder();
        edited.edit(room).noQuests().questId(questId);
        return edited.build();
    }

    /** The temple with no quest in the room, which falls back on its chore. */
    public static Temple release(Temple temple, Position room) {
        TempleBuilder edited = temple.toBuilder();
        edited.edit(room).noQuests();
        return edited.build();
    }

    /** The live quests that the room names, else the quest of its beast if that has woken. */
    private static List<Quest> liveQuests(Room room, QuestBoard board) {
        List<Quest> named = live(room.quests(), board);
        return named.isEmpty() ? live(Waking.questId(room).map(List::of).orElse(List.of()), board) : named;
    }

    private static List<Quest> live(List<String> ids, QuestBoard board) {
        return ids.stream()
                .distinct()
                .flatMap(id -> board.find(id).stream())
                .filter(quest -> !quest.draft())
                .collect(Collectors.toList());
    }
}
