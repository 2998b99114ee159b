package dev.temples.compiler.read.map;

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
import dev.temples.model.Mechanics;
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
        MisfitKeys misfits = new MisfitKeys(problems);
        Declarations declared = Declarations.read(top, misfits);
        Mechanics mechanics = declared.mechanics(top, misfits);
        TempleBuilder builder = header().mechanics(mechanics);
        boolean emptyIsFloor = top.get("empty").keyword(EMPTY_IS_FLOOR).orElse(false);
        MeaningReader meanings = new MeaningReader(declared, mechanics, problems);
        List<LegendRule> rules = rules(meanings);
        Optional<MapRequest> request = request(rules);
        Optional<EditorMap> read =
                request.isPresent() ? EditorMaps.read(request.get(), files, problems) : Optional.empty();
        if (read.isEmpty() || hasFaults()) {
            return Optional.empty();
        }
        EditorMap map = read.get();
        Matching matching = new Matching(map, rules, meanings, faults);
        List<MatchedLevel> levels = matching.match(problems);
        if (hasFaults()) {
            return Optional.empty();
        }
        if (!matching.hasAny(Role.START) || !matching.hasAny(Role.GOAL)) {
            reportMissing(matching, Role.START, "where the hero enters");
            reportMissing(matching, Role.GOAL, "on which the hero wins");
            matching.unusedRules().forEach(problems::add);
            return Optional.empty();
        }
        MapGrid grid = new MapGrid(map.editor(), levels, faults);
        List<Piece> pieces = hasFaults() ? List.of() : Pieces.of(grid, faults);
        if (!hasFaults()) {
            References.resolve(grid, heading.location().file(), pieces, faults);
        }
        if (hasFaults()) {
            return Optional.empty();
        }
        boolean allIsFloor = emptyIsFloor || map.editor() == EditorMap.Editor.LDTK;
        Terrain terrain = Painter.paint(grid, pieces, allIsFloor, faults);
        Optional<TileMap> tiles = hasFaults() ? Optional.empty() : TileMaps.of(terrain, pieces, faults);
        if (tiles.isEmpty()) {
            return Optional.empty();
        }
        Temple temple = builder.map(tiles.get()).build();
        return Optional.of(
                new MapDrawing(temple, grid, pieces, allIsFloor, heading.location(), matching.unusedRules()));
    }

    private boolean hasFaults() {
        return heading.fileHasFaults() || !faults.isEmpty();
    }

    private TempleBuilder header() {
        TempleBuilder builder = Temple.builder(heading.id()).properties(OwnData.of(top));
        top.get("name").text().ifPresent(builder::name);
        top.get("description").text().ifPresent(builder::description);
        top.get("region").text().ifPresent(builder::region);
        top.get("theme").text().ifPresent(builder::theme);
        top.get("element").text().ifPresent(builder::element);
        return builder;
    }

    private List<LegendRule> rules(MeaningReader meanings) {
        List<JsonValue> written = top.require("legend").list();
        List<LegendRule> rules = new ArrayList<>();
        if (written.size() > LegendLimit.RULES.max) {
            written.get(LegendLimit.RULES.max).error(LegendLimit.RULES.refusal("this rule"));
            return rules;
        }
        for (JsonValue json : written) {
            Optional<LegendRule> rule = LegendRule.read(rules.size(), json);
            if (rule.isPresent()) {
                meanings.check(rule.get());
                rules.add(rule.get());
            }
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
        Optional<MapRequest.Link> project = link(top.get("project"));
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
