package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.Spelling;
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
    private final Map<String, List<MatchedLevel>> byPlainName = new HashMap<>();

    LevelNames(List<MatchedLevel> levels) {
        for (MatchedLevel level : levels) {
            byName.put(level.name(), level);
            byPlainName
                    .computeIfAbsent(level.level().name(), none -> new ArrayList<>())
                    .add(level);
        }
    }

    /** The levels that a name, or the end of a map's path, stands for. */
    List<MatchedLevel> find(String written) {
        MatchedLevel exact = byName.get(written);
        // Of Tiled maps that share a name the first keeps it, but their folders must tell them apart.
        if (exact != null
                && (!exact.level().id().isEmpty() || withPlainName(written).size() < 2)) {
            return List.of(exact);
        }
        String path = bare(written);
        List<MatchedLevel> found = new ArrayList<>();
        for (MatchedLevel level : withPlainName(path.substring(path.lastIndexOf('/') + 1))) {
            // A game may name more of the path than the build does.
            String file = bare(PathText.of(level.level().location().file()));
            if (path.lastIndexOf('/') == 0 || file.endsWith(path) || path.endsWith(file)) {
                found.add(level);
            }
        }
        return found;
    }

    private static String bare(String path) {
        return "/" + ENDING.matcher(path.replace('\\', '/')).replaceFirst("").replaceFirst("^(\\.{0,2}/)+", "");
    }

    /** The levels whose editor gives them this name. */
    List<MatchedLevel> withPlainName(String name) {
        return byPlainName.getOrDefault(name, List.of());
    }

    private static String inFolder(MatchedLevel level) {
        String path = PathText.of(level.level().location().file());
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
}
