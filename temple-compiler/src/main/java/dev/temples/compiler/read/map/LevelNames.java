package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.ListsByKey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Finds the level that a legend names. */
final class LevelNames {
    private static final Pattern ENDING = Pattern.compile("(?i)\\.(tmx|tmj|json|xml|ldtkl)$");

    private final Map<String, MatchedLevel> byName = new HashMap<>();
    private final ListsByKey<String, MatchedLevel> byPlainName = new ListsByKey<>();

    LevelNames(List<MatchedLevel> levels) {
        for (MatchedLevel level : levels) {
            byName.put(level.name, level);
            byPlainName.add(level.level.name(), level);
        }
    }

    /** The levels that a name, or the end of a map's path, stands for. */
    List<MatchedLevel> find(String written) {
        MatchedLevel exact = byName.get(written);
        // Of Tiled maps that share a name the first keeps it, but their folders must tell them apart.
        if (exact != null
                && (!exact.level.id().isEmpty() || byPlainName.get(written).size() < 2)) {
            return List.of(exact);
        }
        String path = bare(written);
        List<MatchedLevel> found = new ArrayList<>();
        for (MatchedLevel level : byPlainName.get(path.substring(path.lastIndexOf('/') + 1))) {
            // A game may name more of the path than the build does.
            String file = bare(PathText.of(level.location().file()));
            if (path.lastIndexOf('/') == 0 || file.endsWith(path) || path.endsWith(file)) {
                found.add(level);
            }
        }
        return found;
    }

    private static String bare(String path) {
        return "/" + ENDING.matcher(path.replace('\\', '/')).replaceFirst("").replaceFirst("^(\\.{0,2}/)+", "");
    }

    private static String inFolder(MatchedLevel level) {
        String path = PathText.of(level.location().file());
        return path.substring(path.lastIndexOf('/', path.lastIndexOf('/') - 1) + 1);
    }

    /** Why {@link #find} did not give one level, to follow "but". */
    String complaint(String written) {
        if (!find(written).isEmpty()) {
            return "several levels have that name; put its folder before it, as in "
                    + Spelling.quote(inFolder(find(written).get(0)));
        }
        String suggestion =
                Spelling.suggestion(ENDING.matcher(written).replaceFirst(""), new TreeSet<>(byName.keySet()));
        return "no level of this temple has that name"
                + (suggestion.isEmpty() ? "; correct it, or add its file under \"map\"" : suggestion);
    }

    /** The levels at a path that leads from the same map's folder, or else from the temple file's, or is a bare name. */
    List<MatchedLevel> atPath(String written, MatchedLevel from, Path templeFile) {
        String path = written.replace('\\', '/');
        List<MatchedLevel> namesakes = new ArrayList<>();
        String name = path.substring(path.lastIndexOf('/') + 1);
        for (MatchedLevel level : byPlainName.get(name.substring(0, Math.max(0, name.lastIndexOf('.'))))) {
            if (PathText.name(level.location().file()).equals(name)) {
                namesakes.add(level);
            }
        }
        for (Path base : List.of(from.location().file(), templeFile)) {
            String wanted = normal(PathText.of(base) + "/../" + path);
            for (MatchedLevel level : namesakes) {
                if (normal(PathText.of(level.location().file())).equals(wanted)) {
                    return List.of(level);
                }
            }
        }
        return name.equals(path) ? namesakes : List.of();
    }

    /** Works on text, since a designer's text need not be a path that this system can hold. */
    private static String normal(String path) {
        List<String> names = new ArrayList<>();
        for (String name : path.split("/", -1)) {
            int last = names.size() - 1;
            if (name.equals("..") && last >= 0 && !names.get(last).equals("..")) {
                names.remove(last);
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return String.join("/", names);
    }
}
