package dev.temples.convert;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.DungeonFloor;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.json.JsonTree;
import dev.temples.model.Direction;
import java.util.List;

/** Writes a converted dungeon, one cell a line, so that a change to a cell is a change to one line. */
final class DungeonWriter {
    private DungeonWriter() {}

    static String write(CellDungeon dungeon, Summary summary) {
        JsonTree floors = JsonTree.list();
        for (DungeonFloor floor : dungeon.floors()) {
            JsonTree cells = JsonTree.list();
            floor.cells().forEach(cell -> cells.add(cell(cell)));
            floors.add(JsonTree.object()
                    .put("name", floor.name())
                    .put("rows", floor.rows())
                    .put("cols", floor.cols())
                    .put("cells", cells));
        }
        return JsonTree.object()
                .put("id", dungeon.id())
                .put("source", dungeon.source())
                .put("floors", floors)
                .put("report", report(summary))
                .fileText();
    }

    private static JsonTree cell(Cell cell) {
        JsonTree sides = JsonTree.object();
        for (Direction direction : Direction.values()) {
            sides.put(direction.keyword(), cell.side(direction));
        }
        List<Chest> chests = cell.chests();
        JsonTree out = JsonTree.object()
                .oneLine()
                .put("row", cell.position().row())
                .put("col", cell.position().col())
                .put("room", cell.room())
                .put("sides", sides)
                .put("enemies", cell.enemies())
                .putIf(!chests.isEmpty(), "chest", JsonTree.oneOrList(chests))
                .put("keyDrop", cell.keyDrop());
        CellFlag.IN_A_FILE.forEach(flag -> out.putIf(cell.is(flag), flag.key, true));
        for (Link link : cell.links()) {
            out.put(
                    link.kind().keyword(),
                    JsonTree.object()
                            .put("to", link.to().floor())
                            .put("row", link.to().row())
                            .put("col", link.to().col())
                            .put("lock", link.lock()));
        }
        return out;
    }

    private static JsonTree report(Summary summary) {
        JsonTree floors = JsonTree.object().oneLine();
        summary.cellsPerFloor().forEach(floors::put);
        return JsonTree.object()
                .put("cellsPerFloor", floors)
                .put("mustClear", summary.mustClear())
                .put("side", summary.side())
                .put("smallKeys", summary.smallKeys())
                .put("smallLocks", summary.smallLocks());
    }
}
