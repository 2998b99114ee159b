package dev.temples.play;

/**
 * A quest room as a Game Master's list shows it.
 *
 * @param quest the room's biggest live quest; ties go to list order
 * @param otherQuests how many more live quests it holds
 * @param tierMismatch whether the quest's tier is not the room's type; never so for a room written with a list
 */
public record Headline(Quest quest, int otherQuests, boolean tierMismatch) {}
