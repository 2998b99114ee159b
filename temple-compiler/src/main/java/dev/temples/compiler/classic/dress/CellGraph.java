package dev.temples.compiler.classic.dress;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.DungeonFloor;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.internal.BreadthFirst;
import dev.temples.model.Direction;
import dev.temples.model.Floor;
import dev.temples.model.Position;
import dev.temples.model.Side;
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
    final List<CellNode> smallKeys = new ArrayList<>();
    final List<CellNode> bigChests = new ArrayList<>();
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
            if (node.holdsSmallKey()) {
                smallKeys.add(node);
            }
            if (node.has(Chest.BIG_CHEST)) {
                bigChests.add(node);
            }
        }
        for (CellNode node : nodes) {
            addDoors(node);
            node.doors.addAll(node.out);
            addLinks(node);
        }
        search = new BreadthFirst(nodes.size());
        open = without(List.of());
        dominators = new CellDominators(nodes, entrances);
    }

    private void addDoors(CellNode node) {
        for (Direction direction : Direction.values()) {
            CellSide side = node.cell.side(direction);
            CellNode beyond = byPosition.get(node.cell.position().step(direction));
            if (beyond != null && side != CellSide.WALL) {
                Side bar = node.isBoss() || beyond.isBoss() ? Side.MASTERLOCKED : barOf(side);
                add(new CellWay(node, beyond, bar, direction, null));
            } else if (side == CellSide.SMALL_KEY || side == CellSide.BIG_KEY) {
                String message =
                        "the lock on the " + direction.keyword() + " side of " + node.title() + " faces no cell";
                report(Rule.IGNORED_LOCK, node, message);
            }
        }
    }

    private static Side barOf(CellSide side) {
        return side == CellSide.SMALL_KEY
                ? Side.LOCKED
                : side == CellSide.BIG_KEY ? Side.MASTERLOCKED : side == CellSide.BOMB ? Side.BOMBABLE : Side.DOOR;
    }

    private void addLinks(CellNode node) {
        for (Link link : node.cell.links()) {
            CellNode landing = byPosition.get(link.to());
            if (landing == null) {
                String way = link.kind().keyword() + " of " + node.title();
                report(Rule.DEAD_LINK, node, "there is no cell at " + link.to() + " for the " + way);
            } else if (landing.isBoss()
                    || link.needs(Link.Lock.BIG_KEY)
                    || (node.isBoss() && link.lock().isPresent())) {
                add(new CellWay(node, landing, Side.MASTERLOCKED, null, link));
            } else {
                add(new CellWay(node, landing, link.lock().isPresent() ? Side.LOCKED : Side.DOOR, null, link));
            }
        }
    }

    private static void add(CellWay way) {
        way.from.out.add(way);
        way.to.in.add(way);
    }

    private void report(Rule rule, CellNode node, String message) {
        findings.add(Diagnostic.of(new Finding(rule, message, List.of()), node.cell.location()));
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
        return walk(entrances, CellWay.ANY, avoided);
    }

    ReachedCells walk(CellNode start, Set<Side> passed) {
        return walk(List.of(start), passed, new BitSet());
    }

    /** A walk that never enters the avoided cells. A boss cell among the starts can be left. */
    ReachedCells walk(List<CellNode> starts, Set<Side> passed, BitSet avoided) {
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
                        && way.bar == Side.DOOR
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
