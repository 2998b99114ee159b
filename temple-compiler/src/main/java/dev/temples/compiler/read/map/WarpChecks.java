package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.geometry.Runs;
import dev.temples.compiler.read.map.geometry.Spans;
import dev.temples.compiler.read.map.geometry.Stride;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.internal.BreadthFirst;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports warps of which the map does not say where they put the hero. */
final class WarpChecks {
    private final Survey survey;
    private final Terrain terrain;
    private final Faults faults;

    /** 1 for each tile of the warp in hand that is still to be walked to. */
    private final Runs waiting;

    private WarpChecks(Survey survey, Faults faults) {
        this.survey = survey;
        this.faults = faults;
        terrain = survey.terrain;
        waiting = new Runs(terrain.size(), terrain.gait.hasBody());
    }

    /** Works on the patches as they were flooded. */
    static void check(Survey survey, BreadthFirst reach, Faults faults) {
        WarpChecks checks = new WarpChecks(survey, faults);
        for (Patch patch : survey.patches.all()) {
            checks.checkOverlap(patch);
            if (survey.terrain.gait.hasBody()) {
                checks.checkEntrances(patch);
            }
        }
        Set<MapPiece> onWalls = new HashSet<>(survey.footing.onWalls);
        for (MapPiece piece : survey.pieces) {
            if (piece.role() == Role.WARP && piece.meaning.keepOffset.isEmpty() && !onWalls.contains(piece)) {
                checks.checkLanes(piece, reach);
            }
        }
    }

    /** Two automatic warps on one tile cannot both apply, unless they agree. A body may span two that lie apart. */
    private void checkOverlap(Patch patch) {
        List<MapPiece> warps = MapPieces.withRole(Role.WARP, patch.cover.pieces);
        for (int i = 1; i < warps.size(); i++) {
            if (!terrain.gait.hasBody() || overlap(warps.get(0), warps.get(i))) {
                agree(warps.get(0), warps.get(i), patch, "overlaps ");
            }
        }
    }

    /** Where a body enters two at once the game chooses, which adds nothing if the hero could enter either alone. */
    private void checkEntrances(Patch from) {
        Set<MapPiece> firsts = new HashSet<>();
        for (Patch.Exit exit : from.steps.keySet()) {
            List<MapPiece> warps = MapPieces.withRole(Role.WARP, exit.onto().enteredFrom(from));
            firsts.addAll(warps.subList(0, Math.min(1, warps.size())));
        }
        for (Patch.Exit exit : from.steps.keySet()) {
            List<MapPiece> warps = MapPieces.withRole(Role.WARP, exit.onto().enteredFrom(from));
            for (MapPiece warp : warps) {
                if (!firsts.contains(warp) && !overlap(warps.get(0), warp)) {
                    agree(warps.get(0), warp, exit.onto(), "can be entered only together with ");
                }
            }
        }
    }

    private void agree(MapPiece first, MapPiece other, Patch patch, String verb) {
        boolean varies = first.meaning.keepsOffset() || other.meaning.keepsOffset();
        for (int tile : (varies ? survey.footing.usedFrom(first) : Spans.of(patch.tile, patch.tile + 1)).tiles()) {
            if (survey.patches.at(tile) == patch
                    && survey.landings.of(first, tile) != survey.landings.of(other, tile)) {
                faults.add(
                        other,
                        verb,
                        verb + first.describe() + ", and each is an automatic warp to another tile; move them apart");
                return;
            }
        }
    }

    private static boolean overlap(MapPiece one, MapPiece other) {
        return one.grid == other.grid && one.box.gapTo(other.box, 1, 1) < 0;
    }

    /** A body also overlaps a warp from behind thin walls and in crannies, so only places that it can come to count. */
    private void checkLanes(MapPiece warp, BreadthFirst reach) {
        Spans tiles = survey.footing.usedFrom(warp);
        for (int i = 0; i < tiles.count(); i++) {
            waiting.set(tiles.from(i), tiles.to(i), 1);
        }
        List<Integer> lanes = new ArrayList<>();
        for (int i = 0; i < tiles.count(); i++) {
            for (int tile = tiles.from(i); tile < tiles.to(i); tile = waiting.end(tile, tiles.to(i))) {
                if (waiting.get(tile) == 1 && (walk(tile, reach) || !terrain.gait.hasBody())) {
                    lanes.add(tile);
                }
            }
        }
        if (lanes.size() > 1) {
            faults.ambiguous(
                    "keepOffset",
                    warp.location(),
                    warp.describe() + " has floor at " + terrain.place(lanes.get(0)) + " and at "
                            + terrain.place(lanes.get(1)) + " that it does not join, and both were taken to lead to"
                            + " the middle of its target",
                    "Add \"keepOffset\": true to " + warp.meaning.rule.place()
                            + " if the hero lands as far along the target as they were along the warp, or else false.");
        }
    }

    /** Takes all that is joined to a tile off the waiting ones, and tells whether the hero can come to any of it. */
    private boolean walk(int first, BreadthFirst reach) {
        boolean reached = false;
        Deque<Integer> queue = new ArrayDeque<>(List.of(first));
        waiting.set(first, first + 1, 0);
        while (!queue.isEmpty()) {
            int tile = queue.remove();
            for (Stride stride : Stride.of(terrain.gait)) {
                int next = terrain.next(tile, stride);
                if (terrain.isFloor(next) && !terrain.isParted(tile, next, stride)) {
                    reached = reached || reach.has(survey.patches.at(next).number);
                    if (waiting.get(next) == 1) {
                        waiting.set(next, next + 1, 0);
                        queue.add(next);
                    }
                }
            }
        }
        return reached;
    }
}
