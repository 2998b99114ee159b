package dev.temples.compiler.read;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.audit.Severity;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.OwnData;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.fields.Declarations;
import dev.temples.compiler.read.fields.DungeonsReader;
import dev.temples.compiler.read.fields.Heading;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.internal.Misfits;
import dev.temples.model.Connection;
import dev.temples.model.Dungeon;
import dev.temples.model.Mechanics;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a layout: a finished temple as grids of tokens and a table of rooms. */
public final class LayoutReader {
    /** The keys at the top of the file. */
    public static final Shape SHAPE = LayoutShapes.LAYOUT;

    private static final Keywords<Side> DEFAULT_SIDES = Keywords.of(Side.DOOR, Side.WALL);
    private static final Keywords<Boolean> EXITS = Keywords.word("master", true);

    private LayoutReader() {}

    public static Optional<SourcedTemple> read(JsonValue root, Heading heading) {
        JsonObject top = root.object(LayoutShapes.LAYOUT);
        JsonObject inner = top.get("dungeonLayout").object(LayoutShapes.DUNGEON_LAYOUT);
        TempleBuilder builder = header(heading, top);
        OwnData ownData = new OwnData().add(top).add(inner);
        EntrancePointer pointer = EntrancePointer.read(field("entrance", top, inner));
        Maze maze = new Maze(requiredField("maze", top, inner));

        JsonValue table = requiredField("rooms", top, inner);
        if (maze.isPastALimit(table)) {
            return Optional.empty();
        }
        Declarations declared = Declarations.read(top);
        Mechanics mechanics = declared.mechanics(top);
        builder.mechanics(mechanics);
        boolean missable = top.get("missable").bool().orElse(true);
        LayoutContext layout = new LayoutContext(maze, maze.hasGoal() || mechanics.endless(), missable, declared);
        Map<String, RoomEntry> entries = entries(table, layout);
        maze.place(entries, table.isObject());
        LockEnds.checkDoors(maze);
        List<Connection> passages = PassageReader.read(top.get("passages"), layout, ownData);
        if (top.get("dungeons").isPresent()) {
            dungeons(top.get("dungeons"), layout, mechanics.restart()).forEach(builder::dungeon);
        }
        if (heading.fileHasFaults()) {
            root.offerToMoveMisfits();
            return Optional.empty();
        }

        ownData.keepIf(mechanics.switches().isEmpty(), top.get("switches"))
                .keepIf(mechanics.spent().isEmpty() && mechanics.holdings().isEmpty(), top.get("spent"))
                .keepIf(mechanics.brings().isEmpty(), top.get("brings"))
                .keepIf(mechanics.mayBring().isEmpty(), top.get("mayBring"))
                .keepIf(!mechanics.restart(), top.get("restart"))
                .keepIf(passages.isEmpty(), top.get("passages"));
        Temple temple;
        try {
            temple = build(builder.properties(ownData.gameData()), maze, passages);
        } catch (Misfits found) {
            report(found, maze, passages, top);
            return Optional.empty();
        }
        LockEnds.checkStairs(temple, maze);
        if (heading.fileHasFaults()) {
            return Optional.empty();
        }
        List<Diagnostic> findings = new ArrayList<>(pointer.check(temple, maze.floors));
        findings.addAll(BackwardLocks.check(temple, maze));
        for (RoomEntry entry : entries.values()) {
            findWhatIsLeftOut(entry, maze.uses(entry.token()), declared, findings);
        }
        Map<Position, RoomOrigin> origins = new HashMap<>();
        for (Position cell : maze.rooms.keySet()) {
            RoomEntry entry = maze.at(cell);
            origins.put(cell, new RoomOrigin(entry.location(), entry.token(), cell, Optional.empty()));
        }
        return Optional.of(new SourcedTemple(
                temple, SourcedTemple.Kind.LAYOUT, heading.location(), origins, findings, List.of(), Optional.empty()));
    }

