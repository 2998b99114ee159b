package dev.temples.convert.alttp;

import dev.temples.compiler.classic.dungeon.CellFlag;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.KeyDrop;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.convert.draft.DraftCell;
import dev.temples.convert.python.Expr;
import dev.temples.convert.recipe.Recipe;
import dev.temples.convert.recipe.Ruling;
import dev.temples.convert.text.ConvertException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Puts enemies, chests, keys, puzzles and names into the cells. */
final class CellContents {
    private final Original original;
    private final Tables tables;
    private final CellGrid grid;
    private final Map<DraftCell, Integer> enemies = new HashMap<>();
    private final Map<DraftCell, Integer> crowding = new HashMap<>();
    private final Set<DraftCell> potKeys = new HashSet<>();
    private final Set<DraftCell> keyDrops = new HashSet<>();

    private CellContents(Original original, Tables tables, CellGrid grid) {
        this.original = original;
        this.tables = tables;
        this.grid = grid;
    }

    static void fill(Original original, Tables tables, CellGrid grid, Recipe recipe) {
        CellContents contents = new CellContents(original, tables, grid);
        List<Area> rooms = original.areas().stream()
                .filter(area -> !area.equals(original.boss()))
                .toList();
        rooms.forEach(contents::addSprites);
        contents.addStraySprites(recipe);
        contents.enemies.forEach((spot, count) -> grid.draft.fill(spot, cell -> cell.enemies(count)));
        rooms.forEach(contents::addItems);
        rooms.forEach(contents::addShutters);
        contents.nameHalls();
        grid.draft.fill(grid.spots(original.boss()).get(0), cell -> cell.flag(CellFlag.BOSS, true));
        Area entrance = original.entrance();
        DraftCell start = entrance.exits().stream()
                .filter(tables.doors()::leadsOutside)
                .map(door -> grid.spotOf(entrance, door))
                .findFirst()
                .orElse(grid.spots(entrance).get(0));
        grid.draft.fill(start, cell -> cell.flag(CellFlag.ENTRANCE, true));
    }

    private void addSprites(Area area) {
        tables.sprites().of(area).forEach(sprite -> add(sprite, nearest(area, sprite.screen())));
        tables.pots().of(area).stream()
                .filter(PotTable.Pot::hidesSwitch)
                .forEach(pot -> addPuzzle(nearest(area, pot.screen())));
    }

    /** Sprites that the tables put in no area. Those of the boss's supertile are the boss. */
    private void addStraySprites(Recipe recipe) {
        List<Sprite> strays = original.areas().stream()
                .map(grid.placement::supertile)
                .distinct()
                .filter(supertile -> supertile != grid.placement.supertile(original.boss()))
                .flatMap(supertile -> tables.sprites().in(supertile).stream())
                .filter(sprite -> sprite.area().isEmpty() && sprite.role() != Sprite.Role.SCENERY)
                .toList();
        Map<String, Area> ruled = new HashMap<>();
        for (Ruling ruling : recipe.rulings(Ruling.Kind.SPRITE)) {
            ruled.put(
                    ruling.subject()
                            .among(strays, Sprite::kind, "sprite without an area")
                            .kind(),
                    original.named(ruling.word("in")));
        }
        Map<String, Diagnostic> problems = new LinkedHashMap<>();
        for (Sprite sprite : strays) {
            Area area = ruled.get(sprite.kind());
            if (area != null) {
                add(sprite, nearest(area, sprite.screen()));
            } else if (sprite.role() != Sprite.Role.BOSS && grid.draft.has(grid.spot(sprite.screen()))) {
                add(sprite, grid.spot(sprite.screen()));
            } else if (sprite.role() != Sprite.Role.SWITCH) {
                problems.putIfAbsent(
                        sprite.kind(),
                        Diagnostic.error(
                                sprite.location(),
                                "the tables do not say which area holds this " + sprite.kind() + "; "
                                        + Ruling.Kind.SPRITE.advice(sprite.kind())));
            }
        }
        ConvertException.throwIfAny(List.copyOf(problems.values()));
    }

