package dev.temples.house;

import dev.temples.internal.Spaces;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/**
 * One entry of a moving pack's quest list.
 *
 * @param id its slug, kept in lower case with {@code -} for {@code _}
 * @param title what has to be done
 * @param difficulty from 1 to {@link #MAX_DIFFICULTY}
 * @param room where it belongs
 * @param bands whose quest it is; with no band it is anyone's. It is skipped if nobody of its bands plays.
 * @param perHero whether each of those heroes gets a copy, rather than all sharing one
 */
public record PackQuest(String id, String title, int difficulty, Place room, Set<Band> bands, boolean perHero) {
    /** The hardest that a quest can be. */
    public static final int MAX_DIFFICULTY = 100;

    /** Folds the id and copies the bands. */
    public PackQuest {
        id = Spaces.strip(id).toLowerCase(Locale.ROOT).replace('_', '-');
        bands = bands.isEmpty() ? Collections.emptySet() : Collections.unmodifiableSet(EnumSet.copyOf(bands));
    }

    /** The default list's quest of this id. For any other id, an easy quest in the front hall that anyone may take. */
    public static PackQuest of(String id) {
        PackQuest plain = new PackQuest(id, Spaces.strip(id), 1, Place.HALL, Set.of(), false);
        int rank = DefaultQuests.rank(plain.id());
        return rank < DefaultQuests.ALL.size() ? DefaultQuests.ALL.get(rank) : plain;
    }

    /** The same quest under this title. */
    public PackQuest withTitle(String value) {
        return new PackQuest(id, value, difficulty, room, bands, perHero);
    }

    /** The same quest at this difficulty. */
    public PackQuest withDifficulty(int value) {
        return new PackQuest(id, title, value, room, bands, perHero);
    }

    /** The same quest in this room. */
    public PackQuest withRoom(Place value) {
        return new PackQuest(id, title, difficulty, value, bands, perHero);
    }

    /** The same quest for these bands. */
    public PackQuest withBands(Set<Band> value) {
        return new PackQuest(id, title, difficulty, room, value, perHero);
    }

    /** The same quest, with a copy for each hero or shared. */
    public PackQuest withPerHero(boolean value) {
        return new PackQuest(id, title, difficulty, room, bands, value);
    }

    boolean isFor(Band band) {
        return bands.isEmpty() || bands.contains(band);
    }
}
