package dev.temples.compiler.report.tiles;

import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.report.draw.Axis;
import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.FloorMap;
import dev.temples.compiler.report.draw.Lettering;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.Spots;
import dev.temples.compiler.report.draw.StateKeys;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.compiler.source.Drawn;
import dev.temples.explain.Labels;
import dev.temples.explain.Narration;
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
import dev.temples.model.Walking;
import dev.temples.world.Totals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Draws one level: its ground, and then the things on it. */
final class LevelPainter {
    private static final int CAPTION_WIDTH = 76;
    private static final int SMALLEST = 24;

    private final Temple temple;
    private final Spots spots;
    private final Badges badges;
    private final Level level;
    private final Scale scale;
    private final List<Drawn> shapes;
    private final Map<String, List<Figure>> figures = new HashMap<>();
    private final Map<Integer, NavigableSet<Integer>> captionsByRow = new HashMap<>();
    private final Canvas canvas = new Canvas();
    private final Markup svg = canvas.svg;

    /** Where a thing is drawn, by its middle. */
    private record Frame(int x, int y, int width, int height) {}

    LevelPainter(Temple temple, Spots spots, Badges badges, Level level, Scale scale, List<Drawn> shapes) {
        this.temple = temple;
        this.spots = spots;
        this.badges = badges;
        this.level = level;
        this.scale = scale;
        this.shapes = shapes;
        for (Drawn shape : shapes) {
            shape.thing()
                    .ifPresent(id -> figures.computeIfAbsent(id, absent -> new ArrayList<>())
                            .add(shape.figure()));
        }
    }

    FloorMap finish() {
        return new FloorMap(level.name(), scale.grid, canvas.finish(scale.grid.width(), scale.grid.height()));
    }

    void paintGround(List<Area> areas, BreadthFirst ledTo, List<Walking.Bar> bars) {
        new GroundPainter(temple, badges, scale, canvas).paint(areas, ledTo, shapes, bars);
        for (Area area : areas) {
            if (!area.needs().isAlways()) {
                String tooltip = "needs " + Narration.condition(temple, area.needs());
                List<Badge> barriers = badges.barriers(List.of(), area.needs(), area.room());
                paintRow(barriers, scale.x(area.room()), scale.y(area.room()), tooltip);
            }
        }
    }

    /** Draws a dotted line to a door from each thing of this level that opens it. */
    void paintWires(Thing door) {
        for (Condition leaf : door.openedBy().leaves()) {
            Position opener = leaf instanceof Condition.Used used
                    ? temple.thing(used.thing()).orElseThrow().tile()
                    : null;
            if (opener != null && opener.floor().equals(level.name())) {
                String from = scale.x(opener) + " " + scale.y(opener);
                String to = scale.x(door.tile()) + " " + scale.y(door.tile());
                svg.raw("<path class=\"wire\" d=\"M" + from + "L" + to + "\"/>");
                canvas.explain(Symbol.WIRE);
            }
        }
    }

    void paint(Thing thing) {
        Frame frame = frame(thing);
        int width = frame.width;
        int height = frame.height;
        StringBuilder tooltip =
                new StringBuilder(thing.name()).append(", ").append(Labels.position(temple, thing.tile()));
        for (Map.Entry<String, String> fact : Captions.facts(temple, thing).entrySet()) {
            tooltip.append(". ").append(fact.getKey()).append(": ").append(fact.getValue());
        }
        canvas.groupAt(frame.x, frame.y).attribute("class", "room " + tint(thing.kind()));
        svg.attribute("data-room", spots.of(thing)).raw(">").element("title", tooltip.toString());
        paintOutline(thing, frame);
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

    private Frame frame(Thing thing) {
        Tiles covers = thing.covers();
        int left = Scale.inDrawing(scale.column(covers.col()));
        int top = Scale.inDrawing(scale.row(covers.row()));
        int width = Scale.inDrawing(scale.column(covers.col() + covers.cols())) - left;
        int height = Scale.inDrawing(scale.row(covers.row() + covers.rows())) - top;
        return new Frame(left + width / 2, top + height / 2, Math.max(SMALLEST, width), Math.max(SMALLEST, height));
    }

    /** A body meets a thing's true shape. A hero who steps meets its tiles, and a point is given a box to be seen by. */
    private void paintOutline(Thing thing, Frame frame) {
        Markup path = new Markup();
        boolean line = false;
        for (Figure figure : figures.getOrDefault(thing.id(), List.of())) {
            if (figure.bounds().width() + figure.bounds().height() > 0) {
                scale.trace(figure, path);
                line |= figure.kind() == Figure.Kind.LINE;
            }
        }
        String outline = path.toString();
        boolean boxed = outline.isEmpty() || !scale.gait.hasBody();
        if (boxed) {
            svg.rectangle("tile", 1 - frame.width / 2, 1 - frame.height / 2, frame.width - 2, frame.height - 2, 4);
        }
        if (!outline.isEmpty()) {
            svg.raw("<path")
                    .attribute("class", boxed ? "shape" : line ? "tile line" : "tile")
                    .attribute("d", outline);
            String shift = (Axis.MARGIN - frame.x) + " " + (Axis.MARGIN - frame.y);
            svg.attribute("transform", "translate(" + shift + ") scale(" + Scale.TILE + ")")
                    .raw("/>");
        }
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
            captionsBeneath(frame(thing)).add(frame(thing).x);
        }
    }

    private NavigableSet<Integer> captionsBeneath(Frame frame) {
        return captionsByRow.computeIfAbsent(
                Math.floorDiv(frame.y + frame.height / 2, Scale.TILE), row -> new TreeSet<>());
    }

    private void paintCaption(Thing thing) {
        String caption = caption(thing);
        if (caption.isEmpty()) {
            return;
        }
        Frame frame = frame(thing);
        int x = frame.x;
        int width = CAPTION_WIDTH;
        for (int other : captionsBeneath(frame).subSet(x - CAPTION_WIDTH, x + CAPTION_WIDTH)) {
            width = other == x ? width : Math.min(width, Math.max(Scale.TILE, Math.abs(other - x)));
        }
        svg.label("caption-text", 0, frame.height / 2 + 9, Lettering.clip(caption, width));
    }

    private Badge badge(Thing thing) {
        List<Item> items = thing.loot().items();
        if (thing.kind() == Thing.Kind.ENEMY) {
            return Badge.of(Symbol.MONSTER).captioned(Captions.items(items));
        }
        if (thing.kind() == Thing.Kind.LOOT) {
            Badge badge = Totals.of(items).size() == 1 ? badges.item(items.get(0)) : Badge.of(Symbol.CHEST);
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
        canvas.draw(symbol, scale.x(tile), scale.y(tile), size);
        svg.raw("</g>\n");
    }

    void paintFatal(Position tile, int play, String tooltip) {
        canvas.fatalAt(scale.x(tile), scale.y(tile), play).raw(">").element("title", Wording.capitalised(tooltip));
        svg.rectangle("", -22, -22, 44, 44, 14);
        canvas.draw(Symbol.FATAL, 23, 23, 20);
        svg.raw("</g>\n");
    }
}
