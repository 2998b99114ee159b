package dev.temples.compiler.names;

import dev.temples.model.Temple;
import dev.temples.model.Thing;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;

/** Names the constants of switches, states, items and a map's things. As with rooms, no name comes from an order. */
public final class ConstantNames {
    /** An LDtk id is a UUID, and its first group nearly always tells it from the others. */
    private static final int LONGEST_ID = 8;

    private ConstantNames() {}

    /**
     * A constant for each of these different texts.
     *
     * @param kind leads a name that would be empty or start with a digit, such as {@code STATE}
     */
    public static List<String> of(List<String> texts, String kind) {
        List<String> names = new ArrayList<>();
        for (String text : texts) {
            names.add(constant(IdentifierWords.of(text), kind));
        }
        return hashedWhereShared(names, texts);
    }

    /** A constant for each thing. Only that of a tile, which has no id in its editor, says where it is. */
    public static List<String> ofThings(Temple temple) {
        List<Thing> things = temple.things();
        boolean hasSeveralLevels = temple.floors().size() > 1;
        List<String> names = new ArrayList<>();
        List<String> ids = new ArrayList<>();
        for (Thing thing : things) {
            List<String> words = IdentifierWords.of(thing.name());
            String editorId = thing.editorId();
            if (editorId.isEmpty()) {
                words.addAll(IdentifierWords.of(thing.tile().floor()));
                words.add(coordinate(thing.tile().col()) + "_"
                        + coordinate(thing.tile().row()));
            } else if (!isNumber(editorId)) {
                String start = editorId.substring(0, Math.min(editorId.length(), LONGEST_ID));
                words.addAll(IdentifierWords.of(start.toLowerCase(Locale.ROOT)));
            } else if (hasSeveralLevels) {
                // Tiled numbers the objects of each map afresh, so a new one in any map could otherwise rename this.
                words.addAll(IdentifierWords.of(thing.tile().floor()));
            }
            names.add(constant(words, thing.kind().name()));
            ids.add(thing.id());
        }
        return hashedWhereShared(names, ids);
    }

    private static boolean isNumber(String editorId) {
        for (int i = 0; i < editorId.length(); i++) {
            if (!Character.isDigit(editorId.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private static String coordinate(int value) {
        return Integer.toString(value).replace('-', 'M');
    }

    private static String constant(List<String> words, String kind) {
        if (words.isEmpty() || Character.isDigit(words.get(0).codePointAt(0))) {
            words.add(0, kind);
        }
        return String.join("_", words);
    }

    /** Every name that another shares, even in another letter case, gets a hash of what it stands for. */
    static List<String> hashedWhereShared(List<String> names, List<String> identities) {
        Set<String> shared = shared(names);
        List<String> distinct = new ArrayList<>();
        for (String name : names) {
            boolean isShared = shared.contains(name.toUpperCase(Locale.ROOT));
            distinct.add(isShared ? name + hashSuffix(identities.get(distinct.size())) : name);
        }
        return distinct;
    }

    /** The names that come more than once, in upper case. */
    static Set<String> shared(Collection<String> names) {
        Set<String> seen = new HashSet<>();
        Set<String> shared = new HashSet<>();
        for (String name : names) {
            String upper = name.toUpperCase(Locale.ROOT);
            if (!seen.add(upper)) {
                shared.add(upper);
            }
        }
        return shared;
    }

    static String hashSuffix(String identity) {
        UUID digest = UUID.nameUUIDFromBytes(identity.getBytes(StandardCharsets.UTF_8));
        return "_" + Long.toHexString(digest.getMostSignificantBits()).toUpperCase(Locale.ROOT);
    }
}
