package dev.temples.play;

import java.util.Optional;

/** The game's quests, as a temple sees them. A run asks afresh each time, so the board may change between moves. */
public interface QuestBoard {
    /** The quest of this id, even if it is a draft. */
    Optional<Quest> find(String questId);

    /** How a quest that this hero may take stands for them. */
    QuestStatus status(String questId, String heroId);

    /** The hero has beaten the quest's beast. */
    void complete(String questId, String heroId);

    /** A beast has woken, and its quest is new to the board. */
    void add(Quest quest);

    /** The hero joins a quest that was woken before. */
    void assign(String questId, String heroId);
}
