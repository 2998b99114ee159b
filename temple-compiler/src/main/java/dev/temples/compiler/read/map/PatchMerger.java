package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.ListsByKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps the areas few. Only patches with no piece are merged, and only if they have one cover, so a step into them
 * needs and does what it did before. What the hero can do next is the same too, as each method says.
 */
final class PatchMerger {
    private PatchMerger() {}

    /** The patches that are left, whose steps lead only to each other. */
    static List<Patch> merge(Terrain terrain, List<Patch> patches) {
        mergeThickLedges(terrain, patches);
        mergeTwins(terrain, redirected(patches));
        return redirected(patches);
    }

    /**
     * A ledge's tile goes to the ledge's tile that it drops onto. That step is all that it offers, and is free, since
     * the condition that it needs held on the way in. Steps from ledge to ledge all go one way, so they form no ring.
     */
    private static void mergeThickLedges(Terrain terrain, List<Patch> patches) {
        for (Patch patch : patches) {
            if (terrain.isLedge(patch.tile) && !patch.hasPiece && patch.steps.size() == 1) {
                Patch below = patch.steps.keySet().iterator().next().onto();
                if (terrain.isLedge(below.tile)
                        && !below.hasPiece
                        && below.grid == patch.grid
                        && below.cover == patch.cover) {
                    patch.mergeInto(below.owner());
                }
            }
        }
    }

    /**
     * Twins, such as the tiles of a long ledge, the puddles of one hall or the hollows in a wall, offer the same one step
     * or none. They are also entered from the same patch, so that a play can always be shown on the first of them.
     */
    private static void mergeTwins(Terrain terrain, List<Patch> patches) {
        ListsByKey<Patch, Patch> entrances = new ListsByKey<>();
        for (Patch patch : patches) {
            for (Patch.Exit next : patch.steps.keySet()) {
                entrances.add(next.onto(), patch);
            }
        }
        Map<List<Object>, Patch> firsts = new HashMap<>();
        for (Patch patch : patches) {
            List<Patch> from = entrances.get(patch);
            if (!patch.hasPiece
                    && from.size() <= 1
                    && patch.steps.size() <= 1
                    && !terrain.hasCrossedLedges(patch.tile)) {
                List<Patch.Exit> exits = List.copyOf(patch.steps.keySet());
                Patch first = firsts.putIfAbsent(
                        List.of(patch.grid, patch.cover, terrain.ledges(patch.tile), from, exits), patch);
                if (first != null) {
                    patch.mergeInto(first);
                }
            }
        }
    }

    private static List<Patch> redirected(List<Patch> patches) {
        List<Patch> left = new ArrayList<>();
        for (Patch patch : patches) {
            if (!patch.isMerged()) {
                redirect(patch);
                left.add(patch);
            }
        }
        return left;
    }

    private static void redirect(Patch patch) {
        boolean isStale = false;
        for (Patch.Exit exit : patch.steps.keySet()) {
            isStale |= exit.onto().isMerged() || exit.end().isMerged();
        }
        if (!isStale) {
            return;
        }
        Map<Patch.Exit, Patch.Crossing> before = new LinkedHashMap<>(patch.steps);
        patch.steps.clear();
        for (Map.Entry<Patch.Exit, Patch.Crossing> step : before.entrySet()) {
            Patch.Exit to = step.getKey().merged();
            if (to.onto() != patch && (to.equals(step.getKey()) || !patch.steps.containsKey(to))) {
                patch.steps.put(to, step.getValue());
            }
        }
    }
}
