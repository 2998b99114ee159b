package dev.temples.compiler.classic.dress;

import static dev.temples.compiler.classic.dress.ChangeNotes.CELL;

import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.KeyDrop;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.source.Change;
import dev.temples.model.Item;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.StairsLock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** Splits what a cell holds into pieces of one room each. */
final class Pieces {
    private static final int GOLD_A_CHEST = 20;

    private final DraftTemple draft;
    private final SealedFights fights;
    private final Item relic;
    private final BitSet bombChests;
    private final List<Item> bombs;

    Pieces(DraftTemple draft, SealedFights fights, Item relic, BitSet bombChests, int bombs) {
        this.draft = draft;
        this.fights = fights;
        this.relic = relic;
        this.bombChests = bombChests;
        this.bombs = Collections.nCopies(bombs, Item.BOMB);
    }

    /** The cell's pieces, the one with the best claim to the cell first. */
    List<Piece> of(CellNode node) {
        List<Piece> pieces = new ArrayList<>();
        List<Piece> loot = lootOf(node);
        boolean sealed = fights.sealed.get(node.index);
        if (sealed) {
            pieces.add(fight(node, loot));
        }
        if (node.isEntrance()) {
            pieces.add(draft.piece(node, RoomType.ENTRANCE, "entrance"));
        }
        for (CellWay way : node.out) {
            if (!way.isDoor()) {
                pieces.add(link(way));
            }
        }
        pieces.addAll(loot);
        if (node.cell.enemies() > 0 && !sealed) {
            pieces.add(draft.piece(node, RoomType.MONSTER, "side fight"));
        }
        if (node.cell.is(CellFlag.PUZZLE)) {
            pieces.add(draft.piece(node, RoomType.PUZZLE, "puzzle"));
        }
        if (bombChests.get(node.index)) {
            addBombs(node, pieces);
        }
        return pieces;
    }

    private List<Piece> lootOf(CellNode node) {
        List<Piece> loot = new ArrayList<>();
        addChests(node, Chest.BIG_KEY, "Boss Key", List.of(Item.BOSS_KEY), loot);
        addChests(node, Chest.BIG_CHEST, "relic", List.of(relic), loot);
        addChests(node, Chest.SMALL_KEY, "key", List.of(Item.SMALL_KEY), loot);
        if (node.cell.is(CellFlag.POT_KEY)) {
            Piece key = draft.piece(node, RoomType.KEY, "pot key");
            key.items.add(Item.SMALL_KEY);
            loot.add(key);
        }
        addChests(node, Chest.MAP, "map", List.of(Item.MAP), loot);
        addChests(node, Chest.COMPASS, "compass", List.of(Item.COMPASS), loot);
        addChests(node, Chest.BOMB, "Bombs", bombs, loot);
        int others = Collections.frequency(node.cell.chests(), Chest.OTHER);
        if (others > 0) {
            Piece gold = draft.piece(node, RoomType.LOOT, "gold");
            gold.gold = others * GOLD_A_CHEST;
            loot.add(gold);
        }
        if (others > 1) {
            draft.notes.add(Change.Kind.MOVED, node, "Joined " + others + " chests of gold in " + CELL + " into one.");
        }
        return loot;
    }

    private void addChests(CellNode node, Chest kind, String role, List<Item> items, List<Piece> loot) {
        for (Chest chest : node.cell.chests()) {
            if (chest == kind) {
                Piece piece = draft.piece(node, RoomType.LOOT, role);
                piece.items.addAll(items);
                loot.add(piece);
            }
        }
    }

    /**
     * A sealed fight takes its cell's loot as drops, but only one key: a hero who takes one of two keys can get into
     * traps that are out of reach with both or neither. The boss takes all, since by then the dungeon is won.
     */
    private Piece fight(CellNode node, List<Piece> loot) {
        RoomType type = fights.typeOf(node);
        Piece fight = draft.piece(node, type, type == RoomType.MONSTER ? "fight" : type.keyword());
        fight.sealed = true;
        if (node.cell.keyDrop().isPresent()) {
            fight.items.add(node.cell.keyDrop().get() == KeyDrop.BIG ? Item.BOSS_KEY : Item.SMALL_KEY);
        }
        for (Piece piece : List.copyOf(loot)) {
            if (node.isBoss() || !holdsKey(piece) || !holdsKey(fight)) {
                fight.items.addAll(piece.items);
                fight.gold += piece.gold;
                loot.remove(piece);
                draft.notes.add(
                        Change.Kind.MOVED, node, "Made " + piece.title() + " a drop of its " + fight.role + ".");
            }
        }
        return fight;
    }

    private static boolean holdsKey(Piece piece) {
        return piece.items.contains(Item.SMALL_KEY) || piece.items.contains(Item.BOSS_KEY);
    }

    private Piece link(CellWay way) {
        CellNode node = way.from;
        Side bar = way.to.isBoss() && BossWing.letsBack(way) ? Side.DOOR : way.bar;
        Piece piece;
        if (way.is(Link.Kind.STAIRS)) {
            boolean up = way.to.level != node.level ? way.to.level > node.level : way.to.index > node.index;
            piece = draft.piece(node, up ? RoomType.STAIRS_UP : RoomType.STAIRS_DOWN, "stairs");
            piece.stairsLock = bar == Side.LOCKED
                    ? StairsLock.SMALL
                    : bar == Side.MASTERLOCKED ? StairsLock.MASTER : StairsLock.NONE;
        } else {
            boolean pit = way.is(Link.Kind.HOLE) && way.to.level == node.level - 1;
            piece = draft.piece(
                    node,
                    pit ? RoomType.PIT : RoomType.TELEPORT,
                    way.link().kind().keyword());
            // A pit forces the fall. Only stairs have a lock of their own, so any other goes on a door.
            if (pit || bar != Side.DOOR) {
                piece.behind(bar);
            }
        }
        piece.link = way;
        return piece;
    }

    private void addBombs(CellNode node, List<Piece> pieces) {
        for (Piece piece : pieces) {
            if (piece.gold > 0 && !piece.sealed) {
                piece.items.addAll(bombs);
                draft.notes.add(
                        Change.Kind.ADDED, node, "Added a Bomb for each cracked wall to " + piece.title() + ".");
                return;
            }
        }
        Piece chest = draft.extra(node, RoomType.LOOT, "Bomb chest");
        chest.items.addAll(bombs);
        pieces.add(chest);
    }
}
