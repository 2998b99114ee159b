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
import java.util.Set;
import java.util.TreeSet;

/** Draws one level: its ground, and then the things on it. */
final class LevelPainter {
    private static final int CAPTION_WIDTH = 76;
    private static final int SMALLEST = 24;

    /** The level's own, which must be added before {@link #paintGround}. */
    final List<Area> areas = new ArrayList<>();

    final List<Walking.Bar> bars = new ArrayList<>();

    private final Temple temple;
    private final Badges badges;
    private final Scale scale;
    private final List<Drawn> shapes;
    private final Map<String, List<Figure>> figures = new HashMap<>();
    private final Map<Integer, NavigableSet<Integer>> captionsByRow = new HashMap<>();
    private final Canvas canvas = new Canvas();

    /** Where a thing is drawn, by its middle. */
    private record Frame(int x, int y, int width, int height) {}

    LevelPainter(Temple temple, Badges badges, Scale scale, List<Drawn> shapes) {
        this.temple = temple;
        this.badges = badges;
        this.scale = scale;
        this.shapes = shapes;
        for (Drawn shape : shapes) {
            if (shape.thing().isPresent()) {
                figures.computeIfAbsent(shape.thing().get(), absent -> new ArrayList<>())
                        .add(shape.figure());
            }
        }
    }

    FloorMap finish(String name) {
        return new FloorMap(name, scale.rows, scale.columns, canvas);
    }

    void paintGround(BreadthFirst ledTo) {
        new GroundPainter(temple, badges, scale, canvas).paint(areas, ledTo, shapes, bars);
        for (Area area : areas) {
            if (!area.needs().isAlways()) {
                String tooltip = "needs " + Narration.condition(temple, area.needs());
                List<Badge> barriers = badges.barriers(List.of(), area.needs(), area.room());
                paintRow(barriers, scale.x(area.room()), scale.y(area.room()), tooltip);
            }
        }
    }

    /**
     * Draws a dotted line to a thing from each thing of this level that opens it. Also notes where its caption will stand,
     * so that those beside it leave it room.
     */
    void prepare(Thing thing) {
        Position tile = thing.tile();
        for (Condition leaf : thing.openedBy().leaves()) {
            Position opener = leaf instanceof Condition.Used used
                    ? temple.thing(used.thing()).orElseThrow().tile()
                    : null;
            if (opener != null && opener.floor().equals(tile.floor())) {
                canvas.add("<path class=\"wire\" d=\"M{} {}", scale.x(opener), scale.y(opener));
                canvas.add("L{} {}\"/>", scale.x(tile), scale.y(tile));
                canvas.explain(Symbol.WIRE);
            }
        }
        if (!badge(thing).caption().isEmpty()) {
            captionsBeneath(frame(thing)).add(frame(thing).x);
        }
    }

