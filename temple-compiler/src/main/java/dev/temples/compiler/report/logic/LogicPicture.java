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
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import dev.temples.world.Place;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Draws a temple's zones from the top down in the order that they open, with the critical path down the left. */
public final class LogicPicture {
    /** A lost temple's winning route is only drawn, so it gets a small part of the solver's budget. */
    private static final long ROUTE_BUDGET = Solver.DEFAULT_BUDGET / 20;

    /** What all of a temple's pictures are made from. */
    private record Logic(ZoneLinks zones, Atlas atlas, Badges badges, BitSet outOfReach, Trace route, Trace loss) {}

    private final Logic logic;
    private final Temple temple;
    private final Tree tree;
    private final List<NodeBox> boxes = new ArrayList<>();
    private final Placement placement;
    private final Canvas canvas = new Canvas();

    private LogicPicture(Logic logic, Tree tree) {
        this.logic = logic;
        this.tree = tree;
        temple = logic.zones.temple;
        for (TreeNode node : tree.nodes) {
            boxes.add(new NodeBox(node, new Contents(node, tree, logic.zones, logic.badges), temple, logic.atlas));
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
                zones, lost ? Solver.winningRoute(temple, ROUTE_BUDGET).orElse(List.of()) : checked.winningRoute());
        Play losing = Play.losing(checked).orElse(null);
        Trace loss = new Trace(zones, losing == null ? List.of() : losing.steps());
        List<Zone> order = new Opening(zones, route).order();
        Set<Zone> apart = new HashSet<>(List.of(loss.lastZone, loss.lastLink == null ? zones.start : loss.lastLink.to));
        for (Goal goal : zones.graph.goals) {
            apart.add(zones.at(goal.place()));
        }
        Logic logic = new Logic(zones, atlas, badges, outOfReach, route, loss);
        List<Picture> pictures = new ArrayList<>();
        for (int dungeon = -1; dungeon < temple.mechanics().dungeons().size(); dungeon++) {
            pictures.add(new LogicPicture(logic, new Tree(order, route, apart, dungeon)).paint(losing));
        }
        return pictures;
    }

    private Picture paint(@Nullable Play losing) {
        // Lines share their first stretch, so those of the plays go on top.
        paintLines("line", null);
        paintLines("line critical", logic.route);
        paintLines("line lost", logic.loss);
        for (NodeBox box : boxes) {
            paintBox(box);
            if (box.node.first.entry != null) {
                paintBars(box.node, box.node.first.entry);
            }
        }
        if (losing != null) {
            paintFatal(losing);
        }
        return canvas.finish(placement.width, placement.height);
    }

    private void paintLines(String style, @Nullable Trace play) {
        Markup path = new Markup();
        for (TreeNode node : tree.nodes) {
            if (node.parent != null && (play == null || play.links.contains(node.first.entry))) {
                placement.line(node.parent, node, path);
            }
        }
        if (!path.isEmpty()) {
            canvas.add("<path class=\"{}\" d=\"{}\"/>\n", style, path);
            if (play != null) {
                canvas.explain(play == logic.route ? Symbol.CRITICAL_PATH : Symbol.LOSING_PLAY);
            }
        }
    }

    private void paintBox(NodeBox box) {
        TreeNode node = box.node;
        boolean greyed = true;
        StringJoiner rooms = new StringJoiner(" ");
        for (Place place : box.contents.places) {
            greyed &= logic.outOfReach.get(place.number());
            rooms.add(Integer.toString(place.number()));
        }
        String style = logic.route.enters(node.first) ? " critical" : "";
        if (greyed || node.first.neverOpens) {
            style += " cut-off";
            canvas.explain(Symbol.OUT_OF_REACH);
        }
        canvas.groupAt(placement.left(node), placement.top(node));
        if (node.group == TreeNode.ZONES) {
            canvas.add(" class=\"node{}\" data-rooms=\"{}\">", style, rooms);
        } else {
            String dungeon = node.group == TreeNode.OUTSIDE ? "" : Integer.toString(node.group);
            canvas.add(" class=\"node dungeon{}\" data-dungeon=\"{}\">", style, dungeon);
        }
        box.paint(canvas, logic.route.links, logic.loss.lastLink);
        canvas.add("</g>\n");
    }

