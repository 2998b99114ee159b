package dev.temples.compiler.classic.dress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.audit.Rule;
import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.classic.plan.DungeonEditor;
import dev.temples.compiler.classic.plan.Plan;
import dev.temples.compiler.classic.plan.PlanReader;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.compiler.source.Change;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.compiler.write.LayoutWriter;
import dev.temples.model.Floor;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.solve.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

/** What dressing keeps, on random crowded dungeons. */
class DressingKeepsTest {
    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(random -> random.nextLong());
    }

    @Property(tries = 4000, seed = "1")
    void theVerdict(@ForAll("seeds") long seed) {
        Dressed dressed = Dressed.of(CrowdedDungeons.of(seed));
        Verdict own = new DungeonPlay(dressed.dungeon()).verdict();
        assertThat(dressed.verdict()).isEqualTo(own);
        Statistics.collect(own);
        Statistics.coverage(seen -> List.of(Verdict.FINISHABLE, Verdict.SOFTLOCK, Verdict.UNWINNABLE)
                .forEach(verdict -> seen.check(verdict).percentage(share -> share > 8)));
    }

    @Property(tries = 500, seed = "9")
    void theVerdictWithASecondBoss(@ForAll("seeds") long seed) {
        CellDungeon dungeon = CrowdedDungeons.of(seed);
        List<Cell> free = dungeon.cells().stream()
                .filter(cell -> !cell.is(CellFlag.BOSS) && !cell.is(CellFlag.ENTRANCE))
                .toList();
        Assume.that(!free.isEmpty());
        Cell cell = free.get(Math.floorMod(seed, free.size()));
        String edit = "{\"change\": \"" + cell.position() + "\", \"boss\": true, \"reason\": \"Two bosses.\"}";
        Plan plan = PlanReader.withEdits(Plan.NONE, List.of(edit)).orElseThrow();
        Dressed dressed = Dressed.of(
                DungeonEditor.apply(dungeon, plan.edits(), new Diagnostics()).orElseThrow());
        assertThat(dressed.verdict()).isEqualTo(new DungeonPlay(dressed.dungeon()).verdict());
    }

    @Property(tries = 200, seed = "10")
    void aTempleThatReadsBackFromItsLayout(@ForAll("seeds") long seed) {
        SourcedTemple source = Dressed.of(CrowdedDungeons.of(seed)).source();
        byte[] layout = LayoutWriter.write(source.temple()).getBytes(UTF_8);
        assertThat(TempleFile.read(Path.of("random.json"), layout, new Diagnostics())
                        .temple()
                        .map(SourcedTemple::temple))
                .contains(source.temple());
    }

    @Property(tries = 1500, seed = "2")
    void aCleanAudit(@ForAll("seeds") long seed) {
        Dressed dressed = Dressed.of(CrowdedDungeons.of(seed));
        List<Cell> cells = dressed.dungeon().cells();
        Cell boss = cells.stream()
                .filter(cell -> cell.is(CellFlag.BOSS))
                .findFirst()
                .orElseThrow();
        Set<Rule> allowed = EnumSet.of(
                Rule.LOCKED_AWAY, Rule.POINTLESS_LOCK, Rule.UNGUARDED_BOSS_KEY, Rule.KEY_BEHIND_BOSS, Rule.FLOOR_SIZE);
        if (new DungeonPlay(dressed.dungeon()).verdict() != Verdict.FINISHABLE) {
            allowed.addAll(List.of(Rule.SOFTLOCK, Rule.UNWINNABLE, Rule.BOSS_KEY, Rule.TOO_FEW_KEYS));
        }
        if (boss.sides().size() > 1) {
            allowed.add(Rule.BOSS_DOORS);
        }
        List<String> links = linksOf(cells, link -> link.kind() == Link.Kind.STAIRS);
        for (String link : links) {
            String[] ends = link.split(">", -1);
            if (ends[0].equals(ends[1]) || !links.contains(ends[1] + ">" + ends[0])) {
                allowed.add(Rule.STAIRS_TWIN);
            }
        }
        assertThat(dressed.brokenRules()).isSubsetOf(allowed);
    }

    private static List<String> linksOf(List<Cell> cells, Predicate<Link> wanted) {
        return cells.stream()
                .flatMap(cell -> cell.links().stream().filter(wanted).map(link -> cell.position() + ">" + link.to()))
                .toList();
    }

    @Property(tries = 1000, seed = "3")
    void everythingThatMatters(@ForAll("seeds") long seed) {
        Dressed dressed = Dressed.of(CrowdedDungeons.of(seed), "{'relic': 'Hammer'}");
        List<Cell> cells = dressed.dungeon().cells();
        Temple temple = dressed.temple();
        Map<Item, ToIntFunction<Cell>> counts = Map.of(
                Item.SMALL_KEY,
                DungeonPlay::smallKeys,
                Item.BOSS_KEY,
                DungeonPlay::bossKeys,
                Item.MAP,
                cell -> Collections.frequency(cell.chests(), Chest.MAP),
                Item.COMPASS,
                cell -> Collections.frequency(cell.chests(), Chest.COMPASS),
                Item.of("Hammer"),
                cell -> Collections.frequency(cell.chests(), Chest.BIG_CHEST));
        for (Cell cell : cells) {
            List<Room> rooms = dressed.from(cell.position().toString());
            counts.forEach((item, count) -> assertThat(rooms.stream()
                            .mapToInt(room -> room.loot().count(item))
                            .sum())
                    .isEqualTo(count.applyAsInt(cell)));
            assertThat(rooms.stream().filter(room -> room.type().isLink())).hasSameSizeAs(cell.links());
            long sealed = rooms.stream().filter(Room::sealed).count();
            if (cell.is(CellFlag.BOSS)
                    || cell.keyDrop().isPresent()
                    || !cell.is(CellFlag.SHUTTER)
                    || cell.room().startsWith("Room")) {
                boolean mustClear = cell.is(CellFlag.BOSS)
                        || cell.keyDrop().isPresent()
                        || (cell.is(CellFlag.SHUTTER) && cell.enemies() > 0);
                assertThat(sealed).isEqualTo(mustClear ? 1 : 0);
            }
            boolean lostFight = cell.enemies() > 0
                    && rooms.stream().noneMatch(room -> room.type().isFight());
            boolean lostPuzzle =
                    cell.is(CellFlag.PUZZLE) && rooms.stream().noneMatch(room -> room.type() == RoomType.PUZZLE);
            assertThat(dressed.source().changes())
                    .filteredOn(change -> change.kind() == Change.Kind.DROPPED
                            && change.location().equals(cell.location()))
                    .hasSize((lostFight ? 1 : 0) + (lostPuzzle ? 1 : 0));
        }
        assertThat(temple.locks().stream().filter(lock -> !lock.isCrackedWall()))
                .hasSize(new DungeonPlay(dressed.dungeon()).smallLocks());
        int cracks = (int) temple.locks().stream().filter(Lock::isCrackedWall).count();
        assertThat(temple.roomsWith(Item.BOMB)).allMatch(room -> room.loot().count(Item.BOMB) == cracks);
        assertThat(temple.rooms())
                .filteredOn(room -> room.type().isFight())
                .allMatch(room -> room.chore().isPresent());
    }

    @Property(tries = 600, seed = "4")
    void whatEachSealedFightGuards(@ForAll("seeds") long seed) {
        Dressed dressed = Dressed.of(CrowdedDungeons.of(seed));
        Room boss = dressed.the(RoomType.BOSS);
        for (Room fight : dressed.temple().rooms()) {
            if (fight.sealed()
                    && fight.type() != RoomType.BOSS
                    && !reachedWithout(dressed.dungeon(), dressed.cellOf(fight)).contains(dressed.cellOf(boss))) {
                assertThat(dressed.guards(fight, boss))
                        .as("%s guards the boss", fight.label())
                        .isTrue();
            }
        }
    }

    private static List<Position> reachedWithout(CellDungeon dungeon, Position shut) {
        Map<Position, Cell> cells = dungeon.cells().stream().collect(Collectors.toMap(Cell::position, cell -> cell));
        List<Position> found = new ArrayList<>();
        cells.values().stream()
                .filter(cell -> cell.is(CellFlag.ENTRANCE) && !cell.position().equals(shut))
                .forEach(cell -> found.add(cell.position()));
        for (int i = 0; i < found.size(); i++) {
            Cell cell = cells.get(found.get(i));
            List<Position> next =
                    new ArrayList<>(cell.links().stream().map(Link::to).toList());
            cell.sides().keySet().forEach(side -> next.add(cell.position().step(side)));
            next.stream().filter(at -> !at.equals(shut) && !found.contains(at)).forEach(found::add);
        }
        return found;
    }

    @Property(tries = 600, seed = "5")
    void theExtras(@ForAll("seeds") long seed) {
        Dressed dressed = Dressed.of(CrowdedDungeons.of(seed));
        assertThat(dressed.reached(exit -> exit.isFree() && exit.kind() == Passage.Kind.DOOR))
                .contains(dressed.the(RoomType.SHOP));
        assertThat(dressed.guards(dressed.the(RoomType.BOSS), dressed.the(RoomType.SAVE)))
                .isFalse();
        for (Floor floor : dressed.temple().floors()) {
            List<RoomType> types = floor.rooms().stream().map(Room::type).toList();
            assertThat(Collections.frequency(types, RoomType.CAMP))
                    .isBetween(types.contains(RoomType.EMPTY) ? 1 : 0, 1);
        }
    }

    @Property(tries = 600, seed = "6")
    void theOutline(@ForAll("seeds") long seed) {
        Dressed dressed = Dressed.of(CrowdedDungeons.of(seed));
        for (Floor floor : dressed.temple().floors()) {
            assertThat(floor.rooms().stream().map(room -> room.position().row()).distinct())
                    .hasSize(floor.rows());
            assertThat(floor.rooms().stream().map(room -> room.position().col()).distinct())
                    .hasSize(floor.cols());
            if (dressed.changes(Change.Kind.MOVED)
                    .contains("Slid the islands of " + floor.name() + " together, to fit 9x9.")) {
                continue;
            }
            // A boss or a sealed fight may step aside from a crossing.
            List<Room> kept = floor.rooms().stream()
                    .filter(room ->
                            dressed.source().origin(room.position()).role().isEmpty() && !room.sealed())
                    .toList();
            for (Room a : kept) {
                for (Room b : kept) {
                    assertThat(bearing(a.position(), b.position()))
                            .isEqualTo(bearing(dressed.cellOf(a), dressed.cellOf(b)));
                }
            }
        }
    }

    private static int bearing(Position from, Position to) {
        return 3 * Integer.signum(to.row() - from.row()) + Integer.signum(to.col() - from.col());
    }

    @Property(tries = 400, seed = "7")
    void theSourcePosition(@ForAll("seeds") long seed) {
        Dressed dressed = Dressed.of(CrowdedDungeons.of(seed));
        Map<Position, Cell> cells =
                dressed.dungeon().cells().stream().collect(Collectors.toMap(Cell::position, cell -> cell));
        Set<RoomOrigin> origins = new HashSet<>();
        for (Room room : dressed.temple().rooms()) {
            RoomOrigin origin = dressed.source().origin(room.position());
            Cell cell = cells.get(origin.cell());
            assertThat(origin.location()).isEqualTo(cell.location());
            assertThat(room.name().orElseThrow()).startsWith(cell.room());
            assertThat(origins.add(origin)).as("%s is one room", origin).isTrue();
            if (origin.role().isPresent()) {
                assertThat(dressed.source().changes())
                        .anyMatch(change -> change.rooms().contains(room.position()));
            }
        }
    }

    @Property(tries = 300, seed = "11")
    void itsChoicesWhateverTheSolversStrength(@ForAll("seeds") long seed) {
        CellDungeon dungeon = CrowdedDungeons.of(seed);
        Temple settled = Dressed.of(dungeon).temple();

        for (long budget : List.of(1L, 3_000L)) {
            SourcedTemple weak =
                    Dresser.dress(dungeon, Plan.NONE, budget, new Diagnostics()).orElseThrow();
            boolean fails =
                    weak.findings().stream().anyMatch(found -> found.ruleId().equals("undecided"));
            assertThat(fails || weak.temple().equals(settled)).isTrue();
            Statistics.collect(weak.temple().equals(settled));
        }
        Statistics.coverage(seen -> seen.check(false).count(differing -> differing > 10));
    }

    @Property(tries = 300, seed = "8")
    void determinism(@ForAll("seeds") long seed) {
        assertThat(Dressed.of(CrowdedDungeons.of(seed)).source())
                .isEqualTo(Dressed.of(CrowdedDungeons.of(seed)).source());
    }
}
