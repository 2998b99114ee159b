package dev.temples.compiler.read.map;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.read.fields.Declarations;
import dev.temples.compiler.read.fields.DungeonsReader;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.legend.Destination;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.Numbers;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Dungeon;
import dev.temples.model.Position;
import java.util.List;

/** Reads a legend's {@code dungeons}. Where one restarts becomes an ignored object, on which the hero lands. */
record MapDungeons(List<MatchedLevel> levels, Targets targets, LegendRule none) {
    List<Dungeon> read(JsonValue table, Declarations declared, boolean hasRestart) {
        List<String> names = levels.stream().map(level -> level.name).toList();
        return new DungeonsReader(declared, "level", names).read(table, hasRestart, this::restartAt);
    }

    private Dungeon restartAt(Dungeon dungeon, JsonValue at) {
        if (!at.isObject()) {
            at.error("\"restartAt\" must be a place, such as {\"level\": \"cave\", \"x\": 3, \"y\": 7}, or selectors");
            return dungeon;
        }
        Destination destination = Destination.read(at, at, Numbers.FILLED);
        if (dungeon.floors().isEmpty()) {
            return dungeon;
        } else if (destination instanceof Destination.Place place
                && place.level().isEmpty()
                && dungeon.floors().size() > 1) {
            at.error("the dungeon has several levels, so \"restartAt\" needs \"level\"");
        }
        MatchedLevel first = levels.stream()
                .filter(level -> level.name.equals(dungeon.floors().get(0)))
                .findFirst()
                .orElseThrow();
        try {
            List<Match> found = targets.find(first, "restartAt", destination, at.location());
            if (found.size() == 1) {
                return landingOn(found.get(0), dungeon, at.location());
            }
            at.error("\"restartAt\" must fit one object, and fits " + References.listed(found, Match::describe));
        } catch (MissedTarget miss) {
            at.error("\"restartAt\" " + miss.complaint.get());
        }
        return dungeon;
    }

    private Dungeon landingOn(Match target, Dungeon dungeon, Location location) {
        Meaning meaning = new Meaning(none, Role.IGNORE);
        meaning.restartOf = dungeon.name();
        MapObject object = target.object;
        target.level.add(MapObject.upright("", "\"restartAt\"", "", object.layer(), object.box(), location), meaning);
        // The tile is known once the map is flooded.
        return dungeon.restartingAt(new Position(target.level.name, 0, 0));
    }
}
