package dev.temples.convert.alttp;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.convert.recipe.Recipe;
import dev.temples.convert.recipe.Ruling;
import dev.temples.convert.recipe.Word;
import dev.temples.convert.text.ConvertException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out which screens each area covers, from its doors, its sprites and its pots. */
final class ScreenCover {
    private final Original original;
    private final Map<Area, NavigableSet<Screen>> screens = new HashMap<>();
    private final Set<Area> ruled = new HashSet<>();
    private final Graph<Area> paths = new Graph<>();

    ScreenCover(Original original, Tables tables, Recipe recipe) {
        this.original = original;
        original.ways(Door.Type.PATH).forEach(way -> paths.addBothWays(way.from(), way.to(), Optional.empty()));
        original.areas().forEach(area -> of(area).addAll(evidence(area, tables)));
        recipe.rulings(Ruling.Kind.PLACE).forEach(this::obey);
        forEachMiddleDoor(this::pickHalf);
        forEachMiddleDoor(this::spreadAlongWall);
        inherit();
        original.areas().forEach(this::closeDiagonal);
    }

    NavigableSet<Screen> of(Area area) {
        return screens.computeIfAbsent(area, unused -> new TreeSet<>());
    }

    int supertile(Area area) {
        return of(area).first().supertile();
    }

    /** Where an area is, and how to put it elsewhere. */
    String advice(Area area) {
        String quadrants =
                of(area).stream().map(Screen::quadrantName).distinct().collect(Collectors.joining(", "));
        return area.name() + " covers the " + quadrants + " of supertile 0x" + Integer.toHexString(supertile(area))
                + "; to move it, " + Ruling.Kind.PLACE.advice(area.name());
    }

    /** Whether an override, not the tables, says where the area is. */
    boolean isRuled(Area area) {
        return ruled.contains(area);
    }

    /** The area's screen that is closest to the given one. */
    Screen nearest(Area area, Screen screen) {
        return Collections.min(of(area), Comparator.comparingInt(screen::distanceTo));
    }

    /** The area's screen that holds one of its doors. */
    Screen screenOf(Area area, Door door) {
        return door.screens().stream()
                .filter(of(area)::contains)
                .findFirst()
                .orElseGet(() -> door.screens().isEmpty()
                        ? of(area).first()
                        : nearest(area, door.screens().get(0)));
    }

    private static List<Screen> evidence(Area area, Tables tables) {
        List<Screen> found = new ArrayList<>();
        area.exits().stream().filter(door -> door.screens().size() == 1).forEach(door -> found.addAll(door.screens()));
        tables.sprites().of(area).stream()
                .filter(sprite -> sprite.role() != Sprite.Role.BOSS)
                .forEach(sprite -> found.add(sprite.screen()));
        tables.pots().of(area).forEach(pot -> found.add(pot.screen()));
        return found;
    }

    private void obey(Ruling place) {
        Area area = original.named(place.subject());
        if (!ruled.add(area)) {
            throw new ConvertException(place.location(), area.name() + " is placed twice");
        }
        int supertile = place.word("supertile").numberUpTo(Screen.LAST_SUPERTILE);
        of(area).clear();
        for (Word screen : place.words("screens")) {
            of(area).add(Screen.of(supertile, screen.keyword(Screen.QUADRANTS)));
        }
    }

    private void forEachMiddleDoor(BiConsumer<Area, Door> action) {
        for (Area area : original.areas()) {
            area.exits().stream()
                    .filter(door -> door.screens().size() == 2 && !isRuled(area))
                    .forEach(door -> action.accept(area, door));
        }
    }

    /** A door in the middle of a wall goes to the half that suits the areas at both its ends. */
    private void pickHalf(Area area, Door door) {
        Optional<AreaWay> way = original.ways().stream()
                .filter(each -> each.door().equals(door))
                .findFirst();
        int[] fit = new int[2];
        for (int half = 0; half < 2; half++) {
            fit[half] = fit(area, door.screens().get(half));
            Optional<Door> far =
                    way.flatMap(AreaWay::far).filter(each -> each.screens().size() == 2);
            if (far.isPresent()) {
                fit[half] += fit(way.orElseThrow().to(), far.get().screens().get(half));
            }
        }
        of(area).add(door.screens().get(fit[1] > fit[0] ? 1 : 0));
    }

    private int fit(Area area, Screen screen) {
        if (of(area).contains(screen)) {
            return 2;
        }
        if (isRuled(area) || isTaken(screen, area)) {
            return -4;
        }
        return of(area).stream().anyMatch(own -> own.distanceTo(screen) == 1) ? 1 : 0;
    }

    /** A room with a door in the middle of a wall runs along all of that wall, unless another room is there. */
    private void spreadAlongWall(Area area, Door door) {
        if (!area.equals(original.boss())) {
            door.screens().stream().filter(screen -> !isTaken(screen, area)).forEach(of(area)::add);
        }
    }

    /** Whether another room covers the screen. */
    private boolean isTaken(Screen screen, Area by) {
        Set<Area> room = paths.reach(by);
        return original.areas().stream()
                .anyMatch(other -> !room.contains(other) && of(other).contains(screen));
    }

    /** An area with nothing to place it by lies in a screen of the areas that its paths lead to. */
    private void inherit() {
        List<Diagnostic> problems = new ArrayList<>();
        Map<Area, Screen> inherited = new HashMap<>();
        for (Area area : original.areas()) {
            if (of(area).isEmpty()) {
                List<Screen> choice = screensAround(area);
                if (choice.isEmpty() || (choice.size() > 1 && !area.locations().isEmpty())) {
                    problems.add(Diagnostic.error(
                            area.location(),
                            "the tables do not say which screen holds " + area.name() + "; "
                                    + Ruling.Kind.PLACE.advice(area.name())));
                } else {
                    inherited.put(area, choice.get(0));
                }
            }
        }
        ConvertException.throwIfAny(problems);
        inherited.forEach((area, screen) -> of(area).add(screen));
    }

    /** The screens of the nearest placed area of its room, less those that its other neighbours rule out. */
    private List<Screen> screensAround(Area area) {
        List<Screen> choice = new ArrayList<>();
        paths.reach(area).stream()
                .map(this::of)
                .filter(own -> !own.isEmpty())
                .findFirst()
                .ifPresent(choice::addAll);
        for (AreaWay way : original.ways(Door.Type.PATH)) {
            Set<Screen> neighbour = of(way.from().equals(area) ? way.to() : way.from());
            if ((way.from().equals(area) || way.to().equals(area)) && !Collections.disjoint(choice, neighbour)) {
                choice.retainAll(neighbour);
            }
        }
        return choice;
    }

    private void closeDiagonal(Area area) {
        NavigableSet<Screen> own = of(area);
        Screen first = own.first();
        Screen last = own.last();
        if (own.stream().anyMatch(screen -> screen.supertile() != first.supertile())) {
            throw oddShape(area, "lies in more than one supertile");
        }
        if (own.size() == 2 && first.distanceTo(last) == 2) {
            own.add(Stream.of(new Screen(first.row(), last.col()), new Screen(last.row(), first.col()))
                    .filter(corner -> !isRuled(area) && !isTaken(corner, area))
                    .findFirst()
                    .orElseThrow(() -> oddShape(area, "covers two screens that touch only at a corner")));
        }
    }

    private ConvertException oddShape(Area area, String shape) {
        return new ConvertException(area.location(), area.name() + " " + shape + ". " + advice(area));
    }
}
