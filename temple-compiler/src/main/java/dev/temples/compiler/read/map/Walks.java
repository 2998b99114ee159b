package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.ListsByKey;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.internal.BreadthFirst;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Which of a map's things can be walked between with the doors shut, in one reading of its walls. */
final class Walks {
    final Terrain terrain;
    final Patches patches;

    /** For each piece by its index, the patches in which the hero is at it. */
    private final List<Set<Patch>> atPiece = new ArrayList<>();

    private final ListsByKey<Patch, MapPiece> inPatch = new ListsByKey<>();
    private final BreadthFirst search;

    Walks(Survey survey) {
        terrain = survey.terrain;
        patches = survey.patches;
        search = new BreadthFirst(patches.all().size());

        for (MapPiece piece : survey.pieces) {
            atPiece.add(survey.usedFrom(piece).keySet());
        }
        for (MapPiece piece : survey.pieces) {
            MapPiece target = piece.role() == Role.WARP ? survey.pieces.get(piece.target()) : piece;
            int landing = survey.landings.of(piece);
            if (!target.role().isThing() && terrain.isFloor(landing)) {
                atPiece.set(target.index, Set.of(patches.at(landing)));
            }
        }
        for (MapPiece piece : survey.pieces) {
            for (Patch patch : atPiece.get(piece.index)) {
                inPatch.add(patch, piece);
            }
        }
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
            for (MapPiece there : inPatch.get(here)) {
                found.set(there.index);
            }
            for (Patch.Exit exit : here.steps.keySet()) {
                if (isOpen(exit.onto(), met)) {
                    search.reach(exit.onto().number);
                }
            }
        }
        return found;
    }
}
