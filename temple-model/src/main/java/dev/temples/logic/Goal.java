package dev.temples.logic;

/** Standing in the place while the requirement holds wins, and ends the play. */
public record Goal(int place, Requirement needs) {}
