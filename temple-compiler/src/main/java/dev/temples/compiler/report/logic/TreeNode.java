package dev.temples.compiler.report.logic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A box of the picture: one zone, or in a folded picture several that open from one another. */
final class TreeNode {
    /** The {@link #group} of a box that shows its own zones. */
    static final int ZONES = -1;

    /** The {@link #group} of the box that stands for all outside an opened dungeon. */
    static final int OUTSIDE = -2;

    /** What the picture calls it, from 1. */
    final int number;

    /** The number of the dungeon that it sums up, or else one of the two constants. */
    final int group;

    final @Nullable TreeNode parent;
    final List<TreeNode> children = new ArrayList<>();

    /** The zone by which it is entered, and then all of them in the order that they open. */
    final Zone first;

    final List<Zone> zones = new ArrayList<>();

    /** The links that leave it and are not drawn as lines. */
    final List<ZoneLink> otherExits = new ArrayList<>();

    /** Whether some link leads straight back to its parent. */
    boolean leadsBack;

    int row;

    /** The row beneath which its line leaves its parent's lane. */
    int fork;

    int lane;

    TreeNode(int number, int group, Zone first, @Nullable TreeNode parent) {
        this.number = number;
        this.group = group;
        this.first = first;
        this.parent = parent;
    }
}
