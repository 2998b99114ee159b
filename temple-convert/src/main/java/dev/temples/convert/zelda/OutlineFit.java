package dev.temples.convert.zelda;

import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.json.Limit;
import dev.temples.convert.draft.DraftCell;
import dev.temples.convert.recipe.Recipe;
import dev.temples.convert.recipe.Ruling;
import dev.temples.convert.text.ConvertException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Matches a level onto its outline, or says which node fits no cell and what might be missing. */
final class OutlineFit {
    private static final int BUDGET = 2_000_000;
    /** For each of the many searches that only serve a hint. */
    private static final int HINT_BUDGET = 50_000;

    private final ZeldaLevel level;
    private final Outline outline;
    private final LevelGraph map;
    private final Map<DotNode, List<DraftCell>> allowed = new HashMap<>();

    OutlineFit(ZeldaLevel level, Outline outline, Recipe recipe) {
        this.level = level;
        this.outline = outline;
        map = level.onTheMap();
        allowed.put(level.entrance(), outline.entrances());
        for (Ruling pin : recipe.rulings(Ruling.Kind.PIN)) {
            int last = Limit.ROW_OR_COLUMN.max();
            DraftCell cell = new DraftCell(
                    0, pin.word("row").numberUpTo(last), pin.word("col").numberUpTo(last));
            if (!outline.cells().contains(cell)) {
                throw new ConvertException(pin.location(), "the outline has no cell " + cell.row() + "," + cell.col());
            }
            allowed.put(map.named(pin.subject()), List.of(cell));
        }
    }

    /** The matches that agree best with the doors and stairs that the tile map draws. */
    List<Map<DotNode, DraftCell>> best() {
        if (map.nodes().size() < outline.cells().size()) {
            throw new ConvertException(map.location(), counts() + ", so a cell would stay empty");
        }
        CellSearch search = new CellSearch(map, outline, allowed, BUDGET);
        if (search.gaveUp()) {
            throw new ConvertException(
                    map.location(),
                    "there are too many ways to lay the graph out; " + Ruling.Kind.PIN.advice("<node>"));
        }
        if (search.matches().isEmpty()) {
            throw new ConvertException(
                    search.misfit().location(),
                    "node " + search.misfit().id() + " fits no cell of the outline" + why());
        }
        int most = search.matches().stream().mapToInt(this::agreement).max().orElseThrow();
        return search.matches().stream()
                .filter(match -> agreement(match) == most)
                .toList();
    }

    private int agreement(Map<DotNode, DraftCell> match) {
        Function<DotNode, DraftCell> cell = node -> Objects.requireNonNull(match.get(node));
        long doors = map.edges().stream()
                .filter(edge -> edge.side() != CellSide.BOMB && !edge.impassable())
                .filter(edge -> outline.showsDoor(cell.apply(edge.from()), cell.apply(edge.to())))
                .count();
        return (int) (doors
                + level.stairheads().stream()
                        .map(match::get)
                        .filter(outline.stairs()::contains)
                        .count());
    }

    private String why() {
        if (map.nodes().size() > outline.cells().size()) {
            String items = map.nodes().stream()
                    .filter(node -> node.has('I') && map.neighbours(node).size() == 1)
                    .map(DotNode::id)
                    .collect(Collectors.joining(", "));
            return ": " + counts() + ". "
                    + (items.isEmpty()
                            ? "No dead end with an item is left to be a basement; the graph may split a room into several nodes"
                            : "The dead ends with an item are " + items + "; for each that lies under the map, "
                                    + Ruling.Kind.BASEMENT.advice("<node>"));
        }
        String stairways = map.edges().stream()
                .filter(edge -> !new CellSearch(map.without(edge.from(), edge.to()), outline, allowed, HINT_BUDGET)
                        .matches()
                        .isEmpty())
                .map(edge -> Stream.of(edge.from(), edge.to())
                        .sorted(Comparator.comparingInt(map.nodes()::indexOf))
                        .map(DotNode::id)
                        .collect(Collectors.joining(" to ")))
                .distinct()
                .collect(Collectors.joining(", "));
        return (stairways.isEmpty() ? "" : ", but all would fit if one of these were a stairway: " + stairways)
                + "; for an edge that runs under the map, " + Ruling.Kind.STAIRWAY.advice("<node>");
    }

    private String counts() {
        return "the graph has " + map.nodes().size() + " rooms for "
                + outline.cells().size() + " cells";
    }
}
