package dev.temples.compiler.read.map;

import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.read.fields.Declarations;
import dev.temples.compiler.read.fields.DungeonsReader;
import dev.temples.compiler.read.map.Targets.Miss;
import dev.temples.compiler.read.map.Targets.Target;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.legend.Destination;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.Numbers;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Condition;
import dev.temples.model.Dungeon;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Mechanics;
import dev.temples.model.Position;
import dev.temples.model.TempleBuilder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A legend's {@code dungeons}. Where one restarts becomes an ignored object, on which the hero lands as from a warp. */
final class MapDungeons {
    final List<Dungeon> dungeons;

    /** With those objects. */
    final List<MatchedLevel> levels;

    private final Targets targets;
    private final Placing placing;
    private final LegendRule none;

    MapDungeons(
            JsonValue table,
            Declarations declared,
            boolean hasRestart,
            List<MatchedLevel> matched,
            Targets targets,
            Placing placing,
            LegendRule none) {
        this.targets = targets;
        this.placing = placing;
        this.none = none;
        levels = new ArrayList<>(matched);
        List<String> names = matched.stream().map(MatchedLevel::name).toList();
        dungeons = new DungeonsReader(declared, "level", names).read(table, hasRestart, this::restartAt);
    }

    private Dungeon restartAt(Dungeon dungeon, JsonValue at) {
        if (!at.isObject()) {
            at.error("\"restartAt\" must be a place, such as {\"level\": \"cave\", \"x\": 3, \"y\": 7}, or selectors");
            return dungeon;
        }
        Destination destination = Destination.read(at, at, Numbers.FILLED);
        if (destination instanceof Destination.Place place
                && place.level().isEmpty()
                && dungeon.floors().size() > 1) {
            at.error("the dungeon has several levels, so \"restartAt\" needs \"level\"");
        }
        List<Miss> misses = new ArrayList<>();
        List<Target> found = dungeon.floors().isEmpty()
                ? List.of()
                : targets.find(
                        levels.stream()
                                .filter(level ->
                                        level.name().equals(dungeon.floors().get(0)))
                                .findFirst()
                                .orElseThrow(),
                        destination,
                        placing,
                        at.location(),
                        misses);
        for (Miss miss : misses) {
            at.error("\"restartAt\" " + miss.complaint().get());
        }
        if (found.size() > 1) {
            at.error("\"restartAt\" must fit one object, and fits " + References.listed(found, Target::describe));
        }
        if (found.size() != 1) {
            return dungeon;
        }
        MapObject target = found.get(0).object();
        String level = found.get(0).level().name();
        Meaning meaning = new Meaning(none, Role.IGNORE);
        meaning.restartOf = dungeon.name();
        MapObject landing = MapObject.upright(
                "\2" + dungeon.name(),
                "\"restartAt\"",
                "",
                target.layer(),
                target.box(),
                Optional.empty(),
                at.location());
        levels.replaceAll(it -> it.name().equals(level) ? it.plus(List.of(landing), List.of(meaning)) : it);
        // The tile is known once the map is flooded.
        return dungeon.restartingAt(new Position(level, 0, 0));
    }

    /** Tells the conditions that wasting, a restart in place or leaving a dungeon can make false, if there is such a move. */
    Optional<Predicate<Condition>> unsteady(Mechanics mechanics) {
        Set<String> switches = new HashSet<>(mechanics.restartsInPlace() ? mechanics.resets() : List.of());
        for (Dungeon dungeon : dungeons) {
            switches.addAll(dungeon.resets());
        }
        Set<Item> items = new HashSet<>();
        for (Holding holding : mechanics.holdings()) {
            if (holding.wastable()) {
                items.add(holding.item());
            }
        }
        return switches.isEmpty() && items.isEmpty()
                ? Optional.empty()
                : Optional.of(condition -> condition.leaves().stream()
                        .anyMatch(leaf -> leaf instanceof Condition.Has has
                                ? items.contains(has.item())
                                : leaf instanceof Condition.SwitchIs is && switches.contains(is.switchName())));
    }

    /** Gives a builder these mechanics with these dungeons, which restart as the flooded map has it. */
    static TempleBuilder in(TempleBuilder builder, Mechanics own, List<Dungeon> dungeons, Survey survey) {
        return builder.mechanics(new Mechanics(
                own.switches(),
                own.spent(),
                own.brings(),
                own.mayBring(),
                own.restart(),
                own.resets(),
                own.connections(),
                own.holdings(),
                TileMaps.restarting(dungeons, survey),
                own.restartsInPlace(),
                own.endless()));
    }
}
