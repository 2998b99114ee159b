package dev.temples.compiler.report.logic;

import dev.temples.audit.Narration;
import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.Lettering;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.Picture;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.logic.Goal;
import dev.temples.logic.Requirement;
import dev.temples.model.Temple;
import dev.temples.moves.Move;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a temple's areas from the top down in the order that they open, with the critical path down the left. */
public final class LogicPicture {
    /** A lost temple's winning route is only drawn, so it gets a small part of the solver's budget. */
    private static final long ROUTE_BUDGET = Solver.DEFAULT_BUDGET / 20;

    private final CheckedTemple checked;
    private final Temple temple;
    private final Badges badges;
    private final BitSet outOfReach;
    private final Trace route;
    private final Trace loss;
    private final Opening opening;
    private final Tree tree;
    private final Contents contents;
    private final List<Box> boxes = new ArrayList<>();
    private final Placement placement;
    private final Canvas canvas = new Canvas();
    private final Markup svg = canvas.svg;

    private LogicPicture(CheckedTemple checked, Atlas atlas, Badges badges, BitSet outOfReach) {
        this.checked = checked;
        this.badges = badges;
        this.outOfReach = outOfReach;
        temple = checked.temple();
        ZoneLinks zones = new ZoneLinks(temple, atlas);
        boolean lost = checked.solution().verdict() == Verdict.SOFTLOCK;
        route = new Trace(
                temple,
                zones,
                lost ? Solver.winningRoute(temple, ROUTE_BUDGET).orElse(List.of()) : checked.winningRoute());
        loss = new Trace(temple, zones, checked.solution().play());
        opening = new Opening(zones, route);
        BitSet apart = new BitSet();
        apart.set(loss.lastZone);
        apart.set(loss.lastLink == null ? zones.start : loss.lastLink.to);
        for (Goal goal : zones.graph.goals) {
            apart.set(zones.of(goal.place()));
        }
        tree = new Tree(zones, opening, route.zones, apart);
        contents = new Contents(temple, atlas, zones, tree, badges);
        for (Node node : tree.nodes) {
            boxes.add(new Box(node, contents));
        }
        placement = Placement.of(tree, boxes);
    }

    /** The picture of a temple that has an entrance. Boxes whose rooms are all out of reach are greyed. */
    public static Picture of(CheckedTemple checked, Atlas atlas, Badges badges, BitSet outOfReach) {
        return new LogicPicture(checked, atlas, badges, outOfReach).paint();
    }

    private Picture paint() {
        // Lines share their first stretch, so those of the plays go on top.
        paintLines("line", null);
        paintLines("line critical", route);
        paintLines("line lost", loss);
        for (Box box : boxes) {
            paintBox(box);
            if (box.node.entry != null) {
                paintBars(box.node, box.node.entry);
            }
        }
        if (!checked.solution().play().isEmpty()) {
            paintFatal();
        }
        return canvas.finish(placement.width(), placement.height());
    }

    private void paintLines(String style, @Nullable Trace play) {
        Markup path = new Markup();
        for (Node node : tree.nodes) {
            if (node.parent != null && (play == null || play.links.contains(node.entry))) {
                placement.line(node.parent, node, path);
            }
        }
        String lines = path.toString();
        if (!lines.isEmpty()) {
            svg.raw("<path class=\"").raw(style).raw("\" d=\"").raw(lines).raw("\"/>\n");
            if (play != null) {
                canvas.explain(play.equals(route) ? Symbol.CRITICAL_PATH : Symbol.LOSING_PLAY);
            }
        }
    }

    private void paintBox(Box box) {
        Node node = box.node;
        boolean greyed = true;
        StringBuilder rooms = new StringBuilder();
        for (int place : box.places) {
            greyed &= outOfReach.get(place);
            rooms.append(rooms.isEmpty() ? "" : " ").append(place);
        }
        greyed |= opening.neverOpen.get(node.zones.get(0));
        if (greyed) {
            canvas.explain(Symbol.OUT_OF_REACH);
        }
        canvas.groupAt(placement.left(node), placement.top(node)).raw(" class=\"node");
        svg.raw(route.zones.get(node.zones.get(0)) ? " critical" : "").raw(greyed ? " cut-off\"" : "\"");
        svg.attribute("data-rooms", rooms.toString()).raw(">");
        box.paint(canvas, route.links, loss.lastLink);
        svg.raw("</g>\n");
    }

