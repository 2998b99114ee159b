package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.read.map.editor.MapRequest.Link;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.EditorMap.Editor;
import dev.temples.internal.Wording;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Drafts a temple file for a map: one rule for each kind of thing, with only the obvious ones filled in. */
public final class LegendDraft {
    private final EditorMap map;
    private final List<KindCensus> kinds;
    private final StringBuilder text = new StringBuilder("{\n");

    private LegendDraft(EditorMap map) {
        this.map = map;
        kinds = Kinds.of(map);
    }

    /**
     * The text of the temple file; empty if the map cannot be read, which is then among the problems.
     *
     * @param templeFile where the text will be saved; it need not exist
     * @param path the path or the pattern from that file's folder to the maps, with forward slashes
     */
    public static Optional<String> of(Path templeFile, String path, MapFiles files, Diagnostics problems) {
        List<Link> maps = MapPatterns.expand(List.of(new Link(path, Location.startOf(templeFile))), files, problems);
        Optional<EditorMap> read = maps.isEmpty()
                ? Optional.empty()
                : EditorMaps.read(new MapRequest(maps, Optional.empty(), Set.of()), files, problems);
        if (read.isEmpty()) {
            return Optional.empty();
        }
        List<Link> projects = read.get().editor() == Editor.TILED ? NearbyProjects.of(maps, files) : List.of();
        Optional<Link> project = projects.size() == 1 ? Optional.of(projects.get(0)) : Optional.empty();
        Set<String> painted = read.get().unread().stream()
                .filter(layer -> !layer.isImage())
                .map(EditorMap.Unread::name)
                .collect(Collectors.toSet());
        if (project.isPresent() || !painted.isEmpty()) {
            read = EditorMaps.read(new MapRequest(maps, project, painted), files, problems);
        }
        return read.map(map -> new LegendDraft(map).text(path, project));
    }

    private String text(String path, Optional<Link> project) {
        line("\"$schema\": \"./.schemas/legend.schema.json\",");
        line("\"map\": " + JsonTree.quote(path) + ",");
        if (project.isPresent()) {
            line("\"project\": " + JsonTree.quote(project.get().path()) + ",");
        } else if (map.editor() == Editor.TILED) {
            line("// If your classes have defaults, add \"project\": the path of the .tiled-project.");
        }
        line(
                map.editor() == Editor.TILED
                        ? "// A place with no tile on any layer is outside. If the hero can walk there, add \"empty\": \"floor\"."
                        : "// An empty cell is floor. If the hero walks only on what is painted, add \"empty\": \"outside\".");
        if (map.levels().size() > 1) {
            line("// If each of the " + map.levels().size() + " levels is played by itself, add \"each\": true.");
        }
        if (kinds.stream().anyMatch(KindCensus::needsAHero)) {
            line(
                    "// Some shapes are not whole tiles, so say how the hero moves: by steps, as \"tile\" or \"diagonal\",");
            line("// or freely, with a body in pixels, as {\"width\": 12, \"height\": 8} or {\"radius\": 6}.");
            line("\"hero\": \"?\",");
        }
        int starts = kinds.stream().mapToInt(KindCensus::starts).sum();
        if (starts == 0) {
            askForTheStart();
        } else if (starts > 1) {
            line(
                    "// Several objects could be the start. A temple has one: pick it by \"level\" or \"id\", and ignore the rest.");
        }
        line("// No play may lose loot for good. Write \"missable\": true in the rule of any that may be left behind.");
        line("\"missable\": false,");
        line("// A thing takes the first rule that fits it. Check the guesses, and replace each \"?\" by");
        line(
                "// wall, floor, ledge, door, loot, enemy, switch, relay, warp, start, goal, checkpoint, finale or ignore.");
        line("// \"{field}\" stands for a field of the thing, as in \"is\": \"loot\", \"items\": \"{contents}\".");
        line("\"legend\": [");
        for (int i = 0; i < kinds.size(); i++) {
            KindCensus census = kinds.get(i);
            line("  // " + Wording.oneLine(census.comment()));
            line("  " + JsonTree.inline(census.rule(starts == 1 && census.starts() == 1))
                    + (i + 1 < kinds.size() ? "," : ""));
        }
        line("]");
        return text.append("}\n").toString();
    }

    private void askForTheStart() {
        line(
                "// No object is called the start. Give its column and row, or delete this line and make a rule's \"is\" \"start\".");
        line("// If the game counts rows from the bottom, as libGDX and Bevy do, add \"yUp\": true.");
        EditorLevel first = map.levels().get(0);
        if (!first.fields().isEmpty()) {
            List<String> fields = first.fields().keySet().stream()
                    .map(name -> JsonTree.quote("{" + name + "}"))
                    .toList();
            line("// The level's own properties may hold them: " + Wording.oneLine(KindCensus.some(fields)));
        }
        String level = map.levels().size() == 1 ? "" : "\"level\": " + JsonTree.quote(first.name()) + ", ";
        line("\"things\": [{\"is\": \"start\", \"at\": {" + level + "\"x\": \"?\", \"y\": \"?\"}}],");
    }

    private void line(String line) {
        text.append("  ").append(line).append('\n');
    }
}
