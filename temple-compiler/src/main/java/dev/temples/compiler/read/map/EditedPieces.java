package dev.temples.compiler.read.map;

import dev.temples.model.Condition;
import dev.temples.model.Position;
import dev.temples.model.Tiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;

/** A copy of a map's pieces that takes edits. The map's own pieces stay as they are. */
final class EditedPieces {
    final List<Piece> pieces;
    /** Ledges to take off the terrain once all is painted. */
    final List<Piece> ledgeErasers = new ArrayList<>();

    private final MapGrid grid;
    private final Map<String, Piece> things;

    EditedPieces(MapGrid grid, List<Piece> pieces, Map<String, Piece> things) {
        this.grid = grid;
        this.pieces = new ArrayList<>(pieces);
        this.things = things;
    }

    void apply(MapEdit edit) {
        if (edit instanceof MapEdit.AddLoot loot) {
            add(Role.LOOT, loot.tile()).meaning.items = loot.items();
        } else if (edit instanceof MapEdit.AddLever lever) {
            add(Role.SWITCH, lever.tile()).meaning.sets = lever.states();
        } else if (edit instanceof MapEdit.AddButton button) {
            add(Role.SWITCH, button.tile()).opens = List.of(thing(button.door()).index);
        } else if (edit instanceof MapEdit.AddWarp warp) {
            int target = add(Role.IGNORE, warp.to()).index;
            add(Role.WARP, warp.tile()).target = target;
        } else if (edit instanceof MapEdit.AddCondition floor) {
            add(Role.FLOOR, floor.level(), floor.tiles()).meaning.needs = floor.needs();
        } else if (edit instanceof MapEdit.RemoveLedge ledge) {
            ledgeErasers.add(add(Role.IGNORE, ledge.level(), ledge.tiles()));
        } else if (edit instanceof MapEdit.Unlock unlock) {
            change(unlock.thing()).lock = Optional.empty();
        } else if (edit instanceof MapEdit.RemoveCondition free) {
            change(free.thing()).needs = Condition.always();
        } else if (edit instanceof MapEdit.MakeAutomatic loot) {
            change(loot.thing()).automatic = true;
        } else if (edit instanceof MapEdit.MoveTo move) {
            Piece old = thing(move.thing());
            Position to = move.tile();
            replace(old, old.meaning, level(to.floor()), Rect.tile(to.col(), to.row()), to.col(), to.row());
        } else {
            Piece old = thing(((MapEdit.Remove) edit).thing());
            replace(old, new Meaning(old.meaning.rule, Role.IGNORE), old.grid, old.tiles, old.middleX, old.middleY);
        }
    }

    private Piece add(Role role, Position tile) {
        return add(role, tile.floor(), new Tiles(tile.row(), tile.col(), 1, 1));
    }

    private Piece add(Role role, String level, Tiles tiles) {
        // Only a fault's message and the order of automatic things ask for the rule, so any will do.
        Piece any = pieces.get(0);
        Piece piece = new Piece(
                pieces.size(),
                new Piece.Identity("", "", "", "", any.identity.location()),
                new Meaning(any.meaning.rule, role),
                level(level),
                new Rect(tiles.col(), tiles.row(), tiles.col() + tiles.cols(), tiles.row() + tiles.rows()),
                tiles.col(),
                tiles.row());
        pieces.add(piece);
        return piece;
    }

    private Meaning change(String id) {
        Piece old = thing(id);
        Meaning meaning = old.meaning.copy();
        replace(old, meaning, old.grid, old.tiles, old.middleX, old.middleY);
        return meaning;
    }

    private void replace(Piece old, Meaning meaning, LevelGrid level, Rect tiles, int middleX, int middleY) {
        Piece piece = new Piece(old.index, old.identity, meaning, level, tiles, middleX, middleY);
        piece.opens = old.opens;
        piece.target = old.target;
        piece.shut = old.shut;
        pieces.set(old.index, piece);
    }

    private Piece thing(String id) {
        Piece original = things.get(id);
        if (original == null) {
            throw new NoSuchElementException("There is no thing with the id " + id);
        }
        return pieces.get(original.index);
    }

    private LevelGrid level(String name) {
        for (LevelGrid level : grid.levels) {
            if (level.name.equals(name)) {
                return level;
            }
        }
        throw new NoSuchElementException("There is no level " + name);
    }
}
