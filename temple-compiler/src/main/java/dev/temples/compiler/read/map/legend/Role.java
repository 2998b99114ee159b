package dev.temples.compiler.read.map.legend;

import dev.temples.model.Keyword;
import java.util.Set;

/** What a rule says that a thing {@code is}. */
public enum Role implements Keyword {
    WALL(""),
    FLOOR("needs enterFrom exitTo throughWalls"),
    LEDGE("toward throughWalls"),
    DOOR("locked needs shut opensWith mayBePlain throughWalls"),
    LOOT(Role.LOOT_KEYS),
    ENEMY(Role.LOOT_KEYS),
    SWITCH("sets opens needs automatic throughWalls"),
    RELAY("opens"),
    WARP("to mayDangle keepOffset needs locked automatic sets throughWalls"),
    START("throughWalls"),
    GOAL("needs throughWalls"),
    CHECKPOINT("throughWalls"),
    FINALE("throughWalls"),
    IGNORE("");

    /** Those that only shape the ground, so that their tiles need not be told apart. */
    public static final Set<Role> GROUND = Set.of(WALL, FLOOR, LEDGE, IGNORE);

    private static final String LOOT_KEYS = "items needs locked automatic sets opens refills missable throughWalls";

    private final String keys;

    Role(String keys) {
        this.keys = " " + keys + " ";
    }

    /** Whether its rule may have this key, which is no selector and not {@code is}. */
    public boolean takes(String key) {
        if (key.equals("shape")) {
            return this != RELAY && this != IGNORE;
        }
        return (key.equals("size") || key.equals("offset")) ? this != RELAY : keys.contains(" " + key + " ");
    }

    public boolean isGround() {
        return GROUND.contains(this);
    }

    /** Whether it is a thing of the temple. */
    public boolean isThing() {
        return this == DOOR || this == GOAL || isUsed() || isSteppedInto();
    }

    /** Whether the hero uses it or, if it is automatic, sets it off. */
    public boolean isUsed() {
        return this == LOOT || this == ENEMY || this == SWITCH || this == WARP;
    }

    /** Whether it is always automatic. */
    public boolean isSteppedInto() {
        return this == CHECKPOINT || this == FINALE;
    }
}
