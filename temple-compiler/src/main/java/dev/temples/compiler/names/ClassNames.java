package dev.temples.compiler.names;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.source.SourcedTemple;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Names the classes of a temple. The names are ASCII, for they are also the names of files. */
public final class ClassNames {
    /** The class that lists every temple. */
    public static final String INDEX = "Temples";

    private static final int LONGEST_STEM = 100;

    private ClassNames() {}

    /** {@code StormTemple} for {@code storm} or {@code storm-temple}. */
    public static String templeClass(String templeId) {
        return stem(templeId) + "Temple";
    }

    /** {@code StormRoom} for {@code storm} or {@code storm-temple}. */
    public static String roomEnum(String templeId) {
        return stem(templeId) + "Room";
    }

    /** {@code StormSwitch}: the enum of switches. */
    public static String switchEnum(String templeId) {
        return stem(templeId) + "Switch";
    }

    /** {@code StormItem}: the enum of items. */
    public static String itemEnum(String templeId) {
        return stem(templeId) + "Item";
    }

    /** {@code StormDungeon}: the enum of dungeons. */
    public static String dungeonEnum(String templeId) {
        return stem(templeId) + "Dungeon";
    }

    /** {@code StormThing}: the enum of a map's doors, loot, switches, warps and goals. */
    public static String thingEnum(String templeId) {
        return stem(templeId) + "Thing";
    }

    /** The enum of each switch's states, such as {@code WaterState}. The ending keeps it apart from a constant. */
    public static List<String> stateEnums(List<String> switchNames) {
        List<String> names = new ArrayList<>();
        for (String name : switchNames) {
            names.add(stem(name) + "State");
        }
        return ConstantNames.hashedWhereShared(names, switchNames);
    }

    /** The temples whose class names no earlier one has taken. Each of the others gets an error. */
    public static List<SourcedTemple> withoutClashes(List<SourcedTemple> temples, Diagnostics diagnostics) {
        Map<String, SourcedTemple> owners = new HashMap<>();
        List<SourcedTemple> distinct = new ArrayList<>();
        for (SourcedTemple temple : temples) {
            SourcedTemple owner = owners.putIfAbsent(stem(temple.temple().id()).toLowerCase(Locale.ROOT), temple);
            if (owner == null) {
                distinct.add(temple);
            } else {
                diagnostics.error(temple.location(), clash(temple.temple().id(), owner));
            }
        }
        return distinct;
    }

    private static String clash(String id, SourcedTemple owner) {
        String name = templeClass(id);
        String taken = templeClass(owner.temple().id());
        String other = "\"" + owner.temple().id() + "\" at " + owner.location();
        String cause = name.equals(taken)
                ? ", and so does " + other
                : ", and " + other + " gives " + taken + "; many file systems cannot tell the two apart";
        return "the id \"" + id + "\" gives the class " + name + cause + ". Give one of them another \"id\"";
    }

    /** Never empty, so that no generated class shares a name with the model's {@code Temple} or {@code Room}. */
    private static String stem(String templeId) {
        List<String> words = IdentifierWords.of(templeId);
        if (words.size() > 1 && words.get(words.size() - 1).equals("TEMPLE")) {
            words.remove(words.size() - 1);
        }
        StringBuilder stem = new StringBuilder();
        for (String word : words) {
            for (int i = 0; i < word.length() && stem.length() < LONGEST_STEM; i++) {
                char c = word.charAt(i);
                if (c > '~') {
                    stem.append('U').append(Integer.toHexString(c));
                } else {
                    stem.append(i > 0 && Character.isLetter(word.charAt(i - 1)) ? Character.toLowerCase(c) : c);
                }
            }
        }
        if (stem.length() == 0) {
            return "Unnamed";
        }
        return Character.isDigit(stem.charAt(0)) ? "_" + stem : stem.toString();
    }
}
