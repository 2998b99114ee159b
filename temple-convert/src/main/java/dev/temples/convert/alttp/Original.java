package dev.temples.convert.alttp;

import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.convert.draft.Barriers;
import dev.temples.convert.python.Expr;
import dev.temples.convert.recipe.Recipe;
import dev.temples.convert.recipe.Ruling;
import dev.temples.convert.recipe.Word;
import dev.temples.convert.text.ConvertException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One dungeon as the tables describe it: areas, and the ways between them. */
record Original(List<Area> areas, List<AreaWay> ways, Area entrance, Area boss) {
    static Original of(String dungeon, Tables tables, Recipe recipe) {
        List<Area> all = tables.areas().areasOf(dungeon, tables.doors());
        List<Area> areas = new ArrayList<>(all);
        recipe.rulings(Ruling.Kind.OMIT).forEach(ruling -> omit(areas, ruling));
        List<AreaWay> ways = new ArrayList<>();
        for (Area area : areas) {
            for (Door door : area.exits()) {
                way(area, door, all, tables)
                        .filter(way -> areas.contains(way.to()))
                        .ifPresent(ways::add);
            }
        }
        for (Ruling walk : recipe.rulings(Ruling.Kind.WALK)) {
            Area from = named(areas, walk.subject());
            Area to = named(areas, walk.word("to"));
            String name = "the walk from " + from.name() + " to " + to.name();
            Door door = new Door(name, Door.Type.WARP, List.of(), 0, CellSide.OPEN, false, false, walk.location());
            ways.add(new AreaWay(from, door, to, Optional.empty()));
        }
        Area entrance = theOne(
                Ruling.Kind.ENTRANCE,
                areas,
                area -> area.exits().stream().anyMatch(tables.doors()::leadsOutside),
                recipe);
        Area boss = theOne(
                Ruling.Kind.BOSS,
                areas,
                area -> area.locations().stream()
                        .anyMatch(place -> place.string().endsWith(" - Boss")),
                recipe);
        // The hero wins every fight, and so is never knocked out of the boss's arena.
        ways.removeIf(way -> way.from().equals(boss) && way.type() == Door.Type.HOLE);
        return new Original(areas, ways, entrance, boss);
    }

    /** The area that an override names. */
    Area named(Word name) {
        return named(areas, name);
    }

    List<AreaWay> ways(Door.Type type) {
        return ways.stream().filter(way -> way.type() == type).toList();
    }

    private static void omit(List<Area> areas, Ruling ruling) {
        Area area = named(areas, ruling.subject());
        if (!area.locations().isEmpty()
                || area.exits().stream()
                        .anyMatch(door -> Barriers.lockOf(door.side()).isPresent())) {
            throw new ConvertException(
                    ruling.location(), area.name() + " cannot be left out: an item or a lock would go with it");
        }
        areas.remove(area);
    }

    private static Area named(List<Area> areas, Word name) {
        return name.among(areas, Area::name, "area");
    }

    private static Area theOne(Ruling.Kind role, List<Area> areas, Predicate<Area> fits, Recipe recipe) {
        List<Ruling> rulings = recipe.rulings(role);
        if (rulings.size() > 1) {
            throw new ConvertException(rulings.get(1).location(), "a dungeon has only one " + role.keyword());
        }
        if (rulings.size() == 1) {
            return named(areas, rulings.get(0).subject());
        }
        List<Area> found = areas.stream().filter(fits).toList();
        if (found.size() != 1) {
            String have = found.isEmpty()
                    ? "no " + role.keyword()
                    : "more than one " + role.keyword() + ": "
                            + found.stream().map(Area::name).collect(Collectors.joining(", "));
            throw new ConvertException(
                    recipe.location(), "the tables give this dungeon " + have + "; " + role.advice("<area>"));
        }
        return found.get(0);
    }

    private static Optional<AreaWay> way(Area from, Door door, List<Area> areas, Tables tables) {
        if (door.noExit() || tables.doors().leadsOutside(door)) {
            return Optional.empty();
        }
        Optional<Expr> farName = tables.pairings().farDoor(door);
        if (farName.isPresent()) {
            Door far = tables.doors().door(farName.get());
            if (far.type() != door.type()) {
                throw new ConvertException(
                        farName.get().location(), door.name() + " and " + far.name() + " are not of one type");
            }
            Area to = target(areas, area -> area.exits().contains(far), door, farName.get());
            return Optional.of(new AreaWay(from, door, to, Optional.of(far)));
        }
        Optional<Expr> landing = tables.pairings().landing(door);
        if (landing.isPresent() && door.type() != Door.Type.DOORWAY && door.type() != Door.Type.STAIRS) {
            Area to = target(areas, area -> area.name().equals(landing.get().string()), door, landing.get());
            return Optional.of(new AreaWay(from, door, to, Optional.empty()));
        }
        // Some paths exist only once the randomizer has shuffled the doors.
        if (door.type() == Door.Type.PATH) {
            return Optional.empty();
        }
        throw new ConvertException(door.location(), "DoorShuffle.py does not say where " + door.name() + " leads");
    }

    private static Area target(List<Area> areas, Predicate<Area> fits, Door door, Expr name) {
        return areas.stream()
                .filter(fits)
                .findFirst()
                .orElseThrow(() -> new ConvertException(
                        name.location(), door.name() + " leads to " + name.string() + ", which is not in its dungeon"));
    }
}
