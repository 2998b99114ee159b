package dev.temples.solve;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Counts keys and Bombs in an area whose gates are settled, to see whether a dead end could balance there.
 *
 * <p>A stuck hero has either spent every key or has no lock left in reach, and the same for Bombs. Where keys are spent,
 * the region's keys, with those carried in, are no more than the locks that can be opened in it. Where they are not, each
 * of its locks is open, and so is a door that the region cannot end at. Neither depends on the order of play.
 */
final class Ledger {
    /** Enough for any block that a floor can hold. Beyond it, the search of plays is the better use of the budget. */
    private static final long ALLOWANCE = 20_000_000;

    private final Search search;
    private final Board board;
    private final Situation at;
    private final @Nullable Edge entry;
    private final BitSet area;
    private final int[] zones;
    private final BitSet held;
    private final BitSet required;

    Ledger(Search search, Situation at, @Nullable Edge entry, BitSet area, BitSet held, BitSet required) {
        this.search = search;
        this.at = at;
        this.entry = entry;
        this.area = area;
        this.held = held;
        this.required = required;
        board = search.board;
        zones = Graphs.members(area);
    }

    /** A region that balances as a dead end; empty if none does. */
    Optional<Suspicion> suspicion(int[] carried, boolean[] plenty, BitSet missing) {
        int spendable = 0;
        for (int zone : zones) {
            for (Edge edge : board.exits[zone]) {
                spendable |= isShut(edge) && !plenty[edge.opener] ? 1 << edge.opener : 0;
            }
        }
        for (int spent = spendable; spent >= 0; spent--) {
            Optional<BitSet> region = (spent & ~spendable) == 0 ? deadEnd(carried, spent) : Optional.empty();
            if (region.isPresent()) {
                return Optional.of(new Suspicion(entry, region.get(), missing, spent));
            }
        }
        return Optional.empty();
    }

    /** Tries one case. A bit of {@code spent} says that the hero has run out of that opener. */
    private Optional<BitSet> deadEnd(int[] carried, int spent) {
        int[] nodeOf = mergeDoors(spent);
        Terrain terrain = new Terrain(Graphs.count(nodeOf));
        for (int i = 0; i < zones.length; i++) {
            for (int opener = 0; opener < Board.OPENERS; opener++) {
                terrain.cost[opener][nodeOf[i]] += has(spent, opener) ? at.lyingIn(zones[i], opener) : 0;
            }
            if (required.get(zones[i])) {
                terrain.required.set(nodeOf[i]);
            }
        }
        addArcs(terrain, nodeOf, spent);
        int root = nodeOf[indexOf(entry == null ? at.zone : entry.to)];
        int keys = has(spent, Board.KEY) ? -carried[Board.KEY] : 0;
        int bombs = has(spent, Board.BOMB) ? -carried[Board.BOMB] : 0;
        Optional<BitSet> nodes = RegionSearch.within(terrain, root, keys, bombs, search.budget, ALLOWANCE);
        if (nodes.isEmpty()) {
            return nodes;
        }
        BitSet region = new BitSet();
        for (int i = 0; i < zones.length; i++) {
            region.set(zones[i], nodes.get().get(nodeOf[i]));
        }
        return Optional.of(region);
    }

    /** Zones that doors join both ways are in or out together, so they are one node. */
    private int[] mergeDoors(int spent) {
        Groups groups = new Groups(zones.length);
        for (int i = 0; i < zones.length; i++) {
            search.budget.spend(4 + 4 * board.exits[zones[i]].length);
            for (Edge edge : board.exits[zones[i]]) {
                if (edge.reversible && area.get(edge.to) && edge.needsOnly(held) && !costs(edge, spent)) {
                    groups.join(i, indexOf(edge.to));
                }
            }
        }
        int[] nodeOf = new int[zones.length];
        int nodes = 0;
        for (int i = 0; i < zones.length; i++) {
            nodeOf[i] = groups.leader(i) == i ? nodes++ : Board.NONE;
        }
        for (int i = 0; i < zones.length; i++) {
            nodeOf[i] = nodeOf[groups.leader(i)];
        }
        return nodeOf;
    }

    private void addArcs(Terrain terrain, int[] nodeOf, int spent) {
        BitSet counted = new BitSet();
        // A lock on a gate that stays closed eats a key and leads nowhere.
        for (int i = 0; i < zones.length; i++) {
            for (Edge edge : board.exits[zones[i]]) {
                if (costs(edge, spent) && !edge.needsOnly(held)) {
                    terrain.cost[edge.opener][nodeOf[i]]--;
                    counted.set(edge.lock);
                }
            }
        }
        for (int i = 0; i < zones.length; i++) {
            for (Edge edge : board.exits[zones[i]]) {
                if (!edge.needsOnly(held)) {
                    continue;
                }
                boolean costs = costs(edge, spent);
                if (area.get(edge.to)) {
                    boolean saves = costs && !counted.get(edge.lock);
                    terrain.connect(nodeOf[i], nodeOf[indexOf(edge.to)], !costs, saves ? edge.opener : Board.NONE);
                    if (saves) {
                        counted.set(edge.lock);
                    }
                } else if (!costs) {
                    terrain.forbidden.set(nodeOf[i]);
                }
            }
        }
    }

    private boolean isShut(Edge edge) {
        return at.isShut(edge) && (entry == null || entry.lock != edge.lock);
    }

    private boolean costs(Edge edge, int spent) {
        return isShut(edge) && has(spent, edge.opener);
    }

    private int indexOf(int zone) {
        return Arrays.binarySearch(zones, zone);
    }

    static boolean has(int openers, int opener) {
        return (openers & 1 << opener) != 0;
    }
}