    /** What bars the line into a box stands just above it, with the boxes in which its needs are met. */
    private void paintBars(Node node, Link entry) {
        int x = placement.left(node) + Placement.STEM - Canvas.BARRIER / 2;
        int y = placement.top(node) - 13;
        List<Badge> shown = badges.barriers(entry.locks, entry.condition);
        List<String> words = new ArrayList<>();
        for (Badge badge : shown) {
            boolean isSwitch = badge.symbol() == Symbol.SWITCH_GATE;
            if (!badge.caption().isEmpty()) {
                words.add(isSwitch ? Badges.switchOf(badge) : badge.caption());
            }
        }
        String bars = Captions.bars(temple, entry.locks, entry.condition);
        String from = sources(entry);
        if (contents.isPointOfNoReturn(entry) || !node.leadsBack) {
            boolean forGood = contents.isPointOfNoReturn(entry);
            shown.add(Badge.of(forGood ? Symbol.NO_RETURN : Symbol.DROP));
            bars += (bars.isEmpty() ? "" : "; ") + (forGood ? "a point of no return" : "one way") + ": "
                    + contents.wayOf(entry);
            if (words.isEmpty()) {
                words.add(forGood ? "no return" : "one way");
            }
        }
        for (Badge badge : shown) {
            canvas.drawBarrier(badge, x + Canvas.barrierWidth(badge) / 2, y, bars);
            x += Canvas.barrierWidth(badge);
        }
        if (!words.isEmpty()) {
            // These letters are a little smaller than Lettering's, which leaves room for a wider font.
            int room = placement.left(node) + Box.WIDTH - x - 5;
            String needs = Lettering.clip(String.join(", ", words), Math.max(30, room - Lettering.width(from)));
            svg.label("needs", x + 9, y + 5, Lettering.clip(needs + from, Math.max(30, room)));
        }
    }

    /** Such as {@code " (in 3, 7)"}, or {@code " (at first)"} for a switch that begins as it is needed. */
    private String sources(Link link) {
        List<String> numbers = new ArrayList<>();
        for (int number : contents.sourcesOf(link.needs)) {
            numbers.add(Integer.toString(number));
        }
        if (numbers.size() > 4) {
            numbers = List.of(numbers.get(0), numbers.get(1), numbers.get(2), "…");
        }
        boolean atFirst = link.needs.kind == Requirement.Kind.SWITCH && (link.needs.states & 1) != 0;
        String where = numbers.isEmpty() ? "" : (atFirst ? ", or " : "") + "in " + String.join(", ", numbers);
        return where.isEmpty() && !atFirst ? "" : " (" + (atFirst ? "at first" : "") + where + ")";
    }

    /** Marks the line of the fatal move, or else the box in which it is made. Selecting the mark shows that move. */
    private void paintFatal() {
        List<Move> play = checked.solution().play();
        Move move = play.get(play.size() - 1);
        Link link = loss.lastLink;
        boolean onLine = link != null && link.equals(tree.of(link.to).entry);
        Node node = tree.of(onLine && link != null ? link.to : loss.lastZone);
        int height = boxes.get(node.number - 1).height();
        canvas.groupAt(placement.left(node), placement.top(node)).raw(" class=\"fatal\"");
        svg.attribute("data-rooms", World.of(temple).number(move.from()))
                .attribute("data-at-step", play.size())
                .raw(">");
        svg.element(
                "title",
                "Move " + play.size() + ", " + Narration.describe(temple, move) + ": "
                        + Captions.loss(checked.solution()));
        if (onLine) {
            svg.rectangle("", Placement.STEM - 17, -27, 34, 28, 12);
            canvas.draw(Symbol.FATAL, 0, -13, 20);
        } else {
            svg.rectangle("", -4, -4, Box.WIDTH + 8, height + 8, 9);
            canvas.draw(Symbol.FATAL, 0, height, 20);
        }
        int y = onLine ? -9 : height - 4;
        svg.rectangle("tag-ground", Box.WIDTH - 112, y - 5, 108, 15, 4);
        svg.label(
                "tag-text",
                Box.WIDTH - 58,
                y + 6,
                (checked.solution().lostEarlier() ? "lost by move " : "lost at move ") + play.size());
        svg.raw("</g>\n");
    }
}
