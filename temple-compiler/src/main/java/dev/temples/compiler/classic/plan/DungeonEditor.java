package dev.temples.compiler.classic.plan;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.DungeonFloor;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.Spelling;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Applies a plan's edits to a dungeon. */
public final class DungeonEditor {
    private DungeonEditor() {}

    /** The edited dungeon; empty if an edit matches nothing, which is then reported. */
    public static Optional<CellDungeon> apply(CellDungeon dungeon, List<Edit> edits, Diagnostics problems) {
        if (edits.isEmpty()) {
            return Optional.of(dungeon);
        }
        int errors = problems.errorCount();
        Map<Position, Cell> cells = new HashMap<>();
        for (Cell cell : dungeon.cells()) {
            cells.put(cell.position(), cell);
        }
        List<String> floors = new ArrayList<>();
        for (DungeonFloor floor : dungeon.floors()) {
            floors.add(floor.name());
        }
        // New cells come first, so that a side or a link may lead to one that a later edit adds.
        for (Edit edit : edits) {
            Position at = edit.cell();
            if (!floors.contains(at.floor())) {
                problems.error(
                        edit.location(),
                        "the dungeon has no floor " + Spelling.quote(at.floor()) + "; it has "
                                + String.join(", ", floors));
            } else if (edit.adds()
                    && cells.putIfAbsent(at, Cell.at(at, edit.location()).build()) != null) {
                problems.error(edit.location(), "there is already a cell at " + at + "; use \"change\" to edit it");
            }
        }
        for (Edit edit : edits) {
            if (cells.containsKey(edit.cell())) {
                new CellEditor(cells, edit, problems).apply();
            } else if (floors.contains(edit.cell().floor())) {
                problems.error(edit.location(), "there is no cell at " + edit.cell() + "; use \"add\" to make one");
            }
        }
        return problems.errorCount() > errors ? Optional.empty() : Optional.of(withCells(dungeon, cells));
    }

    private static CellDungeon withCells(CellDungeon dungeon, Map<Position, Cell> cells) {
        List<DungeonFloor> floors = new ArrayList<>();
        for (DungeonFloor floor : dungeon.floors()) {
            List<Cell> own = new ArrayList<>();
            for (Cell cell : cells.values()) {
                if (cell.position().floor().equals(floor.name())) {
                    own.add(cell);
                }
            }
            floors.add(new DungeonFloor(floor.name(), floor.rows(), floor.cols(), own));
        }
        return new CellDungeon(dungeon.id(), dungeon.source(), floors, dungeon.properties(), dungeon.location());
    }
}
