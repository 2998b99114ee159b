package dev.temples.compiler.report.logic;

import dev.temples.logic.Effect;
import java.util.ArrayList;
import java.util.List;

/** Places between which the hero walks freely, both ways.  */
final class Zone {
    final List<Integer> places = new ArrayList<>();
    final List<Integer> pickups = new ArrayList<>();

    /** The switches that can be set here, by choice or not. */
    final List<Effect> settings = new ArrayList<>();

    final List<ZoneLink> exits = new ArrayList<>();
    boolean hasGoal;

    /** The number of its dungeon; -1 outside. */
    int dungeon;

    /** The same number for zones that lead to each other once everything is open. */
    int region;

    /** Whether it is only the inside of a way, such as a pit, a ledge or the tile of a door, and so is not drawn. */
    boolean isPassedThrough;

    boolean isEmpty() {
        return pickups.isEmpty() && settings.isEmpty() && !hasGoal;
    }
}
