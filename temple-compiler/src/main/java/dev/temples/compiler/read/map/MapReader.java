package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.read.fields.Declarations;
import dev.temples.compiler.read.fields.Heading;
import dev.temples.compiler.read.fields.MisfitKeys;
import dev.temples.compiler.read.map.editor.EditorMaps;
import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.compiler.read.map.editor.MapPatterns;
import dev.temples.compiler.read.map.editor.MapRequest;
import dev.temples.compiler.read.map.editor.value.EditorMap;
import dev.temples.compiler.read.map.editor.value.EditorMap.Editor;
import dev.temples.compiler.read.map.legend.FieldItems;
import dev.temples.compiler.read.map.legend.HeroReader;
import dev.temples.compiler.read.map.legend.Legend;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.internal.Misfits;
import dev.temples.model.Gait;
import dev.temples.model.GameData;
import dev.temples.model.Mechanics;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a temple file that names an editor's map and gives its legend. */
public final class MapReader {
    private static final Keywords<Boolean> EMPTY_IS_FLOOR =
            Keywords.word("outside", false).and("floor", true);
    private static final Keywords<Boolean> IS_LIBGDX =
            Keywords.word("tiled", false).and("libgdx", true);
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
                    "engine",
                    "legend",
                    "things",
                    "yUp",
                    "each",
                    "switches",
                    "spent",
                    "brings",
                    "mayBring",
                    "restart",
                    "dungeons",
                    "endless",
                    "missable",
                    JsonObject.OWN_KEYS)
            .yielding("hero", "engine", "things", "yUp", "each")
            .misplaced("in a rule of the legend", LegendRule.MEANING_KEYS)
            .misplaced("in a layout; on a map, draw a warp", "passages")
            .misplaced("in the plan, <name>.plan.json", "waivers");

    /**
     * One temple of the file.
     *
     * @param drawing empty if there is a fault
     * @param problems under {@code each}, those that only this temple has
     */
    public record Result(String id, Optional<MapDrawing> drawing, List<Diagnostic> problems) {}

    private final JsonObject top;
    private final Heading heading;
    private final MapFiles files;
    private final Diagnostics problems;
    private final Legend legend;
    private final boolean selectorsHaveFaults;
    private final Optional<MapRequest> request;
    private final Optional<EditorMap> map;
    private final GameData properties;
    private final Mechanics mechanics;
    private final Declarations declared;
    private final MeaningReader meanings;
    private final Optional<Boolean> emptyIsFloor;
    private final Optional<Gait> hero;
    private final boolean heroHasFault;
    private final boolean yUp;
    private final boolean each;
    private final boolean libgdx;

    private MapReader(JsonObject top, Heading heading, MapFiles files, boolean usesLibgdx) {
        this.top = top;
        this.heading = heading;
        this.files = files;
        problems = heading.problems();
        libgdx = top.get("engine").keyword(IS_LIBGDX).orElse(usesLibgdx);
        int before = problems.errorCount();
        legend = new Legend(top, files, problems);
        emptyIsFloor = top.get("empty").keyword(EMPTY_IS_FLOOR);
        yUp = top.get("yUp").flag();
        each = top.get("each").flag();
        request = request(legend.rules);
        selectorsHaveFaults = problems.errorCount() > before;
        int beforeHero = problems.errorCount();
        hero = HeroReader.read(top.get("hero"));
        heroHasFault = problems.errorCount() > beforeHero;
        map = request.isPresent() ? EditorMaps.read(request.get(), files, problems) : Optional.empty();

        FieldItems items = new FieldItems(map.isPresent() ? map.get().levels() : List.of(), top.get("spent"));
        MisfitKeys misfits = new MisfitKeys(problems);
        declared = Declarations.read(top, misfits).readingItemsWith(items::written);
        heading.builder(top);
        properties = OwnData.of(top);
        mechanics = declared.mechanics(top, misfits);
        meanings = new MeaningReader(
                declared, items, map, top.get("missable").bool().orElse(true), problems);
        if (each && top.get("dungeons").isPresent()) {
            top.get("dungeons")
                    .keyError(
                            "\"dungeons\" are parts of one temple, and \"each\" makes a temple of each level; delete one of the two");
        }
        meanings.check(legend.all());
    }

    /**
     * The file's one temple or, under {@code each}, that of each level. Every step runs that can, so that one run tells
     * of all kinds of fault.
     *
     * @param usesLibgdx whether libGDX loads the maps of a legend that names no {@code engine}
     */
    public static List<Result> read(JsonValue root, Heading heading, MapFiles files, boolean usesLibgdx) {
        MapReader reader = new MapReader(root.object(TOP), heading, files, usesLibgdx);
        // With a file or a rule missing, most of what the later steps found would be due to that.
        return reader.map.isEmpty()
                        || reader.selectorsHaveFaults
                        || heading.problems().errorCount() >= Diagnostics.MOST_LISTED
                ? List.of(new Result(heading.id(), Optional.empty(), List.of()))
                : reader.read(reader.map.get());
    }

    private List<Result> read(EditorMap read) {
        Faults faults = new Faults();
        UnreadParts.checkLayers(read, legend.rules, faults);
        if (read.editor() == Editor.TILED && !top.get("project").isPresent()) {
            UnnamedProjects.check(request.orElseThrow(), read, legend.all(), files, faults);
        } else if (read.editor() == Editor.LDTK && top.get("project").isPresent()) {
            top.get("project").error("\"project\" is for Tiled maps; remove it");
        }
        EngineCheck engine = new EngineCheck(libgdx ? read.quirks() : List.of(), faults);
        List<MatchedLevel> levels = Matching.match(read, legend, hero, meanings, engine, faults, problems);
        List<Diagnostic> unused = UnusedRules.of(legend.rules, meanings::wasTaken, levels, read);
        Map<String, List<LegendRule>> things = Placing.byLevel(legend.things, levels, each, meanings);
        List<Result> results = new ArrayList<>();
        if (each && faults.isEmpty() && !heading.fileHasFaults()) {
            for (MatchedLevel level : levels) {
                String id = heading.id() + "-" + level.name();
                Faults own = new Faults();
                List<Diagnostic> warnings = results.isEmpty() ? unused : List.of();
                Optional<MapDrawing> drawing = draw(id, List.of(level), things, warnings, engine, own);
                Diagnostics found = new Diagnostics();
                own.reportTo(found);
                (drawing.isEmpty() ? warnings : List.<Diagnostic>of()).forEach(found::add);
                results.add(new Result(id, drawing, found.all()));
            }
        } else {
            Optional<MapDrawing> drawing = Optional.empty();
            for (List<MatchedLevel> temple :
                    each ? levels.stream().map(List::of).toList() : List.of(levels)) {
                drawing = draw(heading.id(), temple, things, unused, engine, faults);
            }
            // A misspelt selector shows as a fault too.
            (drawing.isEmpty() ? unused : List.<Diagnostic>of()).forEach(problems::add);
            results.add(new Result(heading.id(), drawing, List.of()));
        }
        faults.reportTo(problems);
        return results;
    }

    private Optional<MapDrawing> draw(
            String id,
            List<MatchedLevel> matched,
            Map<String, List<LegendRule>> things,
            List<Diagnostic> warnings,
            EngineCheck engine,
            Faults faults) {
        Editor editor = map.orElseThrow().editor();
        Placing placing = new Placing(matched, yUp);
        List<MatchedLevel> levels = placing.withThings(things, meanings, faults);
        boolean hasStart = require(levels, Role.START, "where the hero enters", faults);
        if (!mechanics.endless()) {
            require(levels, Role.GOAL, "on which the hero wins", faults);
        }
        Targets targets = new Targets(editor, levels, heading.location().file(), each);
        levels = Warps.aim(levels, targets, placing, new Meaning(legend.none, Role.IGNORE), faults);
        JsonValue table = each ? top.value().peek("") : top.get("dungeons");
        MapDungeons parts =
                new MapDungeons(table, declared, mechanics.restart(), levels, targets, placing, legend.none);
        levels = parts.levels;
        // An object on which the hero lands plays a part, even if it is ignored.
        for (Targets.Target landing : targets.given.values()) {
            engine.check(landing.object().location(), Optional.empty(), landing::describe);
        }
        if (levels.stream().allMatch(level -> level.layersThatPlayAPart().isEmpty())) {
            return Optional.empty();
        }

        Faults placed = faults.forNextStage();
        MapGrid grid = new MapGrid(editor, hero, levels, placed);
        grid.unsteady = parts.unsteady(mechanics);
        if (!placed.isEmpty()) {
            return Optional.empty();
        }
        if (editor == Editor.LDTK && emptyIsFloor.isEmpty()) {
            UnreadParts.checkEmptyCells(grid, legend.rules, faults);
        }
        List<Piece> pieces = Pieces.of(grid, faults);
        if (pieces.isEmpty() && !faults.isEmpty()) {
            return Optional.empty();
        }
        References.resolve(
                targets, pieces, meanings.lost(rule -> rule.json.peek("opens").isPresent()), faults);

        Faults walked = faults.forNextStage();
        boolean isFloor = emptyIsFloor.orElse(editor == Editor.LDTK);
        Exits.moveIn(grid, pieces);
        Optional<Survey> survey = heroHasFault ? Optional.empty() : Survey.of(grid, grid.gait, pieces, isFloor, walked);
        if (survey.isPresent() && walked.isEmpty() && faults.isEmpty()) {
            Doubts.check(survey.get(), isFloor, walked);
        }
        Optional<TileMap> tiles = survey.isPresent() && hasStart ? TileMaps.of(survey.get(), walked) : Optional.empty();
        if (tiles.isEmpty() || !walked.isEmpty() || !faults.isEmpty() || heading.fileHasFaults()) {
            return Optional.empty();
        }
        TempleBuilder builder = new Heading(id, heading.location(), problems, 0).builder(top);
        if (each && top.get("name").data() instanceof String name) {
            builder.name(name + ": " + matched.get(0).name());
        }
        MapDungeons.in(builder.properties(properties), mechanics, parts.dungeons, survey.orElseThrow());
        try {
            Temple temple = builder.map(tiles.orElseThrow()).build();
            return Optional.of(new MapDrawing(temple, grid, pieces, isFloor, heading.location(), warnings));
        } catch (Misfits found) {
            report(found, tiles.orElseThrow().things(), pieces, faults);
            return Optional.empty();
        }
    }

    /** The things are in the order of their pieces. */
    private void report(Misfits found, List<Thing> things, List<Piece> pieces, Faults faults) {
        Map<Object, Piece> byThing = new HashMap<>();
        for (Piece piece : pieces) {
            if (piece.role().isThing()) {
                byThing.put(things.get(byThing.size()), piece);
            }
        }
        for (Misfits.Misfit misfit : found.all()) {
            Piece piece = byThing.get(misfit.subject());
            if (piece != null) {
                faults.add(piece, "does not suit its rule: " + misfit.message());
            } else {
                String subject = misfit.subject() instanceof Room area
                        ? "at " + area.position().col() + "," + area.position().row() + " of "
                                + area.position().floor() + ","
                        : "in this file,";
                faults.add(heading.location(), subject, misfit.message());
            }
        }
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
        List<MapRequest.Link> paths = MapPatterns.expand(maps, files, problems);
        return paths.isEmpty() ? Optional.empty() : Optional.of(new MapRequest(paths, project, layers));
    }

    private static Optional<MapRequest.Link> link(JsonValue path) {
        Optional<String> text = path.name();
        return text.isPresent() ? Optional.of(new MapRequest.Link(text.get(), path.location())) : Optional.empty();
    }

    /** Whether something has the role. Its lack is a fault, unless another fault may be the cause. */
    private boolean require(List<MatchedLevel> levels, Role role, String what, Faults faults) {
        for (MatchedLevel level : levels) {
            if (level.has(role)) {
                return true;
            }
        }
        if (!meanings.lost(rule -> rule.says(role))) {
            String is = "\"is\": \"" + role.keyword() + "\"";
            String level = levels.size() > 1 || each
                    ? "\"level\": " + JsonTree.quote(levels.get(0).name()) + ", "
                    : "";
            faults.add(
                    top.get("legend").keyLocation(),
                    "nothing in " + (each ? levels.get(0).name() : "the map"),
                    "is a " + role.keyword() + "; give the object " + what + " a rule with " + is
                            + ", or if there is none, add" + " \"things\": [{"
                            + (role == Role.START ? "" : "\"name\": \"goal\", ") + is + ", \"at\": {" + level
                            + "\"x\": 0, \"y\": 0}}] with its tile"
                            + (role == Role.GOAL ? ", or \"endless\": true" : ""));
        }
        return false;
    }
}
