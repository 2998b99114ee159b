package dev.temples.convert.draft;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellBuilder;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.DungeonFloor;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.model.Direction;
import dev.temples.model.GameData;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Cells on unbounded floors, which {@link #finish} names and trims. */
public final class DraftDungeon {
    private record Jump(DraftCell to, Optional<Link.Lock> lock) {}

    private static final class Sketch {
        final Map<Direction, CellSide> sides = new EnumMap<>(Direction.class);
        final Map<Link.Kind, Jump> jumps = new EnumMap<>(Link.Kind.class);
        final List<Consumer<CellBuilder>> contents = new ArrayList<>();
    }

    private final SortedMap<DraftCell, Sketch> cells = new TreeMap<>();

    /** Makes sure that there is a cell here. */
    public void add(DraftCell spot) {
        sketch(spot);
    }

    /** Whether there is a cell here. */
    public boolean has(DraftCell spot) {
        return cells.containsKey(spot);
    }

    /** Says what a cell holds. */
    public void fill(DraftCell spot, Consumer<CellBuilder> content) {
        sketch(spot).contents.add(content);
    }

    /** What lies between two cells: a wall, unless they are neighbours that were joined. */
    public CellSide between(DraftCell a, DraftCell b) {
        return a.sideTo(b).map(sketch(a).sides::get).orElse(CellSide.WALL);
    }

    /** Sets both ends of the side between two neighbours. */
    public void join(DraftCell a, DraftCell b, CellSide side) {
        Direction direction = a.sideTo(b).orElseThrow();
        sketch(a).sides.put(direction, side);
        sketch(b).sides.put(direction.opposite(), side);
    }

    /** Whether the cell has its one link of this kind already. */
    public boolean hasLink(DraftCell spot, Link.Kind kind) {
        return sketch(spot).jumps.containsKey(kind);
    }

    /** Gives a cell its one link of this kind. */
    public void link(DraftCell from, Link.Kind kind, DraftCell to, Optional<Link.Lock> lock) {
        if (sketch(from).jumps.put(kind, new Jump(to, lock)) != null) {
            throw new IllegalStateException("a second " + kind.keyword() + " at " + from);
        }
    }

    /** The dungeon, with each floor trimmed to the cells in use. */
    public CellDungeon finish(String id, String source, Location location) {
        SortedMap<Integer, List<DraftCell>> levels = cells.keySet().stream()
                .collect(Collectors.groupingBy(DraftCell::level, TreeMap::new, Collectors.toList()));
        Map<DraftCell, Position> positions = new HashMap<>();
        for (List<DraftCell> level : levels.values()) {
            int top = level.get(0).row();
            int left = level.stream().mapToInt(DraftCell::col).min().orElseThrow();
            level.forEach(
                    spot -> positions.put(spot, new Position(spot.floorName(), spot.row() - top, spot.col() - left)));
        }
        Function<DraftCell, Position> position = spot -> Objects.requireNonNull(positions.get(spot));
        List<DungeonFloor> floors = new ArrayList<>();
        for (List<DraftCell> level : levels.values()) {
            floors.add(new DungeonFloor(
                    level.get(0).floorName(),
                    position.apply(level.get(level.size() - 1)).row() + 1,
                    level.stream().map(position).mapToInt(Position::col).max().orElseThrow() + 1,
                    level.stream().map(spot -> cell(spot, position, location)).toList()));
        }
        return new CellDungeon(id, Optional.of(source), floors, GameData.EMPTY, location);
    }

    private Cell cell(DraftCell spot, Function<DraftCell, Position> position, Location location) {
        Sketch sketch = sketch(spot);
        CellBuilder cell = Cell.at(position.apply(spot), location);
        sketch.sides.forEach(cell::side);
        sketch.jumps.forEach((kind, jump) -> cell.link(new Link(kind, position.apply(jump.to()), jump.lock())));
        sketch.contents.forEach(content -> content.accept(cell));
        return cell.build();
    }

    private Sketch sketch(DraftCell spot) {
        return cells.computeIfAbsent(spot, unused -> new Sketch());
    }
}
