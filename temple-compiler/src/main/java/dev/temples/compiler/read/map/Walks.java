package dev.temples.compiler.read.map;

import dev.temples.internal.BreadthFirst;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Which of a map's things can be walked between with the doors shut, in one reading of its walls. */
final class Walks {
    final Terrain terrain;
    final Patches patches;

    /** For each piece by its index, the patches in which the hero is at it. */
    private final List<Set<Patch>> atPiece = new ArrayList<>();

    private final List<List<Piece>> inPatch = new ArrayList<>();
    private final BreadthFirst search;

    private Walks(Terrain terrain, Patches patches, List<Piece> pieces) {
        this.terrain = terrain;
        this.patches = patches;
        search = new BreadthFirst(patches.all().size());
        for (int i = 0; i < patches.all().size(); i++) {
            inPatch.add(new ArrayList<>());
        }
        Footing footing = new Footing(terrain, pieces, new Faults());
        for (Piece piece : pieces) {
            atPiece.add(new HashSet<>(patches.at(footing.usedFrom(piece))));
        }
        for (Piece piece : pieces) {
            boolean lands = piece.role() == Role.START || piece.role() == Role.WARP;
            Piece target = piece.role() == Role.WARP ? pieces.get(piece.target) : piece;
            if (lands && !target.role().isThing() && terrain.isFloor(footing.landing(piece))) {
                atPiece.set(target.index, Set.of(patches.at(footing.landing(piece))));
            } else if (piece.role() == Role.LEDGE) {
                atPiece.set(piece.index, Set.of());
            }
        }
        for (Piece piece : pieces) {
            for (Patch patch : atPiece.get(piece.index)) {
                inPatch.get(patch.number).add(piece);
            }
        }
    }

    /** Empty if there are too many patches. */
    static Optional<Walks> of(Terrain terrain, List<Piece> pieces) {
        Optional<Patches> patches = Patches.flood(terrain, LegendLimit.PATCHES.max);
        return patches.isPresent() ? Optional.of(new Walks(terrain, patches.get(), pieces)) : Optional.empty();
    }

    Set<Patch> at(int piece) {
        return atPiece.get(piece);
    }

    /** Whether the hero may be in a patch. Conditions are taken to be all met, or none. */
    static boolean isOpen(Patch patch, boolean met) {
        return met ? !patch.cover.hasDoor() : !patch.cover.bars();
    }

    /** The indexes of the pieces that can be walked to from one. */
    BitSet from(int piece, boolean met) {
        BitSet found = new BitSet();
        search.clear();
        for (Patch patch : at(piece)) {
            if (isOpen(patch, met)) {
                search.start(patch.number);
            }
        }
        while (search.hasNext()) {
            Patch here = patches.all().get(search.next());
            for (Piece there : inPatch.get(here.number)) {
                found.set(there.index);
            }
            for (Patch next : here.steps.keySet()) {
                if (isOpen(next, met)) {
                    search.reach(next.number);
                }
            }
        }
        return found;
    }
}
