package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.read.fields.Declarations;
import dev.temples.compiler.read.fields.Heading;
import dev.temples.compiler.read.fields.MisfitKeys;
import dev.temples.compiler.read.map.editor.EditorMaps;
import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.compiler.read.map.editor.MapRequest;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.EditorMap.Editor;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.model.TileMap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a temple file that names an editor's map and gives its legend. */
public final class MapReader {
    private static final Keywords<Boolean> EMPTY_IS_FLOOR =
            Keywords.word("outside", false).and("floor", true);
    private static final Shape TOP = Shape.open(
                    "a map's temple file",
                    "id",
                    "name",
                    "description",
                    "region",
                    "theme",
                    "element",
                    "map",
                    "project",
                    "empty",
                    "hero",
                    "legend",
                    "switches",
                    "spent",
                    "brings",
                    "mayBring",
                    "restart",
                    JsonObject.OWN_KEYS)
            .misplaced("in a rule of the legend", LegendRule.MEANING_KEYS)
            .misplaced("in a layout; on a map, draw a warp", "passages")
            .misplaced("in the plan, <name>.plan.json", "waivers");

    private final JsonObject top;
    private final Heading heading;
    private final Diagnostics problems;
    private final Faults faults = new Faults();

    private MapReader(JsonObject top, Heading heading) {
        this.top = top;
        this.heading = heading;
        problems = heading.problems();
    }

    /** The map with its temple; empty if a file has a fault. Each step reports all that it finds before reading stops. */
    public static Optional<MapDrawing> read(JsonValue root, Heading heading, MapFiles files) {
        MapReader reader = new MapReader(root.object(TOP), heading);
        Optional<MapDrawing> drawing = reader.read(files);
        reader.faults.reportTo(heading.problems());
        return drawing;
    }

    private Optional<MapDrawing> read(MapFiles files) {
        List<LegendRule> rules = rules();
        Optional<MapRequest> request = request(rules);
        Optional<EditorMap> map =
                request.isPresent() ? EditorMaps.read(request.get(), files, problems) : Optional.empty();

        FieldItems items = new FieldItems(map.isPresent() ? map.get().levels() : List.of(), top.get("spent"));
        MisfitKeys misfits = new MisfitKeys(problems);
        Declarations declared = Declarations.read(top, misfits).readingItemsWith(items::written);
        TempleBuilder builder =
                heading.builder(top).properties(OwnData.of(top)).mechanics(declared.mechanics(top, misfits));
        Optional<Boolean> emptyIsFloor = top.get("empty").keyword(EMPTY_IS_FLOOR);
        top.get("hero").keyword(Keywords.word("tile", true));
        MeaningReader meanings = new MeaningReader(declared, items, problems);
        for (LegendRule rule : rules) {
            meanings.check(rule);
        }
        if (map.isEmpty() || hasFaults()) {
            return Optional.empty();
        }

        Editor editor = map.get().editor();
        UnreadParts.checkLayers(map.get(), rules, faults);
        if (editor == Editor.TILED && !top.get("project").isPresent()) {
            UnnamedProjects.check(request.orElseThrow(), map.get(), rules, files, faults);
        } else if (editor == Editor.LDTK && top.get("project").isPresent()) {
            top.get("project").error("\"project\" is for Tiled maps; remove it");
        }
        Matching matching = new Matching(map.get(), rules, meanings, faults);
        List<MatchedLevel> levels = matching.match(problems);
        if (!hasFaults()) {
            reportMissing(matching, Role.START, "where the hero enters");
            reportMissing(matching, Role.GOAL, "on which the hero wins");
        }
        List<Diagnostic> warnings = matching.unusedRules();
        if (hasFaults()) {
            // A misspelt selector shows as both.
            warnings.forEach(problems::add);
            return Optional.empty();
        }
        MapGrid grid = new MapGrid(editor, levels, faults);
        if (editor == Editor.LDTK && emptyIsFloor.isEmpty() && !hasFaults()) {
            UnreadParts.checkEmptyCells(grid, rules, faults);
        }
        return draw(grid, emptyIsFloor.orElse(editor == Editor.LDTK), builder, warnings);
    }

    private Optional<MapDrawing> draw(
            MapGrid grid, boolean emptyIsFloor, TempleBuilder builder, List<Diagnostic> warnings) {
        List<Piece> pieces = hasFaults() ? List.of() : Pieces.of(grid, faults);
        if (!hasFaults()) {
            References.resolve(grid, heading.location().file(), pieces, faults);
        }
        if (hasFaults()) {
            return Optional.empty();
        }
        Optional<TileMap> tiles = TileMaps.of(Painter.paint(grid, pieces, emptyIsFloor, faults), pieces, faults);
        if (tiles.isPresent() && !top.get("hero").isPresent()) {
            Doubts.checkRounding(grid, pieces, emptyIsFloor, faults);
        }
        if (hasFaults()) {
            return Optional.empty();
        }
        Temple temple = builder.map(tiles.orElseThrow()).build();
        return Optional.of(new MapDrawing(temple, grid, pieces, emptyIsFloor, heading.location(), warnings));
    }

    private boolean hasFaults() {
        return heading.fileHasFaults() || !faults.isEmpty();
    }

    private List<LegendRule> rules() {
        List<JsonValue> written = top.require("legend").list();
        List<LegendRule> rules = new ArrayList<>();
        if (written.size() > LegendLimit.RULES.max) {
            written.get(LegendLimit.RULES.max).error(LegendLimit.RULES.refusal("this rule"));
            return rules;
        }
        for (JsonValue json : written) {
            LegendRule.read(rules.size(), json).ifPresent(rules::add);
        }
        return rules;
    }

    private Optional<MapRequest> request(List<LegendRule> rules) {
        JsonValue named = top.require("map");
        if (named.isList() && named.listWithGaps().isEmpty()) {
            named.error("\"map\" lists no file; name an .ldtk, .tmx, .tmj or .world file");
        }
        List<MapRequest.Link> maps = new ArrayList<>();
        for (JsonValue path : named.oneOrList()) {
            link(path).ifPresent(maps::add);
        }
        Set<String> layers = new HashSet<>();
        for (LegendRule rule : rules) {
            layers.addAll(rule.selectors.layers);
        }
        Optional<MapRequest.Link> project =
                top.get("project").data().equals(false) ? Optional.empty() : link(top.get("project"));
        return maps.isEmpty() ? Optional.empty() : Optional.of(new MapRequest(maps, project, layers));
    }

    private static Optional<MapRequest.Link> link(JsonValue path) {
        Optional<String> text = path.name();
        return text.isPresent() ? Optional.of(new MapRequest.Link(text.get(), path.location())) : Optional.empty();
    }

    private void reportMissing(Matching matching, Role role, String what) {
        if (!matching.hasAny(role)) {
            top.get("legend")
                    .keyError("nothing in the map is a " + role.keyword() + "; draw the object " + what
                            + ", and give it a rule with \"is\": \"" + role.keyword() + "\"");
        }
    }
}
