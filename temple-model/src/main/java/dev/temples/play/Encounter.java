package dev.temples.play;

import dev.temples.model.Chore;
import java.util.Optional;

/**
 * What one hero meets in one room.
 *
 * @param kind how things stand
 * @param quest the quest that the room resolves to
 * @param template the room's chore, when no live quest stands for it
 */
public record Encounter(Kind kind, Optional<Quest> quest, Optional<Chore> template) {
    /** How things stand in a room. Only {@link #LURKING} and {@link #TEMPLATE} are fights. */
    public enum Kind {
        /** The hero's quest is due. */
        LURKING,
        /** The hero's quest waits for approval. */
        PENDING,
        /** The hero's quest is done, or the hero has just won here. */
        CLEARED,
        /** The hero's quest is not due. */
        AWAY,
        /** The quest is someone else's, and its beast sleeps. */
        NOT_YOURS,
        /** The room's own fight, once a run: its chore while no quest is live, or any fight of a run with no board. */
        TEMPLATE,
        /** A fight room with no live quest and no chore. */
        EMPTY_LAIR,
        /** Not a fight room. */
        NONE
    }

    static Encounter of(Kind kind) {
        return new Encounter(kind, Optional.empty(), Optional.empty());
    }

    static Encounter of(Kind kind, Quest quest) {
        return new Encounter(kind, Optional.of(quest), Optional.empty());
    }

    /** Whether there is a beast for this hero to fight. */
    public boolean isFight() {
        return kind == Kind.LURKING || kind == Kind.TEMPLATE;
    }

    /** The quest's title, else the chore's; empty if there is neither. */
    public Optional<String> title() {
        return quest.map(Quest::title).or(() -> template.map(Encounter::title));
    }

    static String title(Chore chore) {
        return chore.title().or(chore::beastId).orElse("A nameless beast");
    }
}
