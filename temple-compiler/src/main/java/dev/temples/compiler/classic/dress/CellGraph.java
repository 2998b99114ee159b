package dev.temples.compiler.classic.dress;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.DungeonFloor;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.internal.BreadthFirst;
import dev.temples.model.Direction;
import dev.temples.model.Floor;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A dungeon's cells and the ways between them. Whatever shuts a way to or from a boss cell counts as a Boss door. */
final class CellGraph {
    /** Bottom to top, as the temple will have them. */
    final List<String> floors = new ArrayList<>();

    final List<CellNode> nodes = new ArrayList<>();
    final List<CellNode> entrances = new ArrayList<>();
    final List<CellNode> bosses = new ArrayList<>();
    final List<CellNode> bossKeys = new ArrayList<>();
    /** Links and locks that lead to no cell. They are left out, so only the file shows them. */
    final List<Diagnostic> findings = new ArrayList<>();
    /** All that a hero reaches with every door open. */
    final ReachedCells open;

    final CellDominators dominators;

    private final Map<Position, CellNode> byPosition = new HashMap<>();
    /** Shared by all walks, so that a short one costs little in a large dungeon. */
    private final BreadthFirst search;

    CellGraph(CellDungeon dungeon) {
        TempleBuilder storeys = Temple.builder(dungeon.id());
        for (DungeonFloor floor : dungeon.floors()) {
            storeys.floor(floor.name());
        }
        for (Floor floor : storeys.build().floors()) {
            floors.add(floor.name());
        }
        for (Cell cell : dungeon.cells()) {
            CellNode node = new CellNode(
                    nodes.size(), cell, floors.indexOf(cell.position().floor()));
            nodes.add(node);
            byPosition.put(cell.position(), node);
            if (cell.is(CellFlag.ENTRANCE)) {
                entrances.add(node);
            }
            if (cell.is(CellFlag.BOSS)) {
                bosses.add(node);
            }
            if (node.holdsBossKey()) {
                bossKeys.add(node);
            }
        }
        for (CellNode node : nodes) {
            addDoors(node);
            addLinks(node);
        }
        search = new BreadthFirst(nodes.size());
        open = without(List.of());
        dominators = new CellDominators(nodes, entrances);
    }

    private void addDoors(CellNode node) {
        for (Map.Entry<Direction, CellSide> entry : node.cell.sides().entrySet()) {
            Bar bar = barOf(entry.getValue());
            CellNode beyond = byPosition.get(node.cell.position().step(entry.getKey()));
            if (beyond != null) {
                add(new CellWay(
                        node, beyond, node.isBoss() || beyond.isBoss() ? Bar.BOSS_KEY : bar, entry.getKey(), null));
            } else if (bar == Bar.SMALL_KEY || bar == Bar.BOSS_KEY) {
                report(
                        Rule.IGNORED_LOCK,
                        node,
                        "the lock on the " + entry.getKey().keyword() + " side of " + node.title() + " faces no cell");
            }
        }
    }

    private static Bar barOf(CellSide side) {
        return side == CellSide.SMALL_KEY
                ? Bar.SMALL_KEY
                : side == CellSide.BIG_KEY ? Bar.BOSS_KEY : side == CellSide.BOMB ? Bar.BOMB : Bar.NONE;
    }

    private void addLinks(CellNode node) {
        for (Link link : node.cell.links()) {
            CellNode landing = byPosition.get(link.to());
            if (landing == null) {
                report(
                        Rule.DEAD_LINK,
                        node,
                        "there is no cell at " + link.to() + " for the "
                                + link.kind().keyword() + " of " + node.title());
            } else if (landing.isBoss()
                    || link.needs(Link.Lock.BIG_KEY)
                    || (node.isBoss() && link.lock().isPresent())) {
                add(new CellWay(node, landing, Bar.BOSS_KEY, null, link));
            } else {
                add(new CellWay(node, landing, link.lock().isPresent() ? Bar.SMALL_KEY : Bar.NONE, null, link));
            }
        }
    }

    private static void add(CellWay way) {
        way.from.out.add(way);
        way.to.in.add(way);
    }

    private void report(Rule rule, CellNode node, String message) {
        findings.add(Diagnostic.of(new Finding(rule, message, List.of(), List.of()), node.cell.location()));
    }

    CellNode at(Position cell) {
        return Objects.requireNonNull(byPosition.get(cell));
    }

    /** All that a hero reaches with every door open, keeping out of these cells. */
    ReachedCells without(List<CellNode> shut) {
        BitSet avoided = new BitSet();
        for (CellNode node : shut) {
            avoided.set(node.index);
        }
        return walk(entrances, Bar.ANY, avoided);
    }

    ReachedCells walk(CellNode start, Set<Bar> passed) {
        return walk(List.of(start), passed, new BitSet());
    }

    /** A walk that never enters the avoided cells. A boss cell among the starts can be left. */
    ReachedCells walk(List<CellNode> starts, Set<Bar> passed, BitSet avoided) {
        search.clear();
        for (CellNode start : starts) {
            if (!avoided.get(start.index)) {
                search.start(start.index);
            }
        }
        while (search.hasNext()) {
            CellNode node = nodes.get(search.next());
            if (!node.isBoss() || search.parent(node.index) == BreadthFirst.NONE) {
                for (CellWay way : node.out) {
                    if (passed.contains(way.bar) && !avoided.get(way.to.index)) {
                        search.reach(way.to.index);
                    }
                }
            }
        }
        return new ReachedCells(found());
    }

    /** Up to this many cells of the same name that plain doors join to this one, itself first, then the nearest. */
    List<CellNode> hall(CellNode start, BitSet avoided, int most) {
        search.clear().start(start.index);
        while (search.hasNext() && !start.cell.room().isBlank()) {
            for (CellWay way : nodes.get(search.next()).out) {
                if (way.isDoor()
                        && way.bar == Bar.NONE
                        && search.count() < most
                        && !avoided.get(way.to.index)
                        && way.to.cell.room().equals(start.cell.room())) {
                    search.reach(way.to.index);
                }
            }
        }
        return found();
    }

    private List<CellNode> found() {
        List<CellNode> found = new ArrayList<>(search.count());
        for (int i = 0; i < search.count(); i++) {
            found.add(nodes.get(search.node(i)));
        }
        return found;
    }
}
