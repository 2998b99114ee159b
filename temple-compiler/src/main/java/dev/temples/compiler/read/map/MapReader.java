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
import dev.temples.compiler.read.fields.Titles;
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
import dev.temples.model.Dungeon;
import dev.temples.model.Gait;
import dev.temples.model.GameData;
import dev.temples.model.Mechanics;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a temple file that names an editor's map and gives its legend. */
public final class MapReader {
    private static final Keywords<Boolean> EMPTY_IS_FLOOR =
            Keywords.word("outside", false).and("floor", true);
    private static final Keywords<Boolean> IS_LIBGDX =
            Keywords.word("tiled", false).and("libgdx", true);
    private static final Shape TOP = Shape.open("a map's temple file", "id")
            .and(Titles.KEYS)
            .and("map", "project", "empty", "hero", "engine", "legend", "things", "yUp", "each")
            .and("switches", "spent", "brings", "mayBring", "restart", "dungeons", "endless", "missable")
            .and(JsonObject.OWN_KEYS)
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
    private final Titles titles;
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

    /** Those of the whole file. */
    private final Faults fileFaults = new Faults();

    private final EngineCheck engine = new EngineCheck(fileFaults);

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

        declared = Declarations.read(top).readingItemsWith(items::written);
        titles = Titles.read(top.get("name").text(), top);
        properties = OwnData.of(top);
        mechanics = declared.mechanics(top);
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
        UnreadParts.checkLayers(read, legend.rules, fileFaults);
        if (read.editor() == Editor.TILED && !top.get("project").isPresent()) {
            UnnamedProjects.check(request.orElseThrow(), read, legend.all(), files, fileFaults);
        } else if (read.editor() == Editor.LDTK && top.get("project").isPresent()) {
            top.get("project").error("\"project\" is for Tiled maps; remove it");
        }
        engine.add(libgdx ? read.quirks() : List.of());
        meanings.checkTestedFields(legend.rules);
        List<MatchedLevel> levels = new RuleMatching(legend, hero, meanings, engine, fileFaults).match(read, problems);
        List<Diagnostic> unused = UnusedRules.of(legend.rules, meanings, levels, read);
        Placing.distribute(legend.things, levels, each, meanings);
        List<Result> results = new ArrayList<>();
        if (each && fileFaults.isEmpty() && !heading.fileHasFaults()) {
            for (MatchedLevel level : levels) {
                String id = heading.id() + "-" + level.name;
                Faults own = new Faults();
                List<Diagnostic> warnings = results.isEmpty() ? unused : List.of();
                Optional<MapDrawing> drawing = draw(id, List.of(level), warnings, own);
                Diagnostics found = new Diagnostics();
                own.reportTo(found);
                if (drawing.isEmpty()) {
                    warnings.forEach(found::add);
                }
                results.add(new Result(id, drawing, found.all()));
            }
        } else {
            Optional<MapDrawing> drawing = Optional.empty();
            for (List<MatchedLevel> temple :
                    each ? levels.stream().map(List::of).toList() : List.of(levels)) {
                drawing = draw(heading.id(), temple, unused, fileFaults);
            }
            // A misspelt selector shows as a fault too.
            if (drawing.isEmpty()) {
                unused.forEach(problems::add);
            }
            results.add(new Result(heading.id(), drawing, List.of()));
        }
        fileFaults.reportTo(problems);
        return results;
    }

    private Optional<MapDrawing> draw(String id, List<MatchedLevel> levels, List<Diagnostic> warnings, Faults faults) {
        try {
            return drawWithinLimits(id, levels, warnings, faults);
        } catch (PastLimit past) {
            past.telling.accept(faults);
            return Optional.empty();
        }
    }

    private Optional<MapDrawing> drawWithinLimits(
            String id, List<MatchedLevel> levels, List<Diagnostic> warnings, Faults faults) {
        Editor editor = map.orElseThrow().editor();
        Placing placing = new Placing(levels, yUp, legend.none);
        placing.addThings(meanings, faults);
        boolean hasStart = require(levels, Role.START, "where the hero enters", faults);
        if (!mechanics.endless()) {
            require(levels, Role.GOAL, "on which the hero wins", faults);
        }
        Targets targets = new Targets(editor, placing, heading.location().file(), each);
        Warps.aim(levels, targets, faults);
        List<Dungeon> dungeons = each || !top.get("dungeons").isPresent()
                ? List.of()
                : new MapDungeons(levels, targets, legend.none)
                        .read(top.get("dungeons"), declared, mechanics.restart());
        // An object on which the hero lands plays a part, even if it is ignored.
        for (Match landing : targets.given) {
            engine.check(landing);
        }
        if (!anythingPlaysAPart(levels)) {
            return Optional.empty();
        }

        Faults placed = faults.forNextStage();
        boolean isFloor = emptyIsFloor.orElse(editor == Editor.LDTK);
        MapGrid grid = new MapGrid(editor, hero, isFloor, Unsteady.of(mechanics, dungeons), levels, placed);
        if (!placed.isEmpty()) {
            return Optional.empty();
        }
        if (editor == Editor.LDTK && emptyIsFloor.isEmpty()) {
            UnreadParts.checkEmptyCells(grid, legend.rules, faults);
        }
        List<MapPiece> pieces = MapPieces.of(grid, faults);
        if (pieces.isEmpty() && !faults.isEmpty()) {
            return Optional.empty();
        }
        References.resolve(targets, pieces, meanings.lostAnOpener(), faults);
        Exits.moveIn(grid, pieces);
        if (heroHasFault) {
            return Optional.empty();
        }

        Faults walked = faults.forNextStage();
        Survey survey = new Survey(grid, grid.gait, pieces, walked);
        if (walked.isEmpty() && faults.isEmpty()) {
            Doubts.check(survey, walked);
        }
        TileMaps maps = hasStart ? TileMaps.of(survey, walked).orElse(null) : null;
        if (maps == null || !walked.isEmpty() || !faults.isEmpty() || heading.fileHasFaults()) {
            return Optional.empty();
        }

        TempleBuilder builder = titles.builder(id).properties(properties);
        if (each && titles.name().isPresent()) {
            builder.name(titles.name().get() + ": " + levels.get(0).name);
        }
        try {
            Temple temple = builder.mechanics(maps.mechanics(mechanics, dungeons))
                    .map(maps.map())
                    .build();
            return Optional.of(new MapDrawing(temple, grid, pieces, maps.ids, heading.location(), warnings));
        } catch (Misfits found) {
            report(found, pieces, Arrays.asList(maps.ids), faults);
            return Optional.empty();
        }
    }

    private static boolean anythingPlaysAPart(List<MatchedLevel> levels) {
        for (MatchedLevel level : levels) {
            if (!level.layersThatPlayAPart().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private void report(Misfits found, List<MapPiece> pieces, List<String> ids, Faults faults) {
        for (Misfits.Misfit misfit : found.all()) {
            if (misfit.subject() instanceof Thing thing) {
                faults.add(pieces.get(ids.indexOf(thing.id())), "does not suit its rule: " + misfit.message());
            } else if (misfit.subject() instanceof Room area) {
                Position at = area.position();
                faults.add(
                        heading.location(),
                        "at " + at.col() + "," + at.row() + " of " + at.floor() + ",",
                        misfit.message());
            } else {
                faults.add(heading.location(), "in this file,", misfit.message());
            }
        }
    }

    private Optional<MapRequest> request(List<LegendRule> rules) {
        JsonValue named = top.require("map");
        if (named.isEmptyList()) {
            named.error("\"map\" lists no file; name an .ldtk, .tmx, .tmj or .world file");
        }
        List<MapRequest.Link> maps = new ArrayList<>();
        for (JsonValue path : named.oneOrList()) {
            Optional<MapRequest.Link> link = link(path);
            if (link.isPresent()) {
                maps.add(link.get());
            }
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
            if (!level.withRole(role).isEmpty()) {
                return true;
            }
        }
        if (!meanings.lost(role)) {
            String is = "\"is\": \"" + role.keyword() + "\"";
            String level = levels.size() > 1 || each ? "\"level\": " + JsonTree.quote(levels.get(0).name) + ", " : "";
            faults.add(
                    top.get("legend").keyLocation(),
                    "nothing in " + (each ? levels.get(0).name : "the map"),
                    "is a " + role.keyword() + "; give the object " + what + " a rule with " + is
                            + ", or if there is none, add" + " \"things\": [{"
                            + (role == Role.START ? "" : "\"name\": \"goal\", ") + is + ", \"at\": {" + level
                            + "\"x\": 0, \"y\": 0}}] with its tile"
                            + (role == Role.GOAL ? ", or \"endless\": true" : ""));
        }
        return false;
    }
}
