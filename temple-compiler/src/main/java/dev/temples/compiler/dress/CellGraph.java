package dev.temples.compiler.dress;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.dungeon.Cell;
import dev.temples.compiler.dungeon.CellSide;
import dev.temples.compiler.dungeon.Dungeon;
import dev.temples.compiler.dungeon.DungeonFloor;
import dev.temples.compiler.dungeon.Link;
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

/** A dungeon's cells and the ways between them. Whatever shuts a way to or from a boss cell counts as a Boss door. */
final class CellGraph {
    /** Bottom to top, as the temple will have them. */
    final List<String> floors = new ArrayList<>();

    final List<Site> sites = new ArrayList<>();
    final List<Site> entrances = new ArrayList<>();
    final List<Site> bosses = new ArrayList<>();
    final List<Site> bossKeys = new ArrayList<>();
    /** Links and locks that lead to no cell. They are left out, so only the file shows them. */
    final List<Diagnostic> findings = new ArrayList<>();
    /** All that a hero reaches with every door open. */
    final Reach open;

    final Guards guards;

    private final Map<Position, Site> byPosition = new HashMap<>();

    CellGraph(Dungeon dungeon) {
        TempleBuilder storeys = Temple.builder(dungeon.id());
        for (DungeonFloor floor : dungeon.floors()) {
            storeys.floor(floor.name());
        }
        for (Floor floor : storeys.build().floors()) {
            floors.add(floor.name());
        }
        for (Cell cell : dungeon.cells()) {
            Site site =
                    new Site(sites.size(), cell, floors.indexOf(cell.position().floor()));
            sites.add(site);
            byPosition.put(cell.position(), site);
            if (cell.entrance()) {
                entrances.add(site);
            }
            if (cell.boss()) {
                bosses.add(site);
            }
            if (site.holdsBossKey()) {
                bossKeys.add(site);
            }
        }
        for (Site site : sites) {
            addDoors(site);
            addLinks(site);
        }
        open = without(List.of());
        guards = new Guards(sites.size(), open);
    }

    private void addDoors(Site site) {
        for (Map.Entry<Direction, CellSide> entry : site.cell.sides().entrySet()) {
            Bar bar = barOf(entry.getValue());
            Site beyond = byPosition.get(site.cell.position().step(entry.getKey()));
            if (beyond != null) {
                add(new Way(site, beyond, site.isBoss() || beyond.isBoss() ? Bar.BOSS_KEY : bar, entry.getKey(), null));
            } else if (bar == Bar.SMALL_KEY || bar == Bar.BOSS_KEY) {
                report(
                        Rule.IGNORED_LOCK,
                        site,
                        "the lock on the " + entry.getKey().keyword() + " side of " + site.title() + " faces no cell");
            }
        }
    }

    private static Bar barOf(CellSide side) {
        return side == CellSide.SMALL_KEY
                ? Bar.SMALL_KEY
                : side == CellSide.BIG_KEY ? Bar.BOSS_KEY : side == CellSide.BOMB ? Bar.BOMB : Bar.NONE;
    }

    private void addLinks(Site site) {
        for (Link link : site.cell.links()) {
            Site landing = byPosition.get(link.to());
            if (landing == null) {
                report(
                        Rule.DEAD_LINK,
                        site,
                        "there is no cell at " + link.to() + " for the "
                                + link.kind().keyword() + " of " + site.title());
            } else if (landing.isBoss()
                    || link.needs(Link.Lock.BIG_KEY)
                    || (site.isBoss() && link.lock().isPresent())) {
                add(new Way(site, landing, Bar.BOSS_KEY, null, link));
            } else {
                add(new Way(site, landing, link.lock().isPresent() ? Bar.SMALL_KEY : Bar.NONE, null, link));
            }
        }
    }

    private static void add(Way way) {
        way.from.out.add(way);
        way.to.in.add(way);
    }

    private void report(Rule rule, Site site, String message) {
        findings.add(Diagnostic.of(new Finding(rule, message, List.of(), List.of()), site.cell.location()));
    }

    Site at(Position cell) {
        return Objects.requireNonNull(byPosition.get(cell));
    }

    /** All that a hero reaches with every door open, keeping out of these cells. */
    Reach without(List<Site> shut) {
        BitSet avoided = new BitSet();
        for (Site site : shut) {
            avoided.set(site.index);
        }
        return Reach.from(entrances, Bar.ANY, avoided);
    }

    /** Up to this many cells of the same name that plain doors join to this one, itself first, then the nearest. */
    static List<Site> hall(Site start, BitSet avoided, int most) {
        List<Site> hall = new ArrayList<>(List.of(start));
        BitSet seen = new BitSet();
        seen.set(start.index);
        for (int i = 0; i < hall.size() && !start.cell.room().isBlank(); i++) {
            for (Way way : hall.get(i).out) {
                if (way.isDoor()
                        && way.bar == Bar.NONE
                        && hall.size() < most
                        && !seen.get(way.to.index)
                        && !avoided.get(way.to.index)
                        && way.to.cell.room().equals(start.cell.room())) {
                    seen.set(way.to.index);
                    hall.add(way.to);
                }
            }
        }
        return hall;
    }
}