    /** What bars the line into a box stands just above it, with the boxes in which its needs are met. */
    private void paintBars(TreeNode node, ZoneLink entry) {
        List<Badge> shown = entry.barriers(logic.badges);
        List<String> words = new ArrayList<>();
        for (Badge badge : shown) {
            if (!badge.caption().isEmpty()) {
                words.add(Badges.wordsBeside(badge));
            }
        }
        String bars = Captions.bars(temple, entry.locks, entry.condition);
        boolean forGood = entry.isPointOfNoReturn(temple);
        if (forGood || !node.leadsBack) {
            shown.add(Badge.of(forGood ? Symbol.NO_RETURN : Symbol.DROP));
            bars += (bars.isEmpty() ? "" : "; ")
                    + (forGood ? "a point of no return: " : "one way: ")
                    + entry.label(temple);
            if (words.isEmpty()) {
                words.add(forGood ? "no return" : "one way");
            }
        }
        int y = placement.top(node) - 13;
        int x = canvas.drawBarriers(shown, placement.left(node) + Placement.STEM - Canvas.BARRIER / 2, y, bars);
        if (!words.isEmpty()) {
            // These letters are a little smaller than Lettering's, which leaves room for a wider font.
            int room = placement.left(node) + NodeBox.WIDTH - x - 5;
            String from = sources(entry.needs);
            String needs = Lettering.clip(String.join(", ", words), Math.max(30, room - Lettering.width(from)));
            canvas.label("needs", x + 9, y + 5, Lettering.clip(needs + from, Math.max(30, room)));
        }
    }

    /** Such as {@code " (in 3, 7)"}, or {@code " (at first)"} for a switch that begins as it is needed. */
    private String sources(Requirement needs) {
        List<String> numbers = new ArrayList<>();
        for (NodeBox box : boxes) {
            if (box.contents.helps(needs)) {
                numbers.add(Integer.toString(box.node.number));
            }
        }
        if (numbers.size() > 4) {
            numbers = List.of(numbers.get(0), numbers.get(1), numbers.get(2), "…");
        }
        StringJoiner sources = new StringJoiner(", or ", " (", ")").setEmptyValue("");
        if (needs.kind == Requirement.Kind.SWITCH && (needs.states & 1) != 0) {
            sources.add("at first");
        }
        return (numbers.isEmpty() ? sources : sources.add("in " + String.join(", ", numbers))).toString();
    }

    /** Marks the line of the fatal move, or else the box in which it is made. Selecting the mark shows that move. */
    private void paintFatal(Play losing) {
        ZoneLink link = logic.loss.lastLink;
        boolean onLine = link != null && link == tree.of(link.to).first.entry;
        TreeNode node = tree.of(onLine && link != null ? link.to : logic.loss.lastZone);
        if (node.group == TreeNode.OUTSIDE) {
            return;
        }
        int moves = losing.moves().size();
        int height = boxes.get(node.number - 1).height();
        canvas.fatalAt(placement.left(node), placement.top(node), 0);
        canvas.add(" data-rooms=\"{}\">", logic.zones.world.number(losing.last().from()));
        canvas.add("<title>Move {}, {}: {}</title>", moves, Narration.describe(temple, losing.last()), losing.ending());
        if (onLine) {
            canvas.rectangle("", Placement.STEM - 17, -27, 34, 28, 12);
            canvas.draw(Symbol.FATAL, 0, -13, 20);
        } else {
            canvas.rectangle("", -4, -4, NodeBox.WIDTH + 8, height + 8, 9);
            canvas.draw(Symbol.FATAL, 0, height, 20);
        }
        int y = onLine ? -9 : height - 4;
        canvas.rectangle("tag-ground", NodeBox.WIDTH - 112, y - 5, 108, 15, 4);
        canvas.label(
                "tag-text",
                NodeBox.WIDTH - 58,
                y + 6,
                (losing.lostEarlier() ? "lost by move " : "lost at move ") + moves);
        canvas.add("</g>\n");
    }
}
