package dev.temples.compiler.classic.dungeon;

import java.util.List;

/** What a cell is or is not. */
public enum CellFlag {
    /** Only a plan can say this. */
    MINIBOSS("miniboss"),
    /** It seals until its enemies are beaten. */
    SHUTTER("shutter"),
    PUZZLE("puzzle"),
    /** A small key lies under a pot. */
    POT_KEY("potKey"),
    BOSS("boss"),
    ENTRANCE("entrance");

    /** Those that a dungeon's own file can say, in its order. */
    public static final List<CellFlag> IN_A_FILE = List.of(POT_KEY, BOSS, PUZZLE, SHUTTER, ENTRANCE);

    /** Its key in a cell and in an edit. */
    public final String key;

    CellFlag(String key) {
        this.key = key;
    }
}
