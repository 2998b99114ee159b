package dev.temples.solve;

import dev.temples.model.Keyword;

/** Whether a temple can trap the hero. */
public enum Verdict implements Keyword {
    /** A win stays possible whatever the hero does. */
    FINISHABLE,
    /** The temple can be won, and can also be lost. */
    SOFTLOCK,
    /** No play wins. */
    UNWINNABLE,
    /** The search ended with no answer, for the reason in its {@link Bottleneck}. */
    UNDECIDED,
    /** There is no temple with exactly one entrance to judge. */
    INVALID
}