    private void add(Sprite sprite, DraftCell spot) {
        if (sprite.role() == Sprite.Role.SWITCH) {
            addPuzzle(spot);
        } else if (sprite.role() != Sprite.Role.SCENERY) {
            enemies.merge(spot, 1, Integer::sum);
        }
    }

    private void addItems(Area area) {
        area.exits().stream()
                .filter(door -> !door.screens().isEmpty())
                .forEach(door -> crowding.merge(grid.spotOf(area, door), 1, Integer::sum));
        // The tables have no torches, but name a room after them, unless its torch only holds a key.
        if (area.name().contains("Torch")
                && area.locations().stream().noneMatch(place -> place.string().endsWith("Torch"))) {
            addPuzzle(grid.spots(area).get(0));
        }
        for (Expr location : area.locations()) {
            Optional<PotTable.LooseKey> key = tables.pots().keyAt(location.string());
            if (key.isPresent()) {
                addKey(area, key.get(), location);
            } else if (tables.areas().isEvent(location.string())) {
                addPuzzle(grid.spots(area).get(0));
            } else {
                Chest chest = tables.chests().at(location);
                // The tables give a chest's area but not its screen. Chests stand away from doors, and from each other.
                DraftCell spot =
                        Collections.min(grid.spots(area), Comparator.comparing(each -> crowding.getOrDefault(each, 0)));
                crowding.merge(spot, 1, Integer::sum);
                grid.draft.fill(spot, cell -> cell.chest(chest));
            }
        }
    }

    private void addKey(Area area, PotTable.LooseKey key, Expr location) {
        boolean dropped = key.carrier().isPresent();
        Optional<Screen> screen = dropped
                ? tables.sprites().in(key.supertile()).stream()
                        .skip(key.carrier().getAsInt())
                        .findFirst()
                        .filter(sprite -> sprite.role() == Sprite.Role.ENEMY)
                        .map(Sprite::screen)
                : tables.pots().of(area).stream()
                        .filter(PotTable.Pot::hidesKey)
                        .map(PotTable.Pot::screen)
                        .findFirst();
        DraftCell spot = nearest(
                area,
                screen.orElseThrow(() -> new ConvertException(
                        key.location(),
                        "the tables have no " + (dropped ? "enemy" : "pot") + " for " + location.string())));
        if (!(dropped ? keyDrops : potKeys).add(spot)) {
            throw new ConvertException(
                    location.location(),
                    location.string() + " is the second key of its kind in one cell. " + grid.placement.advice(area));
        }
        KeyDrop drop = key.big() ? KeyDrop.BIG : KeyDrop.SMALL;
        grid.draft.fill(
                spot, dropped ? cell -> cell.keyDrop(Optional.of(drop)) : cell -> cell.flag(CellFlag.POT_KEY, true));
    }

    /** A shutter with no enemies behind it opens to a switch or a riddle. */
    private void addShutters(Area area) {
        for (Door door : area.exits()) {
            if (door.seals()) {
                DraftCell spot = grid.spotOf(area, door);
                grid.spots(area).forEach(own -> grid.draft.fill(own, cell -> cell.flag(CellFlag.SHUTTER, true)));
                if (grid.hall(spot).stream().noneMatch(enemies::containsKey)) {
                    addPuzzle(spot);
                }
            }
        }
    }

    /** A hall is named after the first of its areas. */
    private void nameHalls() {
        Set<DraftCell> named = new HashSet<>();
        for (Area area : original.areas()) {
            grid.hall(grid.spots(area).get(0)).stream()
                    .filter(named::add)
                    .forEach(spot -> grid.draft.fill(spot, cell -> cell.room(area.name())));
        }
    }

    private void addPuzzle(DraftCell spot) {
        grid.draft.fill(spot, cell -> cell.flag(CellFlag.PUZZLE, true));
    }

    private DraftCell nearest(Area area, Screen screen) {
        return grid.spot(grid.placement.nearest(area, screen));
    }
}
