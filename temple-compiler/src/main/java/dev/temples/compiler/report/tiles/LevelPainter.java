package dev.temples.compiler.report.tiles;

import dev.temples.audit.Labels;
import dev.temples.audit.Narration;
import dev.temples.compiler.report.draw.Axis;
import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Grid;
import dev.temples.compiler.report.draw.Lettering;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.Spots;
import dev.temples.compiler.report.draw.StateKeys;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.internal.BreadthFirst;
import dev.temples.internal.Wording;
import dev.temples.model.Area;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Level;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.Tiles;
import dev.temples.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Draws one level: walls, the floor of each area as one path, and then the things on it. */
final class LevelPainter {
    static final int TILE = 32;

    private static final int CAPTION_WIDTH = 76;

    private final Temple temple;
    private final Spots spots;
    private final Badges badges;
    private final Level level;
    private final Grid grid;
    private final Map<Integer, NavigableSet<Integer>> captionsByRow = new HashMap<>();
    private final Canvas canvas = new Canvas();
    private final Markup svg = canvas.svg;

    LevelPainter(Temple temple, Spots spots, Badges badges, Level level) {
        this.temple = temple;
        this.spots = spots;
        this.badges = badges;
        this.level = level;
        Tiles bounds = level.bounds();
        grid = new Grid(Axis.range(bounds.row(), bounds.rows(), TILE), Axis.range(bounds.col(), bounds.cols(), TILE));
    }

    FloorMap finish() {
        return new FloorMap(level.name(), grid, canvas.finish(grid.width(), grid.height()));
    }

    /** The ground is drawn in units of tiles, which keeps its paths short. Floor that nothing leads to is dim. */
    void paintGround(List<Area> areas, BreadthFirst ledTo) {
        Tiles bounds = level.bounds();
        svg.raw("<g class=\"ground\" transform=\"translate(")
                .number(Axis.MARGIN)
                .raw(" ")
                .number(Axis.MARGIN);
        svg.raw(") scale(")
                .number(TILE)
                .raw(")\">")
                .rectangle("walls", 0, 0, bounds.cols(), bounds.rows(), 0)
                .raw("\n");
        canvas.explain(Symbol.WALL);
        canvas.explain(Symbol.FLOOR_TILE);
        for (Area area : areas) {
            paintFloor(area, ledTo.has(World.of(temple).number(area.room())));
        }
        svg.rectangle("tile-edges", 0, 0, bounds.cols(), bounds.rows(), 0).raw("</g>\n");
        for (Area area : areas) {
            if (!area.needs().isAlways()) {
                String tooltip = "needs " + Narration.condition(temple, area.needs());
                paintRow(
                        badges.barriers(List.of(), area.needs(), area.room()),
                        grid.x(area.room()),
                        grid.y(area.room()),
                        tooltip);
            }
        }
    }

    private void paintFloor(Area area, boolean ledTo) {
        Markup shape = new Markup().raw(" d=\"");
        for (Tiles tiles : area.tiles()) {
            shape.raw("M")
                    .number(tiles.col() - level.bounds().col())
                    .raw(" ")
                    .number(tiles.row() - level.bounds().row());
            shape.raw("h")
                    .number(tiles.cols())
                    .raw("v")
                    .number(tiles.rows())
                    .raw("h")
                    .number(-tiles.cols())
                    .raw("z");
        }
        String path = shape.raw("\"/>").toString();
        svg.raw(ledTo ? "<g class=\"area\"" : "<g class=\"area remote\"")
                .attribute("data-room", World.of(temple).number(area.room()))
                .raw(">");
        svg.element("title", title(area) + ", " + Labels.tile(area.room()));
        svg.raw(area.ledge().isPresent() ? "<path class=\"slope\"" : "<path").raw(path);
        if (!ledTo) {
            canvas.explain(Symbol.REMOTE_FLOOR);
        }
        if (area.ledge().isPresent()) {
            svg.raw("<path fill=\"url(#ledge-")
                    .raw(area.ledge().get().keyword())
                    .raw(")\"")
                    .raw(path);
            canvas.explain(Symbol.LEDGE);
        }
        if (!area.needs().isAlways()) {
            String colour =
                    badges.barriers(List.of(), area.needs(), area.room()).get(0).colour();
            svg.raw("<g")
                    .attribute(StateKeys.ATTRIBUTE, badges.keyOf(area.needs(), area.room()))
                    .raw("><path opacity=\".6\"");
            svg.attribute("fill", colour.isEmpty() ? "#62f0dc" : colour).raw(path);
            svg.raw("<path fill=\"url(#hatching)\"").raw(path).raw("</g>");
            canvas.explain(Symbol.BARRED_FLOOR);
        }
        svg.raw("</g>\n");
    }

