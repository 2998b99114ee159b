package dev.temples.convert.alttp;

import dev.temples.convert.draft.DraftCell;
import dev.temples.convert.recipe.Recipe;
import dev.temples.convert.recipe.Ruling;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gives each supertile its floor, counted from the entrance's. */
final class Storeys {
    /** Doors keep to a floor and stairs climb one; a hole or a warp tells only where neither of those does. */
    private static final List<Door.Type> MOST_TELLING_FIRST =
            List.of(Door.Type.DOORWAY, Door.Type.STAIRS, Door.Type.HOLE, Door.Type.PATH, Door.Type.WARP);

    private final ScreenCover placement;
    private final Map<Integer, Integer> levels = new HashMap<>();
    private final Set<String> reversed = new HashSet<>();

    Storeys(Original original, ScreenCover placement, Recipe recipe) {
        this.placement = placement;
        for (Ruling ruling : recipe.rulings(Ruling.Kind.DESCENDS)) {
            List<AreaWay> climbing = original.ways(Door.Type.STAIRS).stream()
                    .filter(way -> way.door().climb() > 0)
                    .toList();
            AreaWay way = ruling.subject().among(climbing, each -> each.door().name(), "climbing stairs");
            reversed.add(way.door().name());
            reversed.add(way.far().orElseThrow().name());
        }
        List<AreaWay> ways = original.ways().stream()
                .sorted(Comparator.comparingInt(way -> MOST_TELLING_FIRST.indexOf(way.type())))
                .toList();
        levels.put(placement.supertile(original.entrance()), 0);
        for (Optional<AreaWay> next = frontier(ways); next.isPresent(); next = frontier(ways)) {
            cross(next.get());
        }
    }

    /** A part that nothing joins to the entrance counts as on its floor; it is reported later, as out of reach. */
    DraftCell spot(Screen screen) {
        return new DraftCell(levels.getOrDefault(screen.supertile(), 0), screen.row(), screen.col());
    }

    private Optional<AreaWay> frontier(List<AreaWay> ways) {
        return ways.stream()
                .filter(way -> isKnown(way.from()) != isKnown(way.to()))
                .findFirst();
    }

    private boolean isKnown(Area area) {
        return levels.containsKey(placement.supertile(area));
    }

    private void cross(AreaWay way) {
        int climb = way.type() == Door.Type.HOLE ? -1 : way.door().climb();
        if (reversed.contains(way.door().name())) {
            climb = -climb;
        }
        boolean forwards = isKnown(way.from());
        int known = spot(placement.of(forwards ? way.from() : way.to()).first()).level();
        levels.put(placement.supertile(forwards ? way.to() : way.from()), forwards ? known + climb : known - climb);
    }
}
