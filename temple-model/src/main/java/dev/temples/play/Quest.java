package dev.temples.play;

import dev.temples.model.RoomType;
import java.util.List;

/**
 * What a temple needs to know of a quest on the game's board.
 *
 * @param id what rooms call it
 * @param title what has to be done
 * @param difficulty how big it is
 * @param openBounty whether any hero may take it
 * @param heroes the heroes who have it on their board or are assigned to it
 * @param draft whether it is unpublished, and so counts as missing
 */
public record Quest(String id, String title, int difficulty, boolean openBounty, List<String> heroes, boolean draft) {
    private static final int EASIEST_MINIBOSS = 3;
    private static final int EASIEST_BOSS = 8;

    /** Copies the list. */
    public Quest {
        heroes = List.copyOf(heroes);
    }

    /** A live Open Bounty. */
    public static Quest of(String id, String title, int difficulty) {
        return new Quest(id, title, difficulty, true, List.of(), false);
    }

    /** The hardest of one or more quests; ties go to the first. */
    public static Quest biggest(List<Quest> quests) {
        Quest biggest = quests.get(0);
        for (Quest quest : quests) {
            biggest = quest.difficulty > biggest.difficulty ? quest : biggest;
        }
        return biggest;
    }

    /** The same quest for these heroes and no others. */
    public Quest onlyFor(List<String> heroIds) {
        return new Quest(id, title, difficulty, false, heroIds, draft);
    }

    /** The same quest as a draft. */
    public Quest asDraft() {
        return new Quest(id, title, difficulty, openBounty, heroes, true);
    }

    /** Whether this hero may take it. */
    public boolean isVisibleTo(String heroId) {
        return openBounty || heroes.contains(heroId);
    }

    /** The kind of fight that it makes: a monster up to difficulty 2, a miniboss up to 7, then a boss. */
    RoomType tier() {
        if (difficulty >= EASIEST_BOSS) {
            return RoomType.BOSS;
        }
        return difficulty >= EASIEST_MINIBOSS ? RoomType.MINIBOSS : RoomType.MONSTER;
    }
}
