package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.geometry.Rect;
import dev.temples.compiler.read.map.legend.Role;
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
    final List<MapPiece> pieces;
    private final MapGrid map;
    private final Map<String, MapPiece> things;

    EditedPieces(MapGrid map, List<MapPiece> pieces, Map<String, MapPiece> things) {
        this.map = map;
        this.pieces = new ArrayList<>(pieces);
        this.things = things;
    }

    void apply(MapEdit edit) {
        if (edit instanceof MapEdit.AddLoot loot) {
            Meaning meaning = add(Role.LOOT, loot.tile()).meaning;
            meaning.items = loot.items();
            meaning.availability = loot.availability();
        } else if (edit instanceof MapEdit.AddFinale finale) {
            add(Role.FINALE, finale.level(), box(finale.tiles()));
        } else if (edit instanceof MapEdit.SetPrice price) {
            change(price.thing()).price = price.price();
        } else if (edit instanceof MapEdit.AddLever lever) {
            add(Role.SWITCH, lever.tile()).meaning.sets = lever.states();
        } else if (edit instanceof MapEdit.AddButton button) {
            add(Role.SWITCH, button.tile()).source.opens = List.of(thing(button.door()).source);
        } else if (edit instanceof MapEdit.AddWarp warp) {
            Match target = add(Role.IGNORE, warp.to()).source;
            add(Role.WARP, warp.tile()).source.target = target;
        } else if (edit instanceof MapEdit.AddCondition floor) {
            add(Role.FLOOR, floor.level(), box(floor.tiles())).meaning.needs = floor.needs();
        } else if (edit instanceof MapEdit.RemoveLedge ledge) {
            add(Role.IGNORE, ledge.level(), box(ledge.tiles())).meaning.erasesLedges = true;
        } else if (edit instanceof MapEdit.Unlock unlock) {
            change(unlock.thing()).lock = Optional.empty();
        } else if (edit instanceof MapEdit.RemoveCondition free) {
            change(free.thing()).needs = Condition.always();
        } else if (edit instanceof MapEdit.MakeAutomatic loot) {
            change(loot.thing()).automatic = true;
        } else if (edit instanceof MapEdit.MoveTo move) {
            MapPiece old = thing(move.thing());
            Box to = box(move.tile());
            double east = to.x() - old.box.middleX();
            double south = to.y() - old.box.middleY();
            MapPiece moved = old.moved(level(move.tile().floor()), east, south, old.box.moved(east, south));
            pieces.set(old.index, map.gait.hasBody() ? moved : moved.filling(to));
        } else if (edit instanceof MapEdit.Remove remove) {
            MapPiece old = thing(remove.thing());
            pieces.set(old.index, old.as(new Meaning(old.meaning.rule, Role.IGNORE)));
        }
    }

    /** A tile or, for a hero with a body, a point. */
    private Box box(Position place) {
        return map.gait.hasBody()
                ? new Box(place.col(), place.row(), 0, 0)
                : map.pixels(Rect.tile(place.col(), place.row()));
    }

    private Box box(Tiles tiles) {
        Rect rect = new Rect(tiles.col(), tiles.row(), tiles.col() + tiles.cols(), tiles.row() + tiles.rows());
        return map.gait.hasBody() ? rect.toBox() : map.pixels(rect);
    }

    private MapPiece add(Role role, Position place) {
        return add(role, place.floor(), box(place));
    }

    private MapPiece add(Role role, String level, Box box) {
        // Only a fault's message and the order of automatic things ask for the rule, so any will do.
        MapPiece any = pieces.get(0);
        Meaning meaning = new Meaning(any.meaning.rule, role);
        meaning.automatic = role.isSteppedInto();
        LevelGrid grid = level(level);
        Match source = new Match(
                grid.matched, MapObject.upright("", "", "", any.source.object.layer(), box, any.location()), meaning);
        source.index = pieces.size();
        MapPiece piece = new MapPiece(
                pieces.size(), source, meaning, grid, box, role == Role.IGNORE ? List.of() : List.of(Figure.of(box)));
        pieces.add(piece);
        return piece;
    }

    private Meaning change(String id) {
        MapPiece old = thing(id);
        Meaning meaning = old.meaning.copy();
        pieces.set(old.index, old.as(meaning));
        return meaning;
    }

    private MapPiece thing(String id) {
        MapPiece original = things.get(id);
        if (original == null) {
            throw new NoSuchElementException("There is no thing with the id " + id);
        }
        return pieces.get(original.index);
    }

    private LevelGrid level(String name) {
        return map.levels.stream()
                .filter(level -> level.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException("There is no level " + name));
    }
}
