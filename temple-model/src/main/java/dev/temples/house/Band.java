package dev.temples.house;

import dev.temples.model.Keyword;

/** A hero's age band, from oldest to youngest. */
public enum Band implements Keyword {
    GROWN_UP,
    KID,
    LITTLE
}
