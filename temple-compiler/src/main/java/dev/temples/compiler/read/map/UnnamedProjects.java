package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.EditorMaps;
import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.compiler.read.map.editor.MapRequest;
import dev.temples.compiler.read.map.editor.MapRequest.Link;
import dev.temples.compiler.read.map.editor.NearbyProjects;
import dev.temples.compiler.read.map.editor.value.EditorLevel;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.legend.FieldTests;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.Traits;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Asks for {@code project} where a Tiled project nearby would change a field that the legend reads. */
final class UnnamedProjects {
    private UnnamedProjects() {}

    static void check(MapRequest request, EditorMap map, List<LegendRule> rules, MapFiles files, Faults faults) {
        Set<String> fields = new TreeSet<>();
        for (LegendRule rule : rules) {
            fields.addAll(rule.fields.keySet());
            for (JsonValue field : rule.selectors.where.members) {
                fields.add(field.key());
            }
        }
        for (Link project : fields.isEmpty() ? List.<Link>of() : NearbyProjects.of(request.maps(), files.unwatched())) {
            if (!NearbyProjects.bearsOn(project, member -> isPartOf(member, fields), files.unwatched())) {
                continue;
            }
            MapRequest named = new MapRequest(request.maps(), Optional.of(project), request.namedLayers());
            Optional<EditorMap> other = EditorMaps.read(named, files, new Diagnostics());
            Optional<String> change =
                    other.isPresent() ? firstChange(map, other.get(), fields) : Optional.of("cannot be read");
            if (change.isPresent()) {
                faults.ambiguous(
                        "project",
                        project.at(),
                        "the map was read without the Tiled project " + Spelling.quote(project.path()) + ", which "
                                + change.get(),
                        "Add this to the top of the temple file, or \"project\": false if the game does not apply it:",
                        "\"project\": " + JsonTree.quote(project.path()) + ",");
            }
        }
    }

    private static boolean isPartOf(String member, Set<String> fields) {
        return fields.stream().anyMatch(field -> field.contains(member) || field.equals(FieldTests.ANY));
    }

    private static Optional<String> firstChange(EditorMap without, EditorMap with, Set<String> fields) {
        for (int i = 0; i < without.levels().size(); i++) {
            EditorLevel level = without.levels().get(i);
            for (String field : fields) {
                if (!Objects.equals(
                        level.fields().get(field), with.levels().get(i).fields().get(field))) {
                    return Optional.of("gives " + Spelling.quote(field) + " its value in " + level.name());
                }
            }
            List<Traits> before = Traits.allOf(level, "");
            List<Traits> after = Traits.allOf(with.levels().get(i), "");
            for (int thing = 0; thing < before.size(); thing++) {
                for (String field : fields) {
                    if (!Objects.equals(value(before.get(thing), field), value(after.get(thing), field))) {
                        String kind = before.get(thing).object().className();
                        return Optional.of("gives " + Spelling.quote(field) + " its value for "
                                + (kind.isEmpty() ? "a thing" : "the class " + Spelling.quote(kind)) + " in "
                                + level.name());
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static @Nullable Object value(Traits thing, String field) {
        return field.equals(FieldTests.ANY) ? thing.object().fields() : thing.field(field);
    }
}