    /** Draws a dotted line to a door from each thing of this level that opens it. */
    void paintWires(Thing door) {
        for (Condition leaf : door.openedBy().leaves()) {
            Position opener = leaf instanceof Condition.Used used
                    ? temple.thing(used.thing()).orElseThrow().tile()
                    : null;
            if (opener != null && opener.floor().equals(level.name())) {
                svg.raw("<path class=\"wire\" d=\"M")
                        .number(grid.x(opener))
                        .raw(" ")
                        .number(grid.y(opener));
                svg.raw("L")
                        .number(grid.x(door.tile()))
                        .raw(" ")
                        .number(grid.y(door.tile()))
                        .raw("\"/>");
                canvas.explain(Symbol.WIRE);
            }
        }
    }

    void paint(Thing thing) {
        Tiles covers = thing.covers();
        int width = covers.cols() * TILE;
        int height = covers.rows() * TILE;
        int x = middle(covers);
        int y = grid.rows().centre(covers.row()) + (height - TILE) / 2;
        StringBuilder tooltip = new StringBuilder(thing.name()).append(", ").append(Labels.tile(thing.tile()));
        for (Map.Entry<String, String> fact : Captions.facts(temple, thing).entrySet()) {
            tooltip.append(". ").append(fact.getKey()).append(": ").append(fact.getValue());
        }
        canvas.groupAt(x, y).raw(" class=\"room ").raw(tint(thing.kind())).raw("\"");
        svg.attribute("data-room", spots.of(thing)).raw(">").element("title", tooltip.toString());
        svg.rectangle("tile", 1 - width / 2, 1 - height / 2, width - 2, height - 2, 4);
        List<Badge> barriers = badges.barriers(thing);
        if (thing.kind() == Thing.Kind.DOOR) {
            paintRow(barriers, 0, 0, tooltip.toString());
            if (barriers.isEmpty()) {
                canvas.draw(Symbol.DOOR, 0, 0, 22);
            }
            paintCaption(thing);
        } else {
            paintUse(thing);
            svg.raw("<g transform=\"scale(.75)\">");
            paintRow(barriers, width * 2 / 3 - 4, -height * 2 / 3 + 2, tooltip.toString());
            svg.raw("</g>");
        }
        int top = 4 - height / 2;
        for (Badge trait : Badges.traits(thing)) {
            if (trait.symbol() != badge(thing).symbol()) {
                canvas.draw(trait, 3 - width / 2, top, 14);
                top += 14;
            }
        }
        svg.raw("</g>\n");
    }

    private void paintUse(Thing thing) {
        Badge badge = badge(thing);
        boolean usedUp = thing.isLoot() || badge.symbol() == Symbol.BUTTON;
        svg.raw("<g");
        if (usedUp) {
            svg.attribute(StateKeys.ATTRIBUTE, StateKeys.used(thing));
        }
        svg.raw(">");
        canvas.draw(badge, 0, 0, 24);
        paintCaption(thing);
        svg.raw("</g>");
    }

    static String title(Area area) {
        return area.ledge()
                .map(side -> "Ledge toward the " + side.keyword())
                .orElse(area.needs().isAlways() ? "Floor" : "Floor with a condition");
    }

    private String caption(Thing thing) {
        if (thing.kind() != Thing.Kind.DOOR) {
            return badge(thing).caption();
        }
        for (Badge barrier : badges.barriers(thing)) {
            if (barrier.symbol() == Symbol.ITEM_GATE || barrier.symbol() == Symbol.ITEM_LOCK) {
                return barrier.caption();
            }
            if (barrier.symbol() == Symbol.PRICE) {
                return Badges.wordsBeside(barrier);
            }
        }
        return "";
    }

