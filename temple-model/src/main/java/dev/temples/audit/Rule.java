package dev.temples.audit;

import static dev.temples.audit.Severity.ERROR;
import static dev.temples.audit.Severity.WARNING;

import dev.temples.model.Keyword;
import java.util.Optional;
import java.util.stream.Stream;

/** A rule of the audit. Its {@link #keyword} is the id that reports, waivers and settings use. */
public enum Rule implements Keyword {
    ENTRANCE("audit", ERROR),
    UNREACHABLE_ROOM("R1", ERROR),
    LOCKED_AWAY("R1", WARNING),
    SOFTLOCK("R2", ERROR),
    UNWINNABLE("R2", ERROR),
    UNDECIDED("R2", ERROR),
    MISSABLE("audit", ERROR),
    NOTHING_TO_PROVE("audit", ERROR),
    NEEDS_SHOP("R3", ERROR),
    POINTLESS_LOCK("R3", WARNING),
    TOO_FEW_KEYS("R3", ERROR),
    BOSS_KEY("R4", ERROR),
    UNGUARDED_BOSS_KEY("R4", WARNING),
    UNSEALED_FIGHT("R5", ERROR),
    SEALED_QUEST_LIST("R5", ERROR),
    BOSS_ROOM("R6", ERROR),
    BOSS_DOORS("R6", WARNING),
    MASTER_ROOM("R7", ERROR),
    DEAD_LINK("R8", ERROR),
    STAIRS_TWIN("R8", WARNING),
    KEY_BEHIND_BOSS("R9", WARNING),
    FLOOR_SIZE("R10", WARNING),
    SAVE_ROOMS("R10", WARNING),
    MAP("audit", WARNING),
    COMPASS("audit", WARNING),
    SIDES_DISAGREE("audit", WARNING),
    IGNORED_LOCK("audit", WARNING),
    LOST_LOOT("audit", ERROR),
    UNCHECKED_KEY("audit", ERROR),
    BACKWARD_LOCK("audit", ERROR),
    UNSET_SWITCH("audit", WARNING),
    UNREAD_SWITCH("audit", WARNING),
    MISSING_ITEM("audit", WARNING),
    DUPLICATE_ITEM("audit", WARNING),
    IDLE_CHECKPOINT("audit", WARNING),
    OPEN_FINALE("audit", WARNING),
    UNUSED_RULE("audit", WARNING),
    SHADOWED_KEY("audit", WARNING),
    DANGLING_WARP("audit", WARNING),
    TIGHT_GAP("audit", WARNING),
    TWO_SIDES("audit", WARNING),
    AMBIGUOUS_MAP("audit", ERROR);

    private final String group;
    private final Severity severity;

    Rule(String group, Severity severity) {
        this.group = group;
        this.severity = severity;
    }

    /** The rule with exactly this id. */
    public static Optional<Rule> withId(String id) {
        return Stream.of(values()).filter(rule -> rule.keyword().equals(id)).findFirst();
    }

    /** The design rule that it belongs to, {@code R1} to {@code R10}, or {@code audit}. */
    public String group() {
        return group;
    }

    /** Its severity unless a project sets another. */
    public Severity severity() {
        return severity;
    }

    /** Whether it states the verdict. Such a rule cannot be waived or given another severity. */
    public boolean isVerdict() {
        return this == SOFTLOCK || this == UNWINNABLE || this == UNDECIDED;
    }
}
