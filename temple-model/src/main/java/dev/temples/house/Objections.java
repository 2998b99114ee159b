package dev.temples.house;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the first answer that rules a house out. */
final class Objections {
    private Objections() {}

    static Optional<NoHouse> to(HouseAnswers answers) {
        List<FamilyMember> heroes = answers.heroes();
        if (heroes.isEmpty()) {
            return no("heroes", "Nobody plays: the house needs at least one hero.");
        }
        if (heroes.size() > OldHouse.MAX_HEROES) {
            return no("heroes", "A house holds at most " + OldHouse.MAX_HEROES + " heroes, not " + heroes.size() + ".");
        }
        for (int i = 0; i < heroes.size(); i++) {
            if (heroes.get(i).name().isEmpty()) {
                return no("heroes", "Hero " + (i + 1) + " needs a name.");
            }
        }
        if (answers.floors() != 1 && answers.floors() != 2) {
            return no("floors", "A house has 1 or 2 floors, not " + answers.floors() + ". A basement does not count.");
        }
        if (answers.bedrooms() < 0) {
            return no("bedrooms", "The number of bedrooms cannot be negative.");
        }
        if (answers.bathrooms() < 0) {
            return no("bathrooms", "The number of bathrooms cannot be negative.");
        }
        if (answers.guestRooms() < 0) {
            return no("guestRooms", "The number of guest rooms cannot be negative.");
        }
        return answers.quests().isPresent() ? to(answers.quests().get()) : Optional.empty();
    }

    private static Optional<NoHouse> to(List<PackQuest> quests) {
        if (quests.size() > OldHouse.MAX_QUESTS) {
            return no("quests", "A house holds at most " + OldHouse.MAX_QUESTS + " quests, not " + quests.size() + ".");
        }
        Set<String> ids = new HashSet<>();
        for (PackQuest quest : quests) {
            String id = quest.id();
            if (id.isEmpty() || id.contains(QuestDeal.OWNER_MARK)) {
                return no(
                        "quests",
                        "A quest needs an id with no '" + QuestDeal.OWNER_MARK + "' in it, not \"" + id + "\".");
            }
            if (!ids.add(id)) {
                return no("quests", "The quest " + id + " is listed twice. For a copy for each hero, say perHero.");
            }
            if (quest.difficulty() < 1 || quest.difficulty() > PackQuest.MAX_DIFFICULTY) {
                return no(
                        "quests",
                        "The difficulty of " + id + " must be from 1 to " + PackQuest.MAX_DIFFICULTY + ", not "
                                + quest.difficulty() + ".");
            }
            if ((quest.room() == Place.VAN) != id.equals(DefaultQuests.LOAD_VAN)) {
                return no(
                        "quests",
                        "The van holds load-van and nothing else, so " + id + " cannot have the room "
                                + quest.room().keyword() + ".");
            }
        }
        return ids.contains(DefaultQuests.LOAD_VAN)
                ? Optional.empty()
                : no("quests", "The quests have no load-van, so the house has no boss.");
    }

    private static Optional<NoHouse> no(String answer, String reason) {
        return Optional.of(new NoHouse(answer, reason));
    }
}