    void paint(Thing thing, int spot) {
        Frame frame = frame(thing);
        Badge badge = badge(thing);
        String tooltip = thing.name() + ", " + Labels.position(temple, thing.tile());
        for (Map.Entry<String, String> fact : Captions.facts(temple, thing).entrySet()) {
            tooltip += fact.getValue().isEmpty() ? "" : ". " + fact.getKey() + ": " + fact.getValue();
        }
        canvas.groupAt(frame.x, frame.y);
        canvas.add(" class=\"room {}\" data-room=\"{}\"><title>{}</title>", tint(thing.kind()), spot, tooltip);
        paintOutline(thing, frame);
        List<Badge> barriers = badges.barriers(thing);
        if (thing.kind() == Thing.Kind.DOOR) {
            paintRow(barriers, 0, 0, tooltip);
            if (barriers.isEmpty()) {
                canvas.draw(badge, 0, 0, 22);
            }
            paintCaption(badge.caption(), frame);
        } else {
            boolean usedUp = thing.isLoot() || badge.symbol() == Symbol.BUTTON;
            canvas.add("<g")
                    .attribute("data-state", usedUp ? StateKeys.used(thing) : "")
                    .add(">");
            canvas.draw(badge, 0, 0, 24);
            paintCaption(badge.caption(), frame);
            canvas.add("</g><g transform=\"scale(.75)\">");
            paintRow(barriers, frame.width * 2 / 3 - 4, -frame.height * 2 / 3 + 2, tooltip);
            canvas.add("</g>");
        }
        int top = 4 - frame.height / 2;
        for (Badge trait : Badges.traits(thing)) {
            if (trait.symbol() != badge.symbol()) {
                canvas.draw(trait, 3 - frame.width / 2, top, 14);
                top += 14;
            }
        }
        canvas.add("</g>\n");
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
        boolean boxed = path.isEmpty() || !scale.gait.hasBody();
        if (boxed) {
            canvas.rectangle("tile", 1 - frame.width / 2, 1 - frame.height / 2, frame.width - 2, frame.height - 2, 4);
        }
        if (!path.isEmpty()) {
            canvas.add("<path class=\"{}\" d=\"{}\"", boxed ? "shape" : line ? "tile line" : "tile", path);
            canvas.add(
                    " transform=\"translate({} {}) scale({})\"/>",
                    Axis.MARGIN - frame.x,
                    Axis.MARGIN - frame.y,
                    Scale.TILE);
        }
    }

    private NavigableSet<Integer> captionsBeneath(Frame frame) {
        return captionsByRow.computeIfAbsent(
                Math.floorDiv(frame.y + frame.height / 2, Scale.TILE), row -> new TreeSet<>());
    }

    private void paintCaption(String caption, Frame frame) {
        if (caption.isEmpty()) {
            return;
        }
        int width = CAPTION_WIDTH;
        for (int other : captionsBeneath(frame).subSet(frame.x - CAPTION_WIDTH, frame.x + CAPTION_WIDTH)) {
            width = other == frame.x ? width : Math.min(width, Math.max(Scale.TILE, Math.abs(other - frame.x)));
        }
        canvas.label("caption-text", 0, frame.height / 2 + 9, Lettering.clip(caption, width));
    }

    /** What stands for a thing, with the words to stand beneath it. */
    private Badge badge(Thing thing) {
        List<Item> items = thing.loot().items();
        if (thing.kind() == Thing.Kind.DOOR) {
            return Badge.of(Symbol.DOOR).captioned(itemThatOpens(thing));
        }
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
            String where = to.floor().equals(thing.tile().floor()) ? to.col() + "," + to.row() : to.floor();
            return Badge.of(Symbol.TELEPORT).captioned("to " + where);
        }
        return Badge.of(thing.kind() == Thing.Kind.GOAL ? Symbol.GOAL : Symbol.BUTTON);
    }

    private String itemThatOpens(Thing door) {
        for (Badge barrier : badges.barriers(door)) {
            if (Set.of(Symbol.ITEM_GATE, Symbol.ITEM_LOCK, Symbol.PRICE).contains(barrier.symbol())) {
                return Badges.wordsBeside(barrier);
            }
        }
        return "";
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
        int left = middle;
        for (Badge barrier : barriers) {
            left -= Canvas.barrierWidth(barrier) / 2;
        }
        canvas.drawBarriers(barriers, left, y, tooltip);
    }

    /** Marks a tile that is no thing, such as the start. */
    void paintMark(Symbol symbol, Position tile, int size, String tooltip) {
        canvas.add("<g><title>{}</title>", tooltip);
        canvas.draw(symbol, scale.x(tile), scale.y(tile), size);
        canvas.add("</g>\n");
    }

    void paintFatal(Position tile, int play, String tooltip) {
        canvas.fatalAt(scale.x(tile), scale.y(tile), play).add("><title>{}</title>", Wording.capitalised(tooltip));
        canvas.rectangle("", -22, -22, 44, 44, 14);
        canvas.draw(Symbol.FATAL, 23, 23, 20);
        canvas.add("</g>\n");
    }
}
