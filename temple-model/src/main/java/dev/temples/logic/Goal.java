package dev.temples.logic;

/** Standing in the place while the requirement holds wins. That ends the play, unless it is endless. */
public record Goal(int place, Requirement needs) {}
