package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.FieldValue;
import dev.temples.internal.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows each {@code opens} and {@code to} to its pieces, and checks what then bars each door. */
final class References {
    private final Targets finder;
    private final Faults faults;

    private References(Targets finder, Faults faults) {
        this.finder = finder;
        this.faults = faults;
    }

    /** Sets {@link Piece#opens}, {@link Piece#target} and {@link Piece#shut}. */
    static void resolve(MapGrid map, Path templeFile, List<Piece> pieces, Faults faults) {
        References references = new References(new Targets(map, templeFile, pieces, faults), faults);
        Map<Piece, List<Piece>> opened = new HashMap<>();
        for (Piece piece : pieces) {
            if (piece.role() == Role.WARP) {
                references.aim(piece);
            } else if (!piece.meaning.opens.isEmpty()) {
                opened.put(piece, references.doorsAndRelays(piece));
            }
        }
        Map<Piece, List<Piece>> openers = new HashMap<>();
        for (Piece piece : pieces) {
            if (piece.role() != Role.RELAY && opened.containsKey(piece)) {
                piece.opens = new ArrayList<>();
                for (Piece door : doors(piece, opened)) {
                    piece.opens.add(door.index);
                    openers.computeIfAbsent(door, none -> new ArrayList<>()).add(piece);
                }
            }
        }
        for (Piece piece : pieces) {
            if (piece.role() == Role.DOOR) {
                references.checkDoor(piece, openers.getOrDefault(piece, List.of()));
            }
        }
    }

    private void aim(Piece warp) {
        Set<Piece> targets = new LinkedHashSet<>();
        boolean allFound = true;
        for (FieldValue to : warp.meaning.to) {
            List<Piece> found = finder.find(warp, "to", to);
            allFound &= !found.isEmpty();
            targets.addAll(found);
        }
        if (allFound && targets.size() == 1) {
            warp.target = targets.iterator().next().index;
        } else if (allFound) {
            faults.add(
                    warp,
                    targets.isEmpty()
                            ? "is a warp that leads nowhere; give it a target in the editor"
                            : "is a warp with " + targets.size() + " targets, " + listed(List.copyOf(targets))
                                    + "; \"to\" must name one object");
        }
    }

    private List<Piece> doorsAndRelays(Piece opener) {
        List<Piece> targets = new ArrayList<>();
        for (FieldValue opens : opener.meaning.opens) {
            for (Piece target : finder.find(opener, "opens", opens)) {
                if (target.role() == Role.DOOR || target.role() == Role.RELAY) {
                    target.shut = true;
                    targets.add(target);
                } else if (target.role() != Role.IGNORE) {
                    faults.add(
                            opener,
                            "opens " + target.describe() + ", which is \""
                                    + target.role().keyword() + "\" by " + target.meaning.rule.place()
                                    + "; only a door or a relay can be opened");
                }
            }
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
                    "is opened by " + listed(openers) + "; add \"opensWith\": \"any\" to its rule if one of them is"
                            + " enough, or \"all\" if it takes each");
        }
        if (!door.shut && meaning.lock.isEmpty() && meaning.needs.isAlways() && !meaning.mayBePlain) {
            faults.add(
                    door,
                    "is a door that nothing bars: it has no lock and no condition, and nothing opens it. If its button"
                            + " was deleted, put it back; if it is meant to be open, add \"mayBePlain\": true to its rule");
        }
    }

    private static String listed(List<Piece> pieces) {
        List<String> parts = new ArrayList<>();
        for (Piece piece : pieces) {
            if (parts.size() == 3) {
                parts.add((pieces.size() - 3) + " more");
                break;
            }
            parts.add(piece.describe());
        }
        return Wording.and(parts);
    }
}
