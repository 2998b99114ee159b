package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.ListsByKey;
import dev.temples.compiler.read.map.legend.Destination;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.internal.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Follows each {@code opens} and {@code to} to its pieces, and checks what then bars each door. */
final class References {
    private final Targets finder;
    private final Map<Match, Piece> bySource = new HashMap<>();
    private final Faults faults;
    private boolean openersAreLost;

    private References(Targets finder, boolean openersAreLost, Faults faults) {
        this.finder = finder;
        this.openersAreLost = openersAreLost;
        this.faults = faults;
    }

    /**
     * Sets {@link Piece#opens}, {@link Piece#target} and {@link Piece#shut}.
     *
     * @param openersAreLost whether a fault may be why nothing opens a door
     */
    static void resolve(Targets finder, List<Piece> pieces, boolean openersAreLost, Faults faults) {
        References references = new References(finder, openersAreLost, faults);
        for (Piece piece : pieces) {
            references.bySource.put(piece.source, piece);
        }
        Map<Piece, List<Piece>> opened = new HashMap<>();
        for (Piece piece : pieces) {
            if (piece.role() == Role.WARP) {
                piece.target = references.piece(piece.source.target).index;
            } else if (!piece.meaning.opens.isEmpty()) {
                opened.put(piece, references.doorsAndRelays(piece));
            }
        }
        ListsByKey<Piece, Piece> openers = new ListsByKey<>();
        for (Piece piece : pieces) {
            if (piece.role() != Role.RELAY && opened.containsKey(piece)) {
                piece.opens = new ArrayList<>();
                for (Piece door : doors(piece, opened)) {
                    piece.opens.add(door.index);
                    openers.add(door, piece);
                }
            }
        }
        for (Piece piece : pieces) {
            if (piece.role() == Role.DOOR) {
                references.checkDoor(piece, openers.get(piece));
            }
        }
    }

    private Piece piece(@Nullable Match source) {
        return Objects.requireNonNull(bySource.get(source));
    }

    private List<Piece> doorsAndRelays(Piece opener) {
        List<Piece> targets = new ArrayList<>();
        List<Miss> misses = new ArrayList<>();
        List<Match> found = new ArrayList<>();
        for (Destination opens : opener.meaning.opens) {
            try {
                found.addAll(finder.find(opener.grid.matched, "opens", opens, opener.location()));
            } catch (Miss miss) {
                misses.add(miss);
            }
        }
        for (Match match : found) {
            Piece target = piece(match);
            if (target.role() == Role.DOOR || target.role() == Role.RELAY) {
                target.shut = true;
                targets.add(target);
            } else if (target.role() != Role.IGNORE) {
                faults.add(
                        opener,
                        "opens no door",
                        "opens " + target.describe() + ", which is \""
                                + target.role().keyword() + "\" by " + target.meaning.rule.place()
                                + "; only a door or a relay can be opened");
            }
        }
        for (Miss miss : misses) {
            openersAreLost = true;
            faults.add(opener.culprit(), "opens" + miss.kind, miss.complaint);
        }
        return targets;
    }

    /** The doors at the ends of its relays, which may form rings. */
    private static List<Piece> doors(Piece opener, Map<Piece, List<Piece>> opened) {
        List<Piece> doors = new ArrayList<>();
        List<Piece> queue = new ArrayList<>(List.of(opener));
        Set<Piece> seen = new LinkedHashSet<>();
        for (int i = 0; i < queue.size(); i++) {
            for (Piece target : opened.getOrDefault(queue.get(i), List.of())) {
                if (seen.add(target)) {
                    (target.role() == Role.DOOR ? doors : queue).add(target);
                }
            }
        }
        return doors;
    }

    private void checkDoor(Piece door, List<Piece> openers) {
        Meaning meaning = door.meaning;
        door.shut |= meaning.shut;
        if (openers.size() > 1 && meaning.opensWith == Meaning.OpensWith.UNSAID) {
            faults.add(
                    door,
                    "several openers",
                    "is opened by " + listed(openers, Piece::describe)
                            + "; add \"opensWith\": \"any\" to its rule if one of them is"
                            + " enough, or \"all\" if it takes each");
        }
        if (!door.shut
                && meaning.lock.isEmpty()
                && meaning.needs.isAlways()
                && !meaning.mayBePlain
                && !openersAreLost) {
            faults.add(
                    door,
                    "is a door that nothing bars: it has no lock and no condition, and nothing opens it. If its button"
                            + " was deleted, put it back; if it is meant to be open, add \"mayBePlain\": true to its rule");
        }
    }

    /** The first three, and how many more there are. */
    static <T> String listed(Collection<T> all, Function<T, String> describe) {
        List<String> parts = new ArrayList<>(all.stream().limit(3).map(describe).toList());
        if (all.size() > 3) {
            parts.add((all.size() - 3) + " more");
        }
        return Wording.and(parts);
    }
}