    private static List<Dungeon> dungeons(JsonValue table, LayoutContext layout, boolean hasRestart) {
        Maze maze = layout.maze();
        return new DungeonsReader(layout.declared(), "floor", maze.floors)
                .read(
                        table,
                        hasRestart,
                        (dungeon, at) -> maze.find(at, "the place")
                                .map(dungeon::restartingAt)
                                .orElse(dungeon));
    }

    /** Once for each token, however many cells bear it. */
    private static void report(Misfits misfits, Maze maze, List<Connection> passages, JsonObject top) {
        Set<List<Object>> told = new HashSet<>();
        for (Misfits.Misfit misfit : misfits.all()) {
            JsonValue at = top.value();
            if (misfit.subject() instanceof Room room) {
                at = maze.at(room.position()).value();
            } else if (misfit.subject() instanceof Connection passage) {
                at = top.get("passages").listWithGaps().get(passages.indexOf(passage));
            }
            if (told.add(List.of(at.keyLocation(), misfit.message()))) {
                at.keyError(misfit.message());
            }
        }
    }

    private static Temple build(TempleBuilder builder, Maze maze, List<Connection> passages) {
        for (String floor : maze.floors) {
            builder.floor(floor);
        }
        for (Map.Entry<Position, RoomEntry> cell : maze.rooms.entrySet()) {
            RoomEntry entry = cell.getValue();
            entry.describe(builder.room(cell.getKey(), entry.type().orElseThrow()));
        }
        for (Connection passage : passages) {
            builder.connect(passage);
        }
        return builder.build();
    }

    private static TempleBuilder header(Heading heading, JsonObject top) {
        return heading.builder(top)
                .generated(top.get("generated").flag())
                .endsInMasterRoom(top.get("exit").keyword(EXITS).isPresent())
                .defaultSide(top.get("defaultSide").keyword(DEFAULT_SIDES).orElse(Side.DOOR));
    }

    /** A field that may sit at the top or under {@code dungeonLayout}, but not in both places. */
    private static JsonValue field(String key, JsonObject top, JsonObject inner) {
        if (top.get(key).isPresent() && inner.get(key).isPresent()) {
            inner.get(key)
                    .keyError("\"" + key + "\" is both here and at the top of the file, on line "
                            + top.get(key).keyLocation().line() + "; keep one");
        }
        return top.get(key).isPresent() ? top.get(key) : inner.get(key);
    }

    private static JsonValue requiredField(String key, JsonObject top, JsonObject inner) {
        JsonValue value = field(key, top, inner);
        return value.isPresent() ? value : (inner.value().isPresent() ? inner : top).require(key);
    }

    private static Map<String, RoomEntry> entries(JsonValue table, LayoutContext layout) {
        Map<String, RoomEntry> entries = new LinkedHashMap<>();
        for (JsonValue member : table.table()) {
            RoomEntry entry = new RoomEntry(member, layout);
            if (entry.token().equals(Maze.NO_ROOM) && entry.type().isPresent()) {
                member.keyError("the token \"_\" always means no room; give this room another token");
            }
            entries.put(entry.token(), entry);
        }
        return entries;
    }

    /** Loot and locks in an entry that gives no room never reach the temple, so the audit cannot see them. */
    private static void findWhatIsLeftOut(
            RoomEntry entry, boolean used, Declarations declared, List<Diagnostic> findings) {
        if (used && entry.type().isPresent()) {
            return;
        }
        String room = Spelling.quote(entry.token()) + (used ? " is a wall" : " is in no cell of the maze");
        if (used ? entry.hasLoot() : entry.hasAKey(declared)) {
            // A spare entry may be a room that the author is keeping for later.
            findings.add(finding(Rule.LOST_LOOT, room + ", so no hero gets its loot", entry)
                    .withSeverity(used ? Rule.LOST_LOOT.severity() : Severity.WARNING));
        }
        if (entry.hasALock()) {
            findings.add(finding(Rule.IGNORED_LOCK, room + ", so its lock has no effect", entry));
        }
    }

    private static Diagnostic finding(Rule rule, String message, RoomEntry entry) {
        return Diagnostic.of(new Finding(rule, message, List.of()), entry.location());
    }
}
