package dev.temples.convert.alttp;

import dev.temples.convert.draft.DraftCell;
import dev.temples.convert.recipe.Ruling;
import dev.temples.convert.text.ConvertException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What the original's locks shut off, for every choice of open ones. Cells must not open up more than that. */
final class Locks {
    private static final int MAX_LOCKS = 12;

    /** A choice of open locks, and the areas that it puts in reach of the entrance. */
    private record Choice(Set<String> open, Set<Area> reach) {}

    private final Original original;
    private final Graph<Area> areas = new Graph<>();
    private final List<String> names;
    private final List<Choice> choices = new ArrayList<>();
    private final Set<Area> everInReach;

    Locks(Original original) {
        this.original = original;
        original.ways().forEach(way -> areas.add(way.from(), way.to(), way.lock()));
        names = original.ways().stream()
                .flatMap(way -> way.lock().stream())
                .distinct()
                .toList();
        if (names.size() > MAX_LOCKS) {
            throw new ConvertException(
                    original.entrance().location(), "the dungeon has more locks than the limit of " + MAX_LOCKS);
        }
        for (int bits = 0; bits < 1 << names.size(); bits++) {
            Set<String> open = new HashSet<>();
            BitSet.valueOf(new long[] {bits}).stream().forEach(bit -> open.add(names.get(bit)));
            choices.add(new Choice(open, areas.reach(original.entrance(), open)));
        }
        everInReach = choices.get(choices.size() - 1).reach();
    }

    /**
     * Whether a one-way passage may become a side, which works both ways: it may if the hero can always walk round to
     * its start anyway, or never gets there at all.
     */
    boolean losesNothingBackwards(AreaWay way) {
        return !everInReach.contains(way.from())
                || choices.stream()
                        .filter(choice -> choice.reach().contains(way.to()))
                        .allMatch(choice -> areas.reach(way.to(), choice.open()).contains(way.from()));
    }

    /** Stops if cells that hold several areas lead round a lock, or if a cell is cut off. */
    void verify(CellGrid grid) {
        DraftCell start = grid.spots(original.entrance()).get(0);
        Set<DraftCell> withAllOpen = grid.steps.reach(start, new HashSet<>(names));
        for (Area area : original.areas()) {
            if (!withAllOpen.containsAll(grid.spots(area))) {
                throw new ConvertException(
                        area.location(),
                        "nothing leads from the entrance to " + area.name() + "; if the way is outside, "
                                + Ruling.Kind.WALK.advice("<area>"));
            }
        }
        // From the most locks open to the fewest, so that the message names few locks.
        for (int i = choices.size() - 1; i >= 0; i--) {
            Choice choice = choices.get(i);
            List<DraftCell> reach = List.copyOf(grid.steps.reach(start, choice.open()));
            List<Area> early = original.areas().stream()
                    .filter(area ->
                            everInReach.contains(area) && !choice.reach().contains(area))
                    .filter(area -> reach.contains(grid.spots(area).get(0)))
                    .sorted(Comparator.comparingInt(
                            area -> reach.indexOf(grid.spots(area).get(0))))
                    .toList();
            Optional<Area> exposed = early.stream().filter(this::matters).findFirst();
            if (exposed.isPresent()) {
                throw wayRound(choice, early.get(0), exposed.get(), grid);
            }
        }
    }

    private boolean matters(Area area) {
        return !area.locations().isEmpty()
                || original.ways().stream()
                        .anyMatch(way -> way.from().equals(area) && way.lock().isPresent());
    }

    private ConvertException wayRound(Choice choice, Area first, Area exposed, CellGrid grid) {
        String shut =
                names.stream().filter(name -> !choice.open().contains(name)).collect(Collectors.joining(" or "));
        String sharers = original.areas().stream()
                .filter(area ->
                        choice.reach().contains(area) && !Collections.disjoint(grid.spots(area), grid.spots(first)))
                .map(Area::name)
                .collect(Collectors.joining(", "));
        return new ConvertException(
                first.location(),
                first.name() + " shares a room with " + (sharers.isEmpty() ? "another area" : sharers)
                        + ", so the hero would reach " + exposed.name() + " without " + shut + ". "
                        + grid.placement.advice(first));
    }
}
