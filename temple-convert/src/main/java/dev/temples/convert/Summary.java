package dev.temples.convert;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.KeyDrop;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.model.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/**
 * A converted dungeon in figures, before any plan or dressing.
 *
 * @param cellsPerFloor from the lowest floor up
 * @param mustClear the boss, each key drop, and each other hall that seals on its enemies
 * @param side the other cells with enemies
 * @param smallKeys in chests, under pots and carried by enemies
 * @param smallLocks on doors and links; one that has two ends counts once
 */
public record Summary(Map<String, Integer> cellsPerFloor, int mustClear, int side, int smallKeys, int smallLocks) {
    static Summary of(CellDungeon dungeon) {
        Map<String, Integer> floors = new LinkedHashMap<>();
        dungeon.floors().forEach(floor -> floors.put(floor.name(), floor.cells().size()));
        List<Cell> cells = dungeon.cells();
        List<Cell> fights = cells.stream()
                .filter(cell -> cell.is(CellFlag.BOSS) || cell.enemies() > 0)
                .toList();
        List<Cell> mustClear = new ArrayList<>(fights);
        mustClear.removeIf(cell -> !cell.is(CellFlag.BOSS) && cell.keyDrop().isEmpty());
        for (Cell cell : fights) {
            if (cell.is(CellFlag.SHUTTER)
                    && mustClear.stream().noneMatch(other -> other.room().equals(cell.room()))) {
                mustClear.add(cell);
            }
        }
        return new Summary(
                floors,
                mustClear.size(),
                fights.size() - mustClear.size(),
                cells.stream().mapToInt(Summary::smallKeys).sum(),
                smallLocks(cells));
    }

    /** The cells of all floors. */
    public int cells() {
        return cellsPerFloor.values().stream().mapToInt(Integer::intValue).sum();
    }

    @Override
    public String toString() {
        StringJoiner floors = new StringJoiner(", ", " (", ")");
        cellsPerFloor.forEach((name, count) -> floors.add(name + " " + count));
        return "cells " + cells() + floors + ", must-clear rooms " + mustClear + ", side rooms " + side
                + ", small keys " + smallKeys + ", small locks " + smallLocks;
    }

    private static int smallKeys(Cell cell) {
        return Collections.frequency(cell.chests(), Chest.SMALL_KEY)
                + (cell.is(CellFlag.POT_KEY) ? 1 : 0)
                + (cell.keyDrop().equals(Optional.of(KeyDrop.SMALL)) ? 1 : 0);
    }

    private static int smallLocks(List<Cell> cells) {
        Set<List<Object>> locks = new HashSet<>();
        for (Cell cell : cells) {
            for (Direction side : List.of(Direction.EAST, Direction.SOUTH)) {
                if (cell.side(side) == CellSide.SMALL_KEY) {
                    locks.add(List.of(cell.position(), side));
                }
            }
            for (Link link : cell.links()) {
                boolean twinCounted = link.kind() == Link.Kind.STAIRS
                        && locks.contains(List.of(link.to(), link.kind(), cell.position()));
                if (link.needs(Link.Lock.SMALL_KEY) && !twinCounted) {
                    locks.add(List.of(cell.position(), link.kind(), link.to()));
                }
            }
        }
        return locks.size();
    }
}
