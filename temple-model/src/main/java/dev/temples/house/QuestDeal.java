package dev.temples.house;

import dev.temples.house.Family.Member;
import dev.temples.play.Quest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Deals a pack's quests out to the heroes and the rooms, each to exactly one room. */
final class QuestDeal {
    /** Stands between a quest's slug and its hero in the id of a hero's own copy. */
    static final String OWNER_MARK = ":";

    private final Map<Place, List<Quest>> byPlace = new EnumMap<>(Place.class);
    private final SortedMap<Integer, List<Quest>> byBedroom = new TreeMap<>();
    private final Guard guard;
    private final @Nullable Quest guardQuest;

    QuestDeal(HouseAnswers answers, Family family) {
        for (Place place : Place.values()) {
            byPlace.put(place, new ArrayList<>());
        }
        for (PackQuest entry : inRoomOrder(answers)) {
            if (entry.room() == Place.VAN) {
                in(Place.VAN).add(Quest.of(entry.id(), entry.title(), entry.difficulty()));
            } else if (entry.room() != Place.NEW_HOUSE) {
                deal(entry, answers.has(entry.room()) ? entry.room() : Place.HALL, family);
            }
        }
        guard = !in(Place.KITCHEN).isEmpty() ? Guard.KITCHEN : !in(Place.GARAGE).isEmpty() ? Guard.GARAGE : Guard.PILE;
        guardQuest = takeGuardQuest();
    }

    private static List<PackQuest> inRoomOrder(HouseAnswers answers) {
        if (answers.quests().isEmpty()) {
            return DefaultQuests.of(answers);
        }
        List<PackQuest> own = new ArrayList<>(answers.quests().get());
        own.sort(Comparator.comparingInt(quest -> DefaultQuests.rank(quest.id())));
        return own;
    }

    private void deal(PackQuest entry, Place place, Family family) {
        List<String> sharers = new ArrayList<>();
        int oldestBedroom = Integer.MAX_VALUE;
        for (Member member : family.members()) {
            if (entry.isFor(member.band()) && entry.perHero()) {
                Quest copy = Quest.of(entry.id() + OWNER_MARK + member.id(), entry.title(), entry.difficulty());
                list(place, member.bedroom()).add(copy.onlyFor(List.of(member.id())));
            } else if (entry.isFor(member.band())) {
                sharers.add(member.id());
                oldestBedroom = Math.min(oldestBedroom, member.bedroom());
            }
        }
        if (!sharers.isEmpty()) {
            Quest quest = Quest.of(entry.id(), entry.title(), entry.difficulty());
            list(place, oldestBedroom).add(entry.bands().isEmpty() ? quest : quest.onlyFor(sharers));
        }
    }

    private List<Quest> list(Place place, int bedroom) {
        if (place != Place.BEDROOM) {
            return in(place);
        }
        byBedroom.putIfAbsent(bedroom, new ArrayList<>());
        return Objects.requireNonNull(byBedroom.get(bedroom));
    }

    /** The pile holds open-first. A list without it gives up its first quest instead, from the hall if it can. */
    private @Nullable Quest takeGuardQuest() {
        if (guard != Guard.PILE) {
            return forAnyone(
                    in(guard == Guard.KITCHEN ? Place.KITCHEN : Place.GARAGE).remove(0));
        }
        List<List<Quest>> lists = new ArrayList<>();
        for (Place place : Place.values()) {
            if (place != Place.VAN) {
                lists.add(in(place));
            }
        }
        lists.addAll(byBedroom.values());
        // A list starts with open-first if it has it at all.
        lists.sort(Comparator.comparing(quests -> quests.isEmpty() || !isOpenFirst(quests.get(0))));
        for (List<Quest> quests : lists) {
            if (!quests.isEmpty()) {
                return forAnyone(quests.remove(0));
            }
        }
        return null;
    }

    private static boolean isOpenFirst(Quest quest) {
        return (quest.id() + OWNER_MARK).startsWith(DefaultQuests.OPEN_FIRST + OWNER_MARK);
    }

    private static Quest forAnyone(Quest quest) {
        return Quest.of(quest.id(), quest.title(), quest.difficulty());
    }

    /** The place's quests, without the one that guards the van's key. */
    List<Quest> in(Place place) {
        return Objects.requireNonNull(byPlace.get(place));
    }

    /** The quests of each bedroom, by its number. */
    SortedMap<Integer, List<Quest>> bedrooms() {
        return byBedroom;
    }

    boolean hasGuard() {
        return guardQuest != null;
    }

    Guard guard() {
        return guard;
    }

    Quest guardQuest() {
        return Objects.requireNonNull(guardQuest);
    }
}
