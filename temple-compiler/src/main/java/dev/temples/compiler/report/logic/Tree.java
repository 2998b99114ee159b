package dev.temples.compiler.report.logic;

import dev.temples.logic.Requirement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    private final @Nullable TreeNode[] nodeOfZone;

    /**
     * The zones of {@code apart} begin boxes of their own even in a folded picture.
     *
     * @param opened the dungeon whose zones are drawn; -1 for the outside's, with a box for each dungeon
     */
    Tree(ZoneLinks zones, Opening opening, BitSet critical, BitSet apart, int opened) {
        nodeOfZone = new TreeNode[zones.all.length];
        int[] groups = new int[zones.all.length];
        Arrays.setAll(
                groups,
                zone -> zones.all[zone].dungeon == opened
                        ? TreeNode.ZONES
                        : opened < 0 ? zones.all[zone].dungeon : TreeNode.OUTSIDE);
        Map<Integer, TreeNode> nodeOfGroup = new HashMap<>();
        BitSet heads = heads(opening, apart, groups);
        int row = -1;
        int wave = -1;
        for (int zone : opening.order) {
            ZoneLink entry = opening.entries[zone];
            TreeNode node = entry == null ? null : of(entry.from);
            if (nodeOfGroup.containsKey(groups[zone])) {
                node = nodeOfGroup.get(groups[zone]);
            } else if (node == null || heads.get(zone)) {
                node = new TreeNode(nodes.size() + 1, node, entry);
                node.group = groups[zone];
                if (node.group != TreeNode.ZONES) {
                    nodeOfGroup.put(node.group, node);
                }
                row += opening.waves[zone] > wave ? 1 : 0;
                wave = opening.waves[zone];
                node.row = row;
                nodes.add(node);
                if (node.parent != null) {
                    node.parent.children.add(node);
                }
            }
            node.zones.add(zone);
            nodeOfZone[zone] = node;
        }
        rows = row + 1;
        sortExits(zones);
        placeInLanes(critical);
    }

    /** The box of a zone that is drawn. */
    TreeNode of(int zone) {
        return Objects.requireNonNull(nodeOfZone[zone]);
    }

    /** Cuts the tree from its leaves up, wherever enough zones have gathered for one box. */
    private static BitSet heads(Opening opening, BitSet apart, int[] groups) {
        int count = (int) opening.order.stream()
                .filter(zone -> groups[zone] == TreeNode.ZONES)
                .count();
        int enough = count <= MOST_ZONES ? 1 : count / FOLDED_NODES + 1;
        BitSet heads = new BitSet();
        int[] gathered = new int[opening.waves.length];
        for (int i = opening.order.size() - 1; i >= 0; i--) {
            int zone = opening.order.get(i);
            ZoneLink entry = opening.entries[zone];
            if (++gathered[zone] >= enough
                    || entry == null
                    || apart.get(zone)
                    || groups[zone] != groups[entry.from]
                    || groups[zone] != TreeNode.ZONES) {
                heads.set(zone);
            } else {
                gathered[entry.from] += gathered[zone];
            }
        }
        return heads;
    }

    /** A way back needs no mention if it is free, barred like the way there, or needs an item that was needed before. */
    private static boolean isImplied(ZoneLink back, TreeNode node) {
        ZoneLink earlier = node.parent == null ? null : node.parent.entry;
        return back.isFree()
                || (node.entry != null && back.isBarredLike(node.entry))
                || (earlier != null && back.needs.kind == Requirement.Kind.ITEM && back.isBarredLike(earlier));
    }

    /** A dungeon may have many like ways into one other box. */
    private boolean isListed(ZoneLink link, TreeNode node) {
        return node.otherExits.stream().anyMatch(other -> of(other.to).equals(of(link.to)) && other.isBarredLike(link));
    }

    private void sortExits(ZoneLinks zones) {
        for (TreeNode node : nodes) {
            for (int zone : node.zones) {
                for (ZoneLink link : zones.all[zone].exits) {
                    TreeNode target = of(link.to);
                    boolean back = target.equals(node.parent);
                    node.leadsBack |= back;
                    boolean implied = back && isImplied(link, node);
                    if (!target.equals(node) && !link.equals(target.entry) && !implied && !isListed(link, node)) {
                        node.otherExits.add(link);
                    }
                }
            }
        }
    }

    /**
     * A box keeps its lane for its main child: the one on the critical path, else the one that leads deepest. Other
     * branches go right of all that is in their rows, the lowest first, so no line crosses another.
     */
    private void placeInLanes(BitSet critical) {
        int[] depth = new int[nodes.size() + 1];
        @Nullable TreeNode[] main = new TreeNode[depth.length];
        for (int i = nodes.size() - 1; i >= 0; i--) {
            TreeNode node = nodes.get(i);
            depth[node.number] = Math.max(depth[node.number], node.row + (critical.get(node.zones.get(0)) ? rows : 0));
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
            int lane = Arrays.stream(firstFree, top, end).max().orElse(0);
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
                others.sort(Comparator.comparingInt(child -> child.fork));
                others.forEach(branches::push);
            }
        }
    }
}
