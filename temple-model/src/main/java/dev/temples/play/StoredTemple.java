package dev.temples.play;

import dev.temples.model.Temple;

/**
 * A family's copy of a shipped temple, which their Game Master may edit. A game stores both parts.
 *
 * @param temple the copy as it is now
 * @param edition a hash of the whole temple as it was when shipped
 */
public record StoredTemple(Temple temple, String edition) {
    /** A fresh copy of a shipped temple. */
    public static StoredTemple of(Temple shipped) {
        return new StoredTemple(shipped, Edition.of(shipped));
    }

    /** The copy after the Game Master has changed it. */
    public StoredTemple editedTo(Temple edited) {
        return new StoredTemple(edited, edition);
    }

    /** Whether the copy differs in anything, even a name, from what was shipped. */
    public boolean isEdited() {
        return !Edition.of(temple).equals(edition);
    }

    /** What to store when the game ships this version of the temple: that version, unless the copy was edited. */
    public StoredTemple refreshedFrom(Temple shipped) {
        return isEdited() && !temple.equals(shipped) ? this : of(shipped);
    }
}
