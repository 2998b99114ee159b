package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.read.map.editor.MapRequest.Link;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Finds Tiled projects that no legend names. Tiled saves no default into a map, so they can change what it means. */
public final class NearbyProjects {
    /** From {@code src/main/resources/maps} to the root of a build. */
    private static final int MOST_FOLDERS_UP = 4;

    private NearbyProjects() {}

    /** The projects in the nearest folder that has any, at or above that of each map, or else that of the temple file. */
    public static List<Link> of(List<Link> maps, MapFiles files) {
        Location at = maps.get(0).at();
        Set<String> folders = new LinkedHashSet<>();
        for (Link map : maps) {
            String path = map.path().replace('\\', '/');
            folders.add(path.substring(0, path.lastIndexOf('/') + 1));
        }

        Map<Path, Link> projects = new LinkedHashMap<>();
        for (String folder : folders) {
            for (Link project : nearest(folder, at, files)) {
                projects.putIfAbsent(Documents.resolve(project), project);
            }
        }
        return projects.isEmpty() ? nearest("", at, files) : List.copyOf(projects.values());
    }

    /** Whether the project could change a field whose last name is wanted. One that cannot be read could. */
    public static boolean bearsOn(Link link, Predicate<String> isRead, MapFiles files) {
        try {
            TiledFiles tiled = new TiledFiles(new Documents(files));
            TiledProject project = new TiledProject();
            project.add(tiled.open(link, "project"), tiled);
            return project.bearsOn(isRead);
        } catch (MapFault unreadable) {
            return true;
        }
    }

    private static List<Link> nearest(String start, Location at, MapFiles files) {
        List<Link> found = new ArrayList<>();
        String folder = start;
        try {
            for (int up = 0; up <= MOST_FOLDERS_UP && found.isEmpty(); up++, folder = above(folder)) {
                for (Path file : files.list(Documents.resolve(new Link(folder + ".", at)))) {
                    String name = PathText.name(file);
                    if (name.endsWith(".tiled-project") && !name.startsWith(".")) {
                        found.add(new Link(folder + name, at));
                    }
                }
            }
            return found;
        } catch (IOException | MapFault unlisted) {
            // Reading the map reports its own folder, and a game's resources cannot be listed at all.
            return found;
        }
    }

    /** Both are empty or end with a slash. */
    private static String above(String folder) {
        String parent = folder.substring(0, folder.lastIndexOf('/', folder.length() - 2) + 1);
        return folder.isEmpty() || folder.equals(parent + "../") || folder.equals(parent + "./")
                ? folder + "../"
                : parent;
    }
}
