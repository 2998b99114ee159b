package dev.temples.compiler.report;

import dev.temples.compiler.names.Accents;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Makes file names of users' names: legal on Linux, macOS and Windows, and distinct where letter case is ignored. */
final class FileNames {
    /** Keeps a name and its suffixes under 255 bytes. */
    private static final int MAX_BYTES = 200;

    private FileNames() {}

    /** A file name for each name, in order. A name that is already fit keeps its spelling. */
    static List<String> of(List<String> names) {
        List<String> files = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        List<Integer> unsettled = new ArrayList<>();
        for (String name : names) {
            String file = legal(name);
            if (!file.equals(name) || !taken.add(identity(file))) {
                unsettled.add(files.size());
            }
            files.add(file);
        }
        for (int place : unsettled) {
            String stem = files.get(place);
            for (int copy = 2; !taken.add(identity(files.get(place))); copy++) {
                files.set(place, stem + "-" + copy);
            }
        }
        return files;
    }

    private static String legal(String name) {
        String file = replaceIllegal(name);
        return file.isEmpty() || isDevice(file) ? "_" + file : file;
    }

    /** Windows reserves these names, whatever follows a dot. */
    private static boolean isDevice(String file) {
        String stem = file.substring(0, (file + ".").indexOf('.')).strip().toUpperCase(Locale.ROOT);
        boolean isNumbered = stem.length() == 4 && Character.isDigit(stem.charAt(3));
        return isNumbered
                ? stem.startsWith("COM") || stem.startsWith("LPT")
                : Set.of("CON", "PRN", "AUX", "NUL").contains(stem);
    }

    private static String replaceIllegal(String name) {
        StringBuilder file = new StringBuilder();
        int bytes = 0;
        for (int i = 0; i < name.length() && bytes < MAX_BYTES; ) {
            int c = name.codePointAt(i);
            boolean first = i == 0;
            i += Character.charCount(c);
            bytes += c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
            boolean atAnEnd = first || i == name.length() || bytes >= MAX_BYTES;
            file.appendCodePoint(isLegal(c) && !(atAnEnd && (c == '.' || c == ' ')) ? c : '_');
        }
        return file.toString();
    }

    private static boolean isLegal(int c) {
        return !Character.isISOControl(c)
                && Character.getType(c) != Character.SURROGATE
                && "<>:\"/\\|?*".indexOf(c) < 0;
    }

    private static String identity(String file) {
        String folded = file.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        return Accents.isAscii(folded) ? folded : Normalizer.normalize(folded, Normalizer.Form.NFD);
    }
}