    /** Notes where a thing's caption will stand, so that those beside it leave it room. */
    void reserveCaption(Thing thing) {
        if (!caption(thing).isEmpty()) {
            captionsBeneath(thing.covers()).add(middle(thing.covers()));
        }
    }

    private NavigableSet<Integer> captionsBeneath(Tiles covers) {
        return captionsByRow.computeIfAbsent(covers.row() + covers.rows(), row -> new TreeSet<>());
    }

    private int middle(Tiles covers) {
        return grid.columns().centre(covers.col()) + (covers.cols() - 1) * TILE / 2;
    }

    private void paintCaption(Thing thing) {
        String caption = caption(thing);
        if (caption.isEmpty()) {
            return;
        }
        Tiles covers = thing.covers();
        int x = middle(covers);
        int width = CAPTION_WIDTH;
        for (int other : captionsBeneath(covers).subSet(x - CAPTION_WIDTH, x + CAPTION_WIDTH)) {
            width = other == x ? width : Math.min(width, Math.max(TILE, Math.abs(other - x)));
        }
        svg.label("caption-text", 0, covers.rows() * TILE / 2 + 9, Lettering.clip(caption, width));
    }

    private Badge badge(Thing thing) {
        List<Item> items = thing.loot().items();
        if (thing.kind() == Thing.Kind.ENEMY) {
            return Badge.of(Symbol.MONSTER).captioned(Captions.items(items));
        }
        if (thing.kind() == Thing.Kind.LOOT) {
            Badge badge = Captions.counts(items).size() == 1 ? badges.item(items.get(0)) : Badge.of(Symbol.CHEST);
            return items.size() == 1 ? badge : badge.captioned(Captions.items(items));
        }
        if (thing.kind() == Thing.Kind.CHECKPOINT || thing.kind() == Thing.Kind.FINALE) {
            return Badges.traits(thing).get(0).captioned("");
        }
        if (thing.kind() == Thing.Kind.SWITCH && !thing.sets().isEmpty()) {
            Setting first = thing.sets().get(0);
            return thing.automatic() ? badges.sets(thing, first) : badges.lever(first.switchName());
        }
        if (thing.target().isPresent()) {
            Position to = thing.target().get();
            String where = to.floor().equals(level.name()) ? to.col() + "," + to.row() : to.floor();
            return Badge.of(Symbol.TELEPORT).captioned("to " + where);
        }
        return Badge.of(thing.kind() == Thing.Kind.GOAL ? Symbol.GOAL : Symbol.BUTTON);
    }

    private static String tint(Thing.Kind kind) {
        return switch (kind) {
            case DOOR -> "barrier";
            case LOOT -> "treasure";
            case ENEMY -> "fight";
            case SWITCH, CHECKPOINT -> "rest";
            case WARP -> "travel";
            case GOAL, FINALE -> "way-in";
        };
    }

    private void paintRow(List<Badge> barriers, int middle, int y, String tooltip) {
        int x = middle;
        for (Badge barrier : barriers) {
            x -= Canvas.barrierWidth(barrier) / 2;
        }
        for (Badge barrier : barriers) {
            canvas.drawBarrier(barrier, x + Canvas.barrierWidth(barrier) / 2, y, tooltip);
            x += Canvas.barrierWidth(barrier);
        }
    }

    /** Marks a tile that is no thing, such as the start. */
    void paintMark(Symbol symbol, Position tile, int size, String tooltip) {
        svg.raw("<g>").element("title", tooltip);
        canvas.draw(symbol, grid.x(tile), grid.y(tile), size);
        svg.raw("</g>\n");
    }

    void paintFatal(Position tile, int play, String tooltip) {
        canvas.fatalAt(grid.x(tile), grid.y(tile), play).raw(">").element("title", Wording.capitalised(tooltip));
        svg.rectangle("", -22, -22, 44, 44, 14);
        canvas.draw(Symbol.FATAL, 23, 23, 20);
        svg.raw("</g>\n");
    }
}
