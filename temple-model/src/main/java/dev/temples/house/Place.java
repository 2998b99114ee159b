package dev.temples.house;

import dev.temples.model.Keyword;

/** Where a quest belongs. If the home has no such room, the quest goes to the front hall. */
public enum Place implements Keyword {
    HALL,
    DINING,
    LIVING,
    KITCHEN,
    LAUNDRY,
    BATHROOM,
    GARAGE,
    YARD,
    PETS,
    OFFICE,
    GUEST,
    STORAGE,
    /** The bedroom of the hero whose quest it is. */
    BEDROOM,
    /** For {@code load-van} alone. */
    VAN,
    LAST_LOOK,
    /** Unpacking, which stays out of the Old House. */
    NEW_HOUSE
}
