package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.ListsByKey;
import dev.temples.compiler.read.map.legend.Destination;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.internal.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Follows each {@code opens} to its doors, and checks what then bars each door. */
final class References {
    private final Targets finder;
    private final List<MapPiece> pieces;
    private final Faults faults;
    private boolean openersAreLost;

    private References(Targets finder, List<MapPiece> pieces, boolean openersAreLost, Faults faults) {
        this.pieces = pieces;
        this.finder = finder;
        this.openersAreLost = openersAreLost;
        this.faults = faults;
    }

    /**
     * Sets {@link Match#opens} and {@link Match#isOpened}.
     *
     * @param openersAreLost whether a fault may be why nothing opens a door
     */
    static void resolve(Targets finder, List<MapPiece> pieces, boolean openersAreLost, Faults faults) {
        References references = new References(finder, pieces, openersAreLost, faults);
        Map<Match, List<Match>> opened = new HashMap<>();
        for (MapPiece piece : pieces) {
            if (!piece.meaning.opens.isEmpty()) {
                opened.put(piece.source, references.doorsAndRelays(piece));
            }
        }
        ListsByKey<Match, MapPiece> openers = new ListsByKey<>();
        for (MapPiece piece : pieces) {
            if (piece.role() != Role.RELAY && opened.containsKey(piece.source)) {
                piece.source.opens = doors(piece.source, opened);
                for (Match door : piece.source.opens) {
                    openers.add(door, piece);
                }
            }
        }
        for (MapPiece piece : pieces) {
            if (piece.role() == Role.DOOR) {
                references.checkDoor(piece, openers.get(piece.source));
            }
        }
    }

    private List<Match> doorsAndRelays(MapPiece opener) {
        List<Match> found = new ArrayList<>();
        for (Destination opens : opener.meaning.opens) {
            try {
                found.addAll(finder.find(opener.grid.matched, "opens", opens, opener.location()));
            } catch (MissedTarget miss) {
                openersAreLost = true;
                faults.add(opener.culprit(), "opens" + miss.kind, miss.complaint);
            }
        }
        List<Match> targets = new ArrayList<>();
        for (Match target : found) {
            Role role = target.meaning.role;
            if (role == Role.DOOR || role == Role.RELAY) {
                target.isOpened = true;
                targets.add(target);
            } else if (role != Role.IGNORE) {
                faults.add(
                        opener,
                        "opens no door",
                        "opens " + pieces.get(target.index).describe() + ", which is \"" + role.keyword() + "\" by "
                                + target.meaning.rule.place() + "; only a door or a relay can be opened");
            }
        }
        return targets;
    }

    /** The doors at the ends of its relays, which may form rings. */
    private static List<Match> doors(Match opener, Map<Match, List<Match>> opened) {
        List<Match> doors = new ArrayList<>();
        List<Match> queue = new ArrayList<>(List.of(opener));
        Set<Match> seen = new HashSet<>();
        for (int i = 0; i < queue.size(); i++) {
            for (Match target : opened.getOrDefault(queue.get(i), List.of())) {
                if (seen.add(target)) {
                    (target.meaning.role == Role.DOOR ? doors : queue).add(target);
                }
            }
        }
        return doors;
    }

    private void checkDoor(MapPiece door, List<MapPiece> openers) {
        Meaning meaning = door.meaning;

        if (openers.size() > 1 && meaning.opensWith == Meaning.OpensWith.UNSAID) {
            faults.add(
                    door,
                    "several openers",
                    "is opened by " + listed(openers, MapPiece::describe)
                            + "; add \"opensWith\": \"any\" to its rule if one of them is"
                            + " enough, or \"all\" if it takes each");
        }
        boolean isBarred = door.isShut() || meaning.lock.isPresent() || !meaning.needs.isAlways();
        if (!isBarred && !meaning.mayBePlain && !openersAreLost) {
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
