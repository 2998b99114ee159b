package dev.temples.compiler.report;

import dev.temples.compiler.names.Accents;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Makes file names of users' names: legal on Linux, macOS and Windows, and distinct where letter case is ignored. They
 * are ASCII, since a JVM in the C locale can name no other file.
 */
final class FileNames {
    /** Keeps a name and its suffixes under 255 bytes. */
    private static final int LONGEST = 200;

    private static final String ILLEGAL = "<>:\"/\\|?*";

    private FileNames() {}

    /** A file name for each name, in order. A name that is already fit keeps its spelling. */
    static List<String> of(List<String> names) {
        List<String> files = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        List<Integer> unsettled = new ArrayList<>();
        for (String name : names) {
            String file = legal(name);
            if (!file.equals(name) || !taken.add(file.toLowerCase(Locale.ROOT))) {
                unsettled.add(files.size());
            }
            files.add(file);
        }
        for (int place : unsettled) {
            String stem = files.get(place);
            for (int copy = 2; !taken.add(files.get(place).toLowerCase(Locale.ROOT)); copy++) {
                files.set(place, stem + "-" + copy);
            }
        }
        return files;
    }

    private static String legal(String name) {
        String file = replaceIllegal(Accents.removed(name));
        return file.isEmpty() || isDevice(file) ? "_" + file : file;
    }

    private static String replaceIllegal(String name) {
        StringBuilder file = new StringBuilder();
        for (int i = 0; i < name.length() && file.length() < LONGEST; ) {
            int c = name.codePointAt(i);
            i += Character.charCount(c);
            boolean atAnEnd = file.isEmpty() || i == name.length() || file.length() == LONGEST - 1;
            if (c > '~') {
                file.append('U').append(Integer.toHexString(c));
            } else {
                boolean legal = c >= ' ' && ILLEGAL.indexOf(c) < 0 && !(atAnEnd && (c == '.' || c == ' '));
                file.append(legal ? (char) c : '_');
            }
        }
        return file.toString();
    }

    /** Windows reserves these names, whatever follows a dot. */
    private static boolean isDevice(String file) {
        int dot = file.indexOf('.');
        String stem = (dot < 0 ? file : file.substring(0, dot)).strip().toUpperCase(Locale.ROOT);
        return switch (stem) {
            case "CON", "PRN", "AUX", "NUL" -> true;
            default ->
                stem.length() == 4
                        && (stem.startsWith("COM") || stem.startsWith("LPT"))
                        && Character.isDigit(stem.charAt(3));
        };
    }
}
