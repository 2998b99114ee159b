package dev.temples.compiler.pipeline;

import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.read.DungeonReader;
import dev.temples.compiler.classic.read.HouseReader;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.JsonNames;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Limit;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.read.FileKinds;
import dev.temples.compiler.read.LayoutReader;
import dev.temples.compiler.read.LogicSize;
import dev.temples.compiler.read.fields.Heading;
import dev.temples.compiler.read.map.MapDrawing;
import dev.temples.compiler.read.map.MapReader;
import dev.temples.compiler.read.map.editor.MapFiles;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.compiler.source.SourcedTemple.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a temple's file holds: a finished temple, or a dungeon still to be dressed, or, if the file has a fault, neither.
 *
 * @param id the id in the file, else the file's name
 * @param kind what the file is, if that much could be told
 * @param temple the temple of a layout, of house answers or of an editor's map
 * @param dungeon the converted dungeon
 * @param drawing the editor's map that the temple was made of
 * @param problems where a file holds several temples, those that only this one has
 */
public record TempleFile(
        String id,
        Optional<Kind> kind,
        Optional<SourcedTemple> temple,
        Optional<CellDungeon> dungeon,
        Optional<MapDrawing> drawing,
        List<Diagnostic> problems) {

    private TempleFile(String id, Optional<Kind> kind, Optional<SourcedTemple> temple, Optional<CellDungeon> dungeon) {
        this(id, kind, temple, dungeon, Optional.empty(), List.of());
    }

    /** Reads a file that stands alone. If it names an editor's map, that is a fault. */
    public static TempleFile read(Path file, byte[] bytes, Diagnostics problems) {
        return read(file, bytes, MapFiles.NONE, false, problems).get(0);
    }

    /**
     * Reads a file and reports all its faults. A legend with {@code each} gives a temple for each level.
     *
     * @param file the file as messages name it
     * @param maps opens the editor's files that it may name
     * @param usesLibgdx whether libGDX loads them, unless the file says
     */
    public static List<TempleFile> read(
            Path file, byte[] bytes, MapFiles maps, boolean usesLibgdx, Diagnostics problems) {
        int errorsBefore = problems.errorCount();
        Optional<JsonValue> parsed = JsonFile.parse(file, bytes, problems);
        if (JsonNames.isIncluded(PathText.name(file))) {
            problems.error(
                    Location.startOf(file),
                    "a file that ends in .legend.json holds rules for a temple to include. Check that temple or, if this is one, rename it");
            parsed = Optional.empty();
        }
        Optional<Kind> kind = parsed.isPresent() ? FileKinds.of(parsed.get(), problems) : Optional.empty();
        if (kind.isEmpty()) {
            return List.of(new TempleFile(idFromName(file), kind, Optional.empty(), Optional.empty()));
        }
        JsonValue root = parsed.get();
        String id = root.peek("id").name().orElse(idFromName(file));
        Heading heading = new Heading(id, root.peek("id").keyLocation(), problems, errorsBefore);
        List<TempleFile> temples = switch (kind.get()) {
            case LAYOUT -> List.of(new TempleFile(id, kind, LayoutReader.read(root, heading), Optional.empty()));
            case DUNGEON -> List.of(new TempleFile(id, kind, Optional.empty(), DungeonReader.read(root, heading)));
            case HOUSE -> List.of(new TempleFile(id, kind, HouseReader.read(root, heading), Optional.empty()));
            case MAP -> of(MapReader.read(root, heading, maps, usesLibgdx));
        };
        for (TempleFile read : temples) {
            if (read.temple.isPresent() && LogicSize.exceeds(read.temple.get().temple(), Limit.LOGIC.max())) {
                root.error(Limit.LOGIC.refusal("the temple"));
                return List.of(new TempleFile(id, kind, Optional.empty(), Optional.empty()));
            }
        }
        return temples;
    }

    private static List<TempleFile> of(List<MapReader.Result> maps) {
        List<TempleFile> temples = new ArrayList<>();
        for (MapReader.Result map : maps) {
            Optional<SourcedTemple> temple = map.drawing().map(MapDrawing::source);
            temples.add(new TempleFile(
                    map.id(), Optional.of(Kind.MAP), temple, Optional.empty(), map.drawing(), map.problems()));
        }
        return temples;
    }

    /** The keys at the top of this file; empty if it is a legend, or no temple. */
    public static Optional<Shape> shapeOf(JsonValue root, Diagnostics problems) {
        return FileKinds.of(root, problems).map(kind -> switch (kind) {
            case LAYOUT -> LayoutReader.SHAPE;
            case DUNGEON -> DungeonReader.DUNGEON;
            case HOUSE -> HouseReader.FILE;
            case MAP -> null;
        });
    }

    private static String idFromName(Path file) {
        String name = PathText.name(file);
        String id = JsonNames.withoutEnding(name);
        return id.isBlank() ? name : id;
    }
}
