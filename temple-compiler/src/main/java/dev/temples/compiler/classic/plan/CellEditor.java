package dev.temples.compiler.classic.plan;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellBuilder;
import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.KeyDrop;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.classic.read.CellFields;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Carries out one edit. */
final class CellEditor {
    private final Map<Position, Cell> cells;
    private final Edit edit;
    private final Diagnostics problems;
    private boolean changed;

    CellEditor(Map<Position, Cell> cells, Edit edit, Diagnostics problems) {
        this.cells = cells;
        this.edit = edit;
        this.problems = problems;
    }

    void apply() {
        int errors = problems.errorCount();
        // A file's keys have no order, so what goes is taken out before anything is put in.
        for (Edit.Part part : edit.removed()) {
            remove(part);
        }
        if (edit.unlock().isPresent()) {
            unlock(edit.unlock().get());
        }
        fill(cell());
        for (Map.Entry<Direction, CellSide> side : edit.sides().entrySet()) {
            setSide(cell(), side.getKey(), side.getValue());
        }
        for (Link link : edit.links()) {
            addLink(link);
        }
        if (!changed && !edit.adds() && problems.errorCount() == errors) {
            fail("this edit changes nothing in " + edit.cell() + "; correct it or delete it");
        }
    }

    private void fill(Cell cell) {
        String room = edit.room().orElse(cell.room());
        int enemies = edit.enemies().orElse(cell.enemies());
        Map<String, Object> data = new HashMap<>(cell.properties().asMap());
        data.putAll(edit.properties().orElse(GameData.EMPTY).asMap());
        CellBuilder next = cell.toBuilder().room(room).enemies(enemies).properties(GameData.of(data));
        for (Map.Entry<CellFlag, Boolean> flag : edit.flags().entrySet()) {
            next.flag(flag.getKey(), flag.getValue());
            changed |= cell.is(flag.getKey()) != flag.getValue();
        }
        for (Chest chest : edit.chests()) {
            next.chest(chest);
            changed = true;
        }
        if (edit.keyDrop().isPresent()) {
            next.keyDrop(edit.keyDrop());
            changed = true;
        }
        set(
                !room.equals(cell.room())
                        || enemies != cell.enemies()
                        || !data.equals(cell.properties().asMap()),
                next);
        if (!edit.flags().isEmpty() && cell().is(CellFlag.BOSS) && cell().is(CellFlag.MINIBOSS)) {
            fail(edit.cell() + " cannot hold both the boss and a miniboss");
        }
        if (edit.keyDrop().isPresent() && cell.keyDrop().isPresent()) {
            fail("the enemies of " + edit.cell() + " already drop a key; \"remove\" it, or add a \"chest\"");
        }
    }

    private void setSide(Cell cell, Direction direction, CellSide side) {
        Position beyond = cell.position().step(direction);
        Cell neighbour = cells.get(beyond);
        if (neighbour != null) {
            set(false, neighbour.toBuilder().side(direction.opposite(), side));
        } else if (side != CellSide.WALL) {
            fail("there is no cell at " + beyond + ", " + direction.keyword() + " of " + edit.cell());
        }
        set(cell.side(direction) != side, cell.toBuilder().side(direction, side));
    }

    private void addLink(Link link) {
        Cell landing = cells.get(link.to());
        if (landing == null || link.to().equals(edit.cell())) {
            fail("there is no other cell at " + link.to() + " for the "
                    + link.kind().keyword() + " to lead to");
            return;
        }
        putLink(cell(), link);
        if (edit.leadsBack(link)) {
            putLink(landing, new Link(link.kind(), edit.cell(), link.lock()));
        }
    }

    private void putLink(Cell cell, Link link) {
        List<Link> links = new ArrayList<>(cell.links());
        int same = indexOf(links, link.kind(), link.to());
        if (same < 0) {
            set(true, cell.toBuilder().link(link));
        } else {
            Link old = links.set(same, link);
            set(!old.lock().equals(link.lock()), cell.toBuilder().links(links));
        }
    }

    private static int indexOf(List<Link> links, Link.Kind kind, Position to) {
        for (int i = 0; i < links.size(); i++) {
            if (links.get(i).kind() == kind && links.get(i).to().equals(to)) {
                return i;
            }
        }
        return -1;
    }

    private void unlock(Link.Kind kind) {
        boolean found = false;
        for (Link link : cell().links()) {
            if (link.kind() == kind && link.lock().isPresent()) {
                found = true;
                putLink(cell(), Link.free(kind, link.to()));
                Cell landing = cells.get(link.to());
                if (landing != null && indexOf(landing.links(), kind, edit.cell()) >= 0) {
                    putLink(landing, Link.free(kind, edit.cell()));
                }
            }
        }
        if (!found) {
            fail(edit.cell() + " has no locked " + kind.keyword() + " to unlock");
        }
    }

    private void remove(Edit.Part part) {
        Cell cell = cell();
        List<Link> links = new ArrayList<>();
        for (Link link : cell.links()) {
            if (!link.kind().name().equals(part.name())) {
                links.add(link);
            }
        }
        List<Chest> chests = new ArrayList<>(cell.chests());
        chests.remove(CellFields.CHESTS.find(part.keyword()).orElse(null));
        KeyDrop drop = cell.keyDrop().orElse(null);
        if (links.size() < cell.links().size() || chests.size() < cell.chests().size()) {
            set(true, cell.toBuilder().links(links).chests(chests));
        } else if (part == Edit.Part.SMALL_KEY && cell.is(CellFlag.POT_KEY)) {
            set(true, cell.toBuilder().flag(CellFlag.POT_KEY, false));
        } else if ((part == Edit.Part.SMALL_KEY && drop == KeyDrop.SMALL)
                || (part == Edit.Part.BIG_KEY && drop == KeyDrop.BIG)) {
            // The key alone goes: the fight that dropped it stays one that must be cleared.
            CellBuilder fight = cell.toBuilder().flag(CellFlag.SHUTTER, true).enemies(Math.max(1, cell.enemies()));
            set(true, fight.keyDrop(Optional.empty()));
        } else {
            fail(edit.cell() + " has no " + part.keyword() + " to remove");
        }
    }

    private Cell cell() {
        return Objects.requireNonNull(cells.get(edit.cell()));
    }

    private void set(boolean differs, CellBuilder next) {
        Cell cell = next.build();
        cells.put(cell.position(), cell);
        changed |= differs;
    }

    private void fail(String message) {
        problems.error(edit.location(), message);
    }
}
