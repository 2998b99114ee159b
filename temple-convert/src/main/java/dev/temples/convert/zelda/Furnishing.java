package dev.temples.convert.zelda;

import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.KeyDrop;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.json.Keywords;
import dev.temples.convert.draft.Barriers;
import dev.temples.convert.draft.DraftCell;
import dev.temples.convert.draft.DraftDungeon;
import dev.temples.convert.recipe.Recipe;
import dev.temples.convert.recipe.Ruling;
import dev.temples.convert.text.ConvertException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Makes a dungeon of a level whose nodes have their cells. */
final class Furnishing {

    private final ZeldaLevel level;
    private final Map<DotNode, DraftCell> spots;
    private final Map<DotNode, Chest> chests = new HashMap<>();
    private final Map<DotNode, String> names = new HashMap<>();
    private final DraftDungeon draft = new DraftDungeon();

    private Furnishing(ZeldaLevel level, Map<DotNode, DraftCell> match, Recipe recipe) {
        this.level = level;
        spots = new HashMap<>(match);
        level.basements()
                .forEach((basement, above) -> spots.put(
                        basement,
                        new DraftCell(-1, spot(above).row(), spot(above).col())));
        for (Ruling ruling : recipe.rulings(Ruling.Kind.NAME)) {
            names.put(level.graph().named(ruling.subject()), ruling.word("as").text());
        }
        for (Ruling ruling : recipe.rulings(Ruling.Kind.CHEST)) {
            DotNode node = level.graph().named(ruling.subject());
            if (!node.has('I') && !node.has('i')) {
                throw new ConvertException(ruling.location(), "node " + node.id() + " holds no item");
            }
            Keywords<Chest> items = Keywords.of(Chest.MAP, Chest.COMPASS, Chest.BIG_CHEST, Chest.OTHER);
            chests.put(node, ruling.word("holds").keyword(items));
        }
    }

    static DraftDungeon of(ZeldaLevel level, Map<DotNode, DraftCell> match, Recipe recipe) {
        Furnishing furnishing = new Furnishing(level, match, recipe);
        level.graph().nodes().forEach(furnishing::room);
        level.graph().edges().forEach(furnishing::passage);
        return furnishing.draft;
    }

    private void room(DotNode node) {
        boolean fight = !node.has('b') && (node.has('e') || node.has('m'));
        boolean shutter = node.has('m')
                || level.graph().edges().stream()
                        .anyMatch(edge -> edge.from().equals(node)
                                && edge.has('l')
                                && linkKind(edge).isEmpty());
        draft.fill(
                spot(node),
                cell -> cell.room(name(node))
                        .enemies(fight ? 1 : 0)
                        .keyDrop(Optional.of(KeyDrop.SMALL).filter(key -> fight && node.has('k')))
                        .flag(CellFlag.POT_KEY, !fight && node.has('k'))
                        .flag(CellFlag.BOSS, node.has('b'))
                        .flag(CellFlag.PUZZLE, node.has('p') || node.has('S'))
                        .flag(CellFlag.SHUTTER, fight && shutter)
                        .flag(CellFlag.ENTRANCE, node.equals(level.entrance())));
        if (node.has('K')) {
            draft.fill(spot(node), cell -> cell.chest(Chest.BIG_KEY));
        }
        if (node.has('I') || node.has('i')) {
            Chest chest = chest(node);
            draft.fill(spot(node), cell -> cell.chest(chest));
        }
    }

    /** The graph does not say what an item is. A level's one key item is its big chest. */
    private Chest chest(DotNode node) {
        if (chests.containsKey(node) || !node.has('I') || chests.containsValue(Chest.BIG_CHEST)) {
            return chests.getOrDefault(node, Chest.OTHER);
        }
        List<String> rivals = level.graph().nodes().stream()
                .filter(each -> each.has('I') && !chests.containsKey(each))
                .map(DotNode::id)
                .toList();
        if (rivals.size() > 1) {
            throw new ConvertException(
                    node.location(),
                    "nodes " + String.join(", ", rivals) + " each hold a key item; for the one that is the relic, "
                            + Ruling.Kind.CHEST.advice("<node>"));
        }
        return Chest.BIG_CHEST;
    }

    private String name(DotNode node) {
        DraftCell spot = spot(node);
        String usual = node.has('t') && !node.has('e')
                ? "Triforce"
                : spot.floorName() + " room " + spot.row() + "," + spot.col();
        return names.getOrDefault(node, usual);
    }

    private void passage(DotEdge edge) {
        DraftCell from = spot(edge.from());
        DraftCell to = spot(edge.to());
        Optional<Link.Kind> kind = linkKind(edge);
        if (kind.isEmpty()) {
            refuseOneWay(edge);
            draft.join(from, to, Barriers.stricter(edge.side(), draft.between(from, to)));
        } else if (draft.hasLink(from, kind.get())) {
            throw new ConvertException(edge.location(), "node " + edge.from().id() + " has more than one stairway");
        } else if (!edge.impassable()) {
            draft.link(from, kind.get(), to, Barriers.lockOf(edge.side()));
        }
    }

    /** A side works both ways, so it would give the hero a way back that the graph does not have. */
    private void refuseOneWay(DotEdge edge) {
        boolean back = level.graph().edges().stream()
                .anyMatch(other ->
                        other.from().equals(edge.to()) && other.to().equals(edge.from()) && !other.impassable());
        if (!back && !edge.impassable()) {
            throw new ConvertException(
                    edge.location(),
                    "no edge leads back from node " + edge.to().id() + " to node "
                            + edge.from().id() + "; to keep it as a one-way teleport, "
                            + Ruling.Kind.STAIRWAY.advice(edge.from().id()));
        }
    }

    /** A stairway comes up on the floor that it left, which only a teleport can do. */
    private Optional<Link.Kind> linkKind(DotEdge edge) {
        if (spot(edge.from()).level() != spot(edge.to()).level()) {
            return Optional.of(Link.Kind.STAIRS);
        }
        boolean stairway = level.stairways().stream().anyMatch(each -> each.joins(edge.from(), edge.to()));
        return stairway ? Optional.of(Link.Kind.TELEPORT) : Optional.empty();
    }

    private DraftCell spot(DotNode node) {
        return Objects.requireNonNull(spots.get(node));
    }
}
