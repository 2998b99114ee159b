package dev.temples.play;

/** How a quest stands for one hero. A room with several quests shows the one whose status comes first here. */
public enum QuestStatus {
    /** Due now: its beast is there to fight. */
    LURKING,
    /** Done, and waiting for approval. */
    PENDING,
    /** Done, in the temple or at home. */
    CLEARED,
    /** Not due today. */
    AWAY
}
