package dev.temples.compiler.report.logic;

import dev.temples.logic.Requirement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The boxes of the picture, each beneath the one that it opens from, in rows by wave and in lanes that never cross. */
final class Tree {
    /** A temple with more zones is folded. */
    private static final int MOST_ZONES = 60;

    /** About how many boxes a folded picture has. */
    private static final int FOLDED_NODES = 24;

    /** In the order that they open. */
    final List<TreeNode> nodes = new ArrayList<>();

    final int rows;

    private final Map<Zone, TreeNode> nodeOfZone = new HashMap<>();

    /** The dungeon whose zones are drawn; -1 for the outside's, with a box for each dungeon. */
    private final int opened;

    /** The zones of {@code apart} begin boxes of their own even in a folded picture. */
    Tree(List<Zone> order, Trace route, Set<Zone> apart, int opened) {
        this.opened = opened;
        Map<Integer, TreeNode> nodeOfGroup = new HashMap<>();
        Set<Zone> heads = heads(order, apart);
        int row = -1;
        int wave = -1;
        for (Zone zone : order) {
            TreeNode node = zone.entry == null ? null : of(zone.entry.from);
            TreeNode whole = nodeOfGroup.get(group(zone));
            if (whole != null) {
                node = whole;
            } else if (node == null || heads.contains(zone)) {
                node = new TreeNode(nodes.size() + 1, group(zone), zone, node);
                if (node.group != TreeNode.ZONES) {
                    nodeOfGroup.put(node.group, node);
                }
                row += zone.wave > wave ? 1 : 0;
                wave = zone.wave;
                node.row = row;
                nodes.add(node);
                if (node.parent != null) {
                    node.parent.children.add(node);
                }
            }
            node.zones.add(zone);
            nodeOfZone.put(zone, node);
        }
        rows = row + 1;
        for (Zone zone : order) {
            for (ZoneLink link : zone.exits) {
                sortExit(link, of(zone), of(link.to));
            }
        }
        placeInLanes(route);
    }

    private int group(Zone zone) {
        return zone.dungeon == opened ? TreeNode.ZONES : opened < 0 ? zone.dungeon : TreeNode.OUTSIDE;
    }

    /** The box of a zone that is drawn. */
    TreeNode of(Zone zone) {
        return Objects.requireNonNull(nodeOfZone.get(zone));
    }

    /** Cuts the tree from its leaves up, wherever enough zones have gathered for one box. */
    private Set<Zone> heads(List<Zone> order, Set<Zone> apart) {
        int count = 0;
        for (Zone zone : order) {
            count += zone.dungeon == opened ? 1 : 0;
        }
        int enough = count <= MOST_ZONES ? 1 : count / FOLDED_NODES + 1;
        Set<Zone> heads = new HashSet<>(apart);
        Map<Zone, Integer> beneath = new HashMap<>();
        for (int i = order.size() - 1; i >= 0; i--) {
            Zone zone = order.get(i);
            int gathered = beneath.getOrDefault(zone, 0) + 1;
            Zone above = zone.entry == null ? null : zone.entry.from;
            if (gathered >= enough || above == null || above.dungeon != opened || zone.dungeon != opened) {
                heads.add(zone);
            } else if (!apart.contains(zone)) {
                beneath.merge(above, gathered, Integer::sum);
            }
        }
        return heads;
    }

    /** A way back needs no mention if it is free, barred like the way there, or needs an item that was needed before. */
    private static boolean isImplied(ZoneLink back, TreeNode node) {
        ZoneLink earlier = node.parent == null ? null : node.parent.first.entry;
        return back.isFree()
                || (node.first.entry != null && back.isBarredLike(node.first.entry))
                || (earlier != null && back.needs.kind == Requirement.Kind.ITEM && back.isBarredLike(earlier));
    }

    private void sortExit(ZoneLink link, TreeNode node, TreeNode target) {
        boolean back = target == node.parent;
        node.leadsBack |= back;
        if (target == node || link == target.first.entry || (back && isImplied(link, node))) {
            return;
        }
        // A dungeon may have many like ways into one other box.
        for (ZoneLink listed : node.otherExits) {
            if (of(listed.to) == target && listed.isBarredLike(link)) {
                return;
            }
        }
        node.otherExits.add(link);
    }

    /**
     * A box keeps its lane for its main child: the one on the critical path, else the one that leads deepest. Other
     * branches go right of all that is in their rows, the lowest first, so no line crosses another.
     */
    private void placeInLanes(Trace route) {
        int[] depth = new int[nodes.size() + 1];
        @Nullable TreeNode[] main = new TreeNode[depth.length];
        for (int i = nodes.size() - 1; i >= 0; i--) {
            TreeNode node = nodes.get(i);
            depth[node.number] = Math.max(depth[node.number], node.row + (route.enters(node.first) ? rows : 0));
            if (node.parent != null && depth[node.number] >= depth[node.parent.number]) {
                depth[node.parent.number] = depth[node.number];
                main[node.parent.number] = node;
            }
        }
        int[] firstFree = new int[rows];
        Deque<TreeNode> branches = new ArrayDeque<>();
        for (TreeNode node : nodes) {
            if (node.parent == null) {
                branches.addLast(node);
            }
        }
        while (!branches.isEmpty()) {
            TreeNode head = branches.pop();
            List<TreeNode> chain = new ArrayList<>();
            for (TreeNode node = head; node != null; node = main[node.number]) {
                chain.add(node);
            }
            int top = head.parent == null ? head.row : head.fork + 1;
            int end = chain.get(chain.size() - 1).row + 1;
            int lane = 0;
            for (int row = top; row < end; row++) {
                lane = Math.max(lane, firstFree[row]);
            }
            Arrays.fill(firstFree, top, end, lane + 1);
            for (TreeNode node : chain) {
                node.lane = lane;
                List<TreeNode> others = new ArrayList<>(node.children);
                TreeNode trunk = main[node.number];
                for (TreeNode child : others) {
                    // Dungeons open one after another from one field. Each leaves its trunk at its own height, or they
                    // would form a staircase.
                    child.fork = child.group >= 0 && trunk != null && trunk.row >= child.row ? child.row - 1 : node.row;
                }
                others.remove(trunk);
                Collections.reverse(others);
                others.sort((one, other) -> Integer.compare(one.fork, other.fork));
                for (TreeNode child : others) {
                    branches.push(child);
                }
            }
        }
    }
}
