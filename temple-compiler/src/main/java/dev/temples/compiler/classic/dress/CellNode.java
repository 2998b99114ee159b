package dev.temples.compiler.classic.dress;

import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.KeyDrop;
import java.util.ArrayList;
import java.util.List;

/** A cell with the ways that leave it and reach it. */
final class CellNode {
    final int index;
    final Cell cell;
    /** The place of its floor, counted from the bottom. */
    final int level;

    final List<CellWay> out = new ArrayList<>();
    final List<CellWay> in = new ArrayList<>();
    /** The ways out that are no links. */
    final List<CellWay> doors = new ArrayList<>();

    CellNode(int index, Cell cell, int level) {
        this.index = index;
        this.cell = cell;
        this.level = level;
    }

    boolean isBoss() {
        return cell.is(CellFlag.BOSS);
    }

    boolean isEntrance() {
        return cell.is(CellFlag.ENTRANCE);
    }

    boolean has(Chest chest) {
        return cell.chests().contains(chest);
    }

    boolean holdsSmallKey() {
        return cell.is(CellFlag.POT_KEY)
                || has(Chest.SMALL_KEY)
                || cell.keyDrop().orElse(null) == KeyDrop.SMALL;
    }

    boolean holdsBossKey() {
        return has(Chest.BIG_KEY) || cell.keyDrop().orElse(null) == KeyDrop.BIG;
    }

    /** Whether one door is the only way in. */
    boolean isDeadEnd() {
        return in.size() == 1 && in.get(0).isDoor();
    }

    /** What a sentence calls it, such as {@code Hera Lobby (dungeon cell 1F:1,0)}. */
    String title() {
        String where = "dungeon cell " + cell.position();
        return cell.room().isBlank() ? where : cell.room() + " (" + where + ")";
    }
}
