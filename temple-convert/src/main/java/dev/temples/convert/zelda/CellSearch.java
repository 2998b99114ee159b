package dev.temples.convert.zelda;

import dev.temples.convert.draft.DraftCell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds every way to put each node in a cell of its own, with each edge between neighbours. */
final class CellSearch {
    /** A match costs this many steps, so that a loose graph cannot fill the memory with them. */
    private static final int STEPS_PER_MATCH = 2_000;

    private final int budget;

    private final Outline outline;
    private final Set<DraftCell> free;
    private final Map<DotNode, List<DraftCell>> allowed;
    private final List<DotNode> order = new ArrayList<>();
    /** For each node in order, the earlier nodes that it must touch. */
    private final List<int[]> anchors = new ArrayList<>();

    private final DraftCell[] placed;
    private final List<Map<DotNode, DraftCell>> matches = new ArrayList<>();
    private int deepest;
    private int steps;

    /** Searches at once. {@code allowed} limits some nodes to a few cells. */
    CellSearch(LevelGraph graph, Outline outline, Map<DotNode, List<DraftCell>> allowed, int budget) {
        this.budget = budget;
        this.outline = outline;
        this.allowed = allowed;
        free = new HashSet<>(outline.cells());
        placed = new DraftCell[graph.nodes().size()];
        Map<DotNode, List<DotNode>> neighbours = new HashMap<>();
        graph.nodes().forEach(node -> neighbours.put(node, graph.neighbours(node)));
        Function<DotNode, int[]> anchorsOf = node -> neighbours.getOrDefault(node, List.of()).stream()
                .mapToInt(order::indexOf)
                .filter(index -> index >= 0)
                .toArray();
        List<DotNode> left = new ArrayList<>(graph.nodes());
        while (!left.isEmpty()) {
            // The node with the fewest choices goes next, so that a wrong turn shows early.
            DotNode next = Collections.max(
                    left,
                    Comparator.<DotNode, Boolean>comparing(allowed::containsKey)
                            .thenComparingInt(node -> anchorsOf.apply(node).length)
                            .thenComparingInt(node ->
                                    neighbours.getOrDefault(node, List.of()).size()));
            anchors.add(anchorsOf.apply(next));
            order.add(next);
            left.remove(next);
        }
        place(0);
    }

    List<Map<DotNode, DraftCell>> matches() {
        return matches;
    }

    /** Whether the search stopped before it had tried everything. */
    boolean gaveUp() {
        return steps > budget;
    }

    /** Where there is no match: the node that found no cell in the attempt that got furthest. */
    DotNode misfit() {
        return order.get(deepest);
    }

    private void place(int index) {
        if (index == placed.length) {
            Map<DotNode, DraftCell> match = new HashMap<>();
            IntStream.range(0, index).forEach(i -> match.put(order.get(i), placed[i]));
            matches.add(match);
            steps += STEPS_PER_MATCH;
            return;
        }
        deepest = Math.max(deepest, index);
        for (DraftCell cell : allowed.getOrDefault(order.get(index), outline.cells())) {
            if (!gaveUp() && touchesAnchors(cell, index) && free.remove(cell)) {
                steps++;
                placed[index] = cell;
                place(index + 1);
                free.add(cell);
            }
        }
    }

    private boolean touchesAnchors(DraftCell cell, int index) {
        for (int anchor : anchors.get(index)) {
            if (placed[anchor].distanceTo(cell) != 1) {
                return false;
            }
        }
        return true;
    }
}
