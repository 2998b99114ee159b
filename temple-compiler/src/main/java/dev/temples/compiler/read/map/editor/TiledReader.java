package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.MapRequest.Link;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.internal.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads a Tiled map, a list of them, or a world. */
final class TiledReader {
    /** Tiled saves under the last two as well, and before 1.8 had no {@code .tmj}. */
    private static final Set<String> MAP_ENDINGS = Set.of("tmx", "tmj", "json", "xml");

    private static final int MOST_OF_A_KIND = 4;

    private final Map<String, List<Diagnostic>> faults = new LinkedHashMap<>();
    private final Documents documents;
    private final TiledFiles files;
    private final TiledProject project = new TiledProject();
    private final MapBuilder map = new MapBuilder();
    private final Map<Path, Optional<EditorLevel.Placement>> read = new HashMap<>();

    private TiledReader(Documents documents) {
        this.documents = documents;
        this.files = new TiledFiles(documents);
    }

    static boolean isMap(String path) {
        return MAP_ENDINGS.contains(Documents.ending(path));
    }

    /** The map; empty if one of its files has a fault. Each file is tried, so that one does not hide the next. */
    static Optional<EditorMap> read(MapRequest request, Documents documents, Diagnostics problems) {
        TiledReader reader = new TiledReader(documents);
        if (request.project().isPresent()) {
            reader.addProject(request.project().get());
        }
        for (Link link : request.maps()) {
            if (isMap(link.path())) {
                reader.addMap(link, Optional.empty());
            } else {
                reader.addWorld(reader.files.open(link, "world"));
            }
        }
        for (List<Diagnostic> kind : reader.faults.values()) {
            List<String> others = kind.stream()
                    .limit(MOST_OF_A_KIND)
                    .skip(1)
                    .map(other -> PathText.name(other.location().file()) + ":"
                            + other.location().line())
                    .toList();
            String more = "The same goes for " + Wording.count(kind.size() - 1, "more place") + ", such as ";
            problems.add(
                    kind.get(0).plusDetails(others.isEmpty() ? List.of() : List.of(more + Wording.and(others) + ".")));
        }
        return reader.faults.isEmpty() ? Optional.of(reader.map.build(EditorMap.Editor.TILED)) : Optional.empty();
    }

    private void addProject(Link link) {
        if (!Documents.ending(link.path()).equals("tiled-project")) {
            throw new MapFault(link.at(), Spelling.quote(link.path()) + " is no .tiled-project file");
        }
        project.add(files.open(link, "project"), files);
        new TiledFields(project, map, "project#").declare(project.allMembers());
    }

    private void addWorld(Node world) {
        for (Node entry : world.all("maps")) {
            addMap(Documents.link(entry, "fileName"), at(entry, entry.whole("x", 0), entry.whole("y", 0)));
        }
        for (Node pattern : world.all("patterns")) {
            addMatches(pattern);
        }
        if (read.isEmpty()) {
            throw world.fault("the world has no maps");
        }
    }

    private void addMatches(Node pattern) {
        Matcher matcher;
        try {
            matcher = Pattern.compile(pattern.require("regexp").text("regexp")).matcher("");
        } catch (PatternSyntaxException e) {
            throw pattern.mustBe("regexp", "a regular expression: " + e.getDescription());
        }
        if (matcher.groupCount() != 2) {
            throw pattern.mustBe("regexp", "a regular expression with two groups, for x and y");
        }
        for (String name : documents.namesBeside(pattern)) {
            if (isMap(name) && matcher.reset(name).find()) {
                double x = pattern.wholeOf("x in " + name, String.valueOf(matcher.group(1)));
                double y = pattern.wholeOf("y in " + name, String.valueOf(matcher.group(2)));
                addMap(
                        new Link(name, pattern.location()),
                        at(
                                pattern,
                                x * pattern.whole("multiplierX", 1) + pattern.whole("offsetX", 0),
                                y * pattern.whole("multiplierY", 1) + pattern.whole("offsetY", 0)));
            }
        }
    }

    private static Optional<EditorLevel.Placement> at(Node source, double x, double y) {
        return Optional.of(new EditorLevel.Placement(0, 0, (int) source.pixels("x", x), (int) source.pixels("y", y)));
    }

    private void addMap(Link link, Optional<EditorLevel.Placement> placement) {
        if (!isMap(link.path())) {
            throw new MapFault(link.at(), Spelling.quote(link.path()) + " is no .tmx or .tmj file");
        }
        Path file = Documents.resolve(link);
        if (read.containsKey(file)) {
            if (placement.isPresent() && placement.equals(read.get(file))) {
                return; // A world both lists it and has a pattern for it.
            }
            throw new MapFault(link.at(), "the map " + PathText.of(file) + " is named twice");
        }
        read.put(file, placement);
        TiledFields fields = new TiledFields(project, map, read.size() + "#");
        try {
            map.levels.add(new TiledLevel(files.open(link, "map"), files, fields, map).read(placement));
        } catch (MapFault fault) {
            if (fault.isPastALimit()) {
                throw fault;
            }
            List<Diagnostic> kind = faults.computeIfAbsent(fault.diagnostic().message(), none -> new ArrayList<>());
            // Many maps may share the tileset that is at fault.
            if (!kind.contains(fault.diagnostic())) {
                kind.add(fault.diagnostic());
            }
        }
    }
}
