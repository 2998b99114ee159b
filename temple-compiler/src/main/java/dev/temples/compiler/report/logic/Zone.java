package dev.temples.compiler.report.logic;

import dev.temples.logic.Effect;
import dev.temples.world.Place;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Places between which the hero walks freely, both ways. */
final class Zone {
    final List<Place> places = new ArrayList<>();
    final Set<Integer> pickups = new LinkedHashSet<>();

    /** The switches that can be set here, by choice or not. */
    final List<Effect> settings = new ArrayList<>();

    /** The ways of the graph that leave it, and the links that they make. */
    final List<Integer> leaving = new ArrayList<>();

    final List<ZoneLink> exits = new ArrayList<>();
    boolean hasGoal;
    boolean hasCheckpoint;

    /** The number of its dungeon; -1 outside. */
    int dungeon;

    /** The same number for zones that lead to each other once everything is open. */
    int region;

    /** Whether it is only the inside of a way, such as a pit, a ledge or the tile of a door, and so is not drawn. */
    boolean isPassedThrough;

    /** When it opens, as {@link Opening} counts. */
    int wave;

    /** The link by which it opens; null for the start, and where no link leads. */
    @Nullable
    ZoneLink entry;

    /** Whether not even that generous count opens it. */
    boolean neverOpens;
}
