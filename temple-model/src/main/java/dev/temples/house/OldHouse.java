package dev.temples.house;

import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.play.Quest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns a family's answers into a temple shaped like their home. The same answers always give the same house. */
public final class OldHouse {
    /** The temple's id, unless the caller gives another. */
    static final String ID = "gen-move-house";

    /** The most heroes who can play. With a bedroom each, they still fit a 9x9 floor. */
    static final int MAX_HEROES = 24;

    /** The longest list of quests that a caller can bring. */
    static final int MAX_QUESTS = 500;

    private OldHouse() {}

    /** Plans the house under the id {@code gen-move-house}. */
    public static HousePlan plan(HouseAnswers answers) {
        return plan(ID, answers);
    }

    /** Plans the house under this temple id. */
    public static HousePlan plan(String id, HouseAnswers answers) {
        Optional<NoHouse> objection = Objections.to(answers);
        if (objection.isPresent()) {
            return objection.get();
        }
        Family family = new Family(answers);
        QuestDeal deal = new QuestDeal(answers, family);
        if (!deal.hasGuard()) {
            return new NoHouse(
                    "quests", "The van's key needs a guard: add a quest besides load-van for someone who plays.");
        }
        List<Wish> wishes = new Brief(answers, family, deal).wishes();
        Map<Wish, Position> cells = Planner.place(wishes, family.seed());
        Temple temple = Construction.build(id, cells, deal.guard());
        List<Quest> quests = new ArrayList<>();
        for (Wish wish : wishes) {
            quests.addAll(wish.quests);
        }
        return new House(temple, quests, family.ids());
    }

    /** The default quests for this home and family: a list to change and pass to {@link HouseAnswers#withQuests}. */
    public static List<PackQuest> defaultQuests(HouseAnswers answers) {
        return DefaultQuests.of(answers);
    }
}
