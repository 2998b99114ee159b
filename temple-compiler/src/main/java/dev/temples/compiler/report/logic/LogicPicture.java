package dev.temples.compiler.report.logic;

import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Badges;
import dev.temples.compiler.report.draw.Canvas;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.Lettering;
import dev.temples.compiler.report.draw.Markup;
import dev.temples.compiler.report.draw.Picture;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.report.draw.Symbol;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.explain.Narration;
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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws a temple's zones from the top down in the order that they open, with the critical path down the left. */
public final class LogicPicture {
    /** A lost temple's winning route is only drawn, so it gets a small part of the solver's budget. */
    private static final long ROUTE_BUDGET = Solver.DEFAULT_BUDGET / 20;

    /** What all of a temple's pictures are made from. The zones of {@code apart} are never folded away. */
    private record Logic(
            Temple temple,
            Atlas atlas,
            Badges badges,
            BitSet outOfReach,
            Optional<Play> losing,
            ZoneLinks zones,
            Trace route,
            Trace loss,
            Opening opening,
            BitSet apart) {}

    private final Logic logic;
    private final Trace route;
    private final Trace loss;
    private final Tree tree;
    private final Contents contents;
    private final List<Box> boxes = new ArrayList<>();
    private final Placement placement;
    private final Canvas canvas = new Canvas();
    private final Markup svg = canvas.svg;

    private LogicPicture(Logic logic, int dungeon) {
        this.logic = logic;
        route = logic.route;
        loss = logic.loss;
        tree = new Tree(logic.zones, logic.opening, route.zones, logic.apart, dungeon);
        contents = new Contents(logic.temple, logic.atlas, logic.zones, tree, logic.badges);
        for (TreeNode node : tree.nodes) {
            boxes.add(new Box(node, contents));
        }
        placement = Placement.of(tree, boxes);
    }

    /**
     * The pictures of a temple that has an entrance: the whole, with each dungeon as one box, and then each dungeon. Boxes
     * whose rooms are all out of reach are greyed.
     */
    public static List<Picture> of(CheckedTemple checked, Atlas atlas, Badges badges, BitSet outOfReach) {
        Temple temple = checked.temple();
        ZoneLinks zones = new ZoneLinks(temple, atlas);
        boolean lost = checked.solution().verdict() == Verdict.SOFTLOCK;
        Trace route = new Trace(
                temple,
                zones,
                lost ? Solver.winningRoute(temple, ROUTE_BUDGET).orElse(List.of()) : checked.winningRoute());
        Optional<Play> losing = Play.losing(checked);
        Trace loss = new Trace(temple, zones, losing.map(Play::steps).orElse(List.of()));
        BitSet apart = new BitSet();
        apart.set(loss.lastZone);
        apart.set(loss.lastLink == null ? zones.start : loss.lastLink.to);
        for (Goal goal : zones.graph.goals) {
            apart.set(zones.of(goal.place()));
        }
        Logic logic = new Logic(
                temple, atlas, badges, outOfReach, losing, zones, route, loss, new Opening(zones, route), apart);
        List<Picture> pictures = new ArrayList<>();
        for (int dungeon = -1; dungeon < temple.mechanics().dungeons().size(); dungeon++) {
            pictures.add(new LogicPicture(logic, dungeon).paint());
        }
        return pictures;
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
        logic.losing.ifPresent(this::paintFatal);
        return canvas.finish(placement.width(), placement.height());
    }

    private void paintLines(String style, @Nullable Trace play) {
        Markup path = new Markup();
        for (TreeNode node : tree.nodes) {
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
        TreeNode node = box.node;
        boolean greyed = true;
        StringBuilder rooms = new StringBuilder();
        for (int place : box.places) {
            greyed &= logic.outOfReach.get(place);
            rooms.append(rooms.isEmpty() ? "" : " ").append(place);
        }
        greyed |= logic.opening.neverOpen.get(node.zones.get(0));
        if (greyed) {
            canvas.explain(Symbol.OUT_OF_REACH);
        }
        canvas.groupAt(placement.left(node), placement.top(node))
                .raw(node.group == TreeNode.ZONES ? " class=\"node" : " class=\"node dungeon");
        svg.raw(route.zones.get(node.zones.get(0)) ? " critical" : "").raw(greyed ? " cut-off\"" : "\"");
        if (node.group == TreeNode.ZONES) {
            svg.attribute("data-rooms", rooms.toString());
        } else {
            svg.attribute("data-dungeon", node.group == TreeNode.OUTSIDE ? "" : Integer.toString(node.group));
        }
        svg.raw(">");
        box.paint(canvas, route.links, loss.lastLink);
        svg.raw("</g>\n");
    }

    /** What bars the line into a box stands just above it, with the boxes in which its needs are met. */
    private void paintBars(TreeNode node, ZoneLink entry) {
        int x = placement.left(node) + Placement.STEM - Canvas.BARRIER / 2;
        int y = placement.top(node) - 13;
        List<Badge> shown = contents.barriers(entry);
        List<String> words = new ArrayList<>();
        for (Badge badge : shown) {

            if (!badge.caption().isEmpty()) {
                words.add(Badges.wordsBeside(badge));
            }
        }
        String bars = Captions.bars(logic.temple, entry.locks, entry.condition);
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
    private String sources(ZoneLink link) {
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
    private void paintFatal(Play losing) {
        Temple temple = logic.temple;
        List<Move> play = losing.moves();
        Move move = losing.last();
        ZoneLink link = loss.lastLink;
        boolean onLine = link != null && link.equals(tree.of(link.to).entry);
        TreeNode node = tree.of(onLine && link != null ? link.to : loss.lastZone);
        if (node.group == TreeNode.OUTSIDE) {
            return;
        }
        int height = boxes.get(node.number - 1).height();
        canvas.fatalAt(placement.left(node), placement.top(node), 0);
        svg.attribute("data-rooms", World.of(temple).number(move.from())).raw(">");

        svg.element("title", "Move " + play.size() + ", " + Narration.describe(temple, move) + ": " + losing.ending());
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
                (losing.lostEarlier() ? "lost by move " : "lost at move ") + play.size());
        svg.raw("</g>\n");
    }
}
