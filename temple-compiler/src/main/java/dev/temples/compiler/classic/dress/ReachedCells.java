package dev.temples.compiler.classic.dress;

import java.util.BitSet;
import java.util.List;

/** The cells that a walk reaches. Like a play, a walk ends on entering a boss cell. */
final class ReachedCells {
    /** Nearest first. */
    final List<CellNode> nodes;

    final BitSet indexes = new BitSet();

    ReachedCells(List<CellNode> nearestFirst) {
        nodes = nearestFirst;
        for (CellNode node : nearestFirst) {
            indexes.set(node.index);
        }
    }

    boolean has(CellNode node) {
        return indexes.get(node.index);
    }

    boolean hasAny(List<CellNode> others) {
        for (CellNode node : others) {
            if (has(node)) {
                return true;
            }
        }
        return false;
    }
}
