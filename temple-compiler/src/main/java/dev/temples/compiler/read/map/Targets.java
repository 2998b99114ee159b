package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.value.EditorMap.Editor;
import dev.temples.compiler.read.map.editor.value.FieldValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Finds the pieces that an editor's reference, or the name of a Tiled object, stands for. */
final class Targets {
    private final MapGrid map;
    private final Path templeFile;
    private final Faults faults;
    private final Map<String, Piece> byKey = new HashMap<>();
    private final Map<LevelGrid, Map<String, List<Piece>>> byName = new LinkedHashMap<>();
    private final Map<LevelGrid, String> paths = new HashMap<>();

    Targets(MapGrid map, Path templeFile, List<Piece> pieces, Faults faults) {
        this.map = map;
        this.templeFile = templeFile;
        this.faults = faults;
        for (LevelGrid grid : map.levels) {
            byName.put(grid, new HashMap<>());
        }
        for (Piece piece : pieces) {
            byKey.put(piece.identity.key(), piece);
            if (!piece.identity.name().isEmpty()) {
                names(piece.grid)
                        .computeIfAbsent(piece.identity.name(), none -> new ArrayList<>())
                        .add(piece);
            }
        }
    }

    /** The pieces that a reference or a name stands for. If there are none, that is reported. */
    List<Piece> find(Piece from, String key, FieldValue value) {
        String says = "has \"" + key + "\" ";
        if (value instanceof FieldValue.Reference reference) {
            Piece target = byKey.get(reference.key());
            if (target == null) {
                faults.add(
                        from,
                        says + "pointing at the object " + reference.id()
                                + ", which is not in the map; it may have been deleted, so point it anew in the editor");
            }
            return target == null ? List.of() : List.of(target);
        }
        if (!(value instanceof FieldValue.Text text) || map.editor != Editor.TILED) {
            faults.add(
                    from,
                    says + "holding no reference; give the field the type "
                            + (map.editor == Editor.TILED ? "object, or make it an object's name" : "Entity ref"));
            return List.of();
        }
        String name = text.text();
        LevelGrid level = from.grid;
        int mark = names(level).containsKey(name) ? -1 : name.indexOf('#');
        if (mark >= 0) {
            List<LevelGrid> levels = mark == 0 ? List.of(level) : levelsOf(level, name.substring(0, mark));
            if (levels.size() != 1) {
                faults.add(
                        from,
                        says + "naming " + Spelling.quote(name) + ", but "
                                + (levels.isEmpty()
                                        ? "no such file is part of this temple; add it under \"map\""
                                        : "several levels have such a file; give its path from this map"));
                return List.of();
            }
            level = levels.get(0);
        }
        List<Piece> named = names(level).getOrDefault(name.substring(mark + 1), List.of());
        if (named.isEmpty()) {
            faults.add(
                    from,
                    says + "naming " + Spelling.quote(name) + ", but no object of " + level.name + " has that name"
                            + hint(level, name.substring(mark + 1)));
        }
        return named;
    }

    private Map<String, List<Piece>> names(LevelGrid level) {
        return byName.getOrDefault(level, Map.of());
    }

    private String hint(LevelGrid level, String name) {
        for (LevelGrid other : map.levels) {
            if (names(other).containsKey(name)) {
                return "; for the one in another map, write " + Spelling.quote(PathText.name(file(other)) + "#" + name);
            }
        }
        return Spelling.suggestion(name, new TreeSet<>(names(level).keySet()));
    }

    /** The levels at a path that leads from the same map's folder, or else from the temple file's, or is a bare name. */
    private List<LevelGrid> levelsOf(LevelGrid from, String written) {
        String path = written.replace('\\', '/');
        for (Path base : List.of(file(from), templeFile)) {
            String wanted = normal(PathText.of(base) + "/../" + path);
            List<LevelGrid> found = new ArrayList<>();
            for (LevelGrid level : map.levels) {
                if (paths.computeIfAbsent(level, it -> normal(PathText.of(file(it))))
                        .equals(wanted)) {
                    found.add(level);
                }
            }
            if (!found.isEmpty()) {
                return found;
            }
        }
        List<LevelGrid> found = new ArrayList<>();
        for (LevelGrid level : map.levels) {
            if (PathText.name(file(level)).equals(path)) {
                found.add(level);
            }
        }
        return found;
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

    private static Path file(LevelGrid level) {
        return level.matched.level().location().file();
    }
}
