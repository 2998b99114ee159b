package dev.temples.solve.stages;

/** The shortcuts of this package, so that tests can require each to fire. */
enum StageShortcut {
    /** {@link PlaySearch} made a choice with no other tried. */
    SURE_CHOICE,
    /** {@link PlaySearch} gave a stage up because {@link Hope} did. */
    NO_HOPE,
    /** A failed stage covered one of {@link PlaySearch}. */
    KNOWN_TO_FAIL,
    /** A stage of {@link PlaySearch} covered a successful one. */
    KNOWN_TO_SUCCEED,
    /** A {@link Stage} took over the reach of the one before. */
    WALKED_BEFORE,
    /** {@link Tracing} left a fact out of a play. */
    SPARE_FACT,
    /** {@link DeadEndCases} passed over a zone that the hero can always leave the way they came. */
    WAY_BACK,
    /** A {@link DeadEnd} led to a zone that was cleared before. */
    CLEARED_ZONE,
    /** {@link DeadEndCases} split a case on what {@link Hope} needs. */
    NEEDED_BY_HOPE,
    /** {@link DeadEndCases} split a case on a fact that makes a test fail. */
    RISKY_FACT,
    /** {@link DeadEndCases} split a case on what a real play needs. */
    NEEDED_BY_PLAY,
    /** {@link Approach} lifted a limit. */
    LIFTED_LIMIT
}
