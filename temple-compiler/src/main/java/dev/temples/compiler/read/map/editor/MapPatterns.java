package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.MapRequest.Link;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Turns the patterns under {@code map} into paths. It lists only the folders in which a match could appear. */
public final class MapPatterns {
    /** What a pattern takes if it gives no ending. Tilesets and the game's own data end in {@code .json} too. */
    private static final Set<String> ENDINGS = Set.of("tmx", "tmj", "ldtk");

    private final Link pattern;
    private final List<String> names = new ArrayList<>();
    private final MapFiles files;
    private final Set<String> found = new TreeSet<>();

    private MapPatterns(Link pattern, MapFiles files) {
        this.pattern = pattern;
        this.files = files;
        String path = pattern.path().strip().replace('\\', '/');
        Collections.addAll(names, (path.endsWith("/") ? path + "**" : path).split("/", -1));
        if (names.get(names.size() - 1).equals("**")) {
            names.add("*");
        }
    }

    /** Whether it has a wildcard, or names all in a folder by ending in a slash. */
    public static boolean isPattern(String path) {
        return path.contains("*") || path.contains("?") || path.endsWith("/");
    }

    /** The links, with each pattern's matches in its place. A match that is there already is left out. */
    public static List<Link> expand(List<Link> links, MapFiles files, Diagnostics problems) {
        if (links.size() == 1 && !isPattern(links.get(0).path())) {
            return links;
        }
        Set<Path> seen = new HashSet<>();
        for (Link link : links) {
            if (!isPattern(link.path())) {
                EditorMaps.resolve(link, new Diagnostics()).ifPresent(seen::add);
            }
        }
        List<Link> all = new ArrayList<>();
        for (Link link : links) {
            if (!isPattern(link.path())) {
                all.add(link);
                continue;
            }
            try {
                for (String path : matches(link, files)) {
                    Link match = new Link(path, link.at());
                    if (seen.add(Documents.resolve(match))) {
                        all.add(match);
                    }
                }
            } catch (MapFault fault) {
                problems.add(fault.diagnostic());
            }
        }
        return all;
    }

    /** What takes the maps in and below a folder, which is empty or ends with a slash: one LDtk project, or a pattern. */
    public static String forFolder(String folder, Path templeFile, MapFiles files) {
        Set<String> endings = new HashSet<>();
        List<String> projects = new ArrayList<>();
        boolean isFlat = true;
        for (Link map :
                expand(List.of(new Link(folder + "**", Location.startOf(templeFile))), files, new Diagnostics())) {
            boolean isInside = map.path().indexOf('/', folder.length()) < 0;
            endings.add(map.path().substring(map.path().lastIndexOf('.')));
            isFlat &= isInside;
            if (isInside && Documents.ending(map.path()).equals("ldtk")) {
                projects.add(map.path());
            }
        }
        return projects.size() == 1 && endings.size() == 1
                ? projects.get(0)
                : folder
                        + (isFlat ? "*" : "**/*")
                        + (endings.size() == 1 ? endings.iterator().next() : "");
    }

    private static Set<String> matches(Link link, MapFiles files) {
        MapPatterns walk = new MapPatterns(link, files);
        int first = 0;
        while (!isPattern(walk.names.get(first))) {
            first++;
        }
        try {
            walk.search(first == 0 ? "" : String.join("/", walk.names.subList(0, first)) + "/", first);
        } catch (IOException e) {
            throw new MapFault(
                    link.at(), "the folder of " + Spelling.quote(link.path()) + " cannot be read: " + e.getMessage());
        }
        if (walk.found.isEmpty()) {
            throw new MapFault(
                    link.at(),
                    "the pattern " + Spelling.quote(link.path()) + " matches no map; it leads from"
                            + " this file's folder, and only ** goes into the folders below");
        }
        return walk.found;
    }

    /** The folder is empty or ends with a slash. */
    private void search(String folder, int at) throws IOException {
        String name = names.get(at);
        Path listed = Documents.resolve(new Link(folder + ".", pattern.at()));
        boolean isLast = at == names.size() - 1;
        if (name.equals("**") || name.equals(".") || name.isEmpty()) {
            search(folder, at + 1);
        }
        Pattern wanted =
                Pattern.compile(Pattern.quote(name).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"), Pattern.DOTALL);
        for (Path entry : files.list(listed, !isLast)) {
            String other = PathText.name(entry);
            if (!wanted.matcher(other).matches() || (other.startsWith(".") && !name.startsWith("."))) {
                continue;
            }
            if (!isLast) {
                search(folder + other + "/", name.equals("**") ? at : at + 1);
            } else if (!name.endsWith("*") || ENDINGS.contains(Documents.ending(other))) {
                found.add(folder + other);
            }
        }
    }
}
