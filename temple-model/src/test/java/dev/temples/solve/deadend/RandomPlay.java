package dev.temples.solve.deadend;

import dev.temples.solve.zones.Edge;
import dev.temples.solve.zones.Stash;
import dev.temples.solve.zones.ZoneGraph;
import dev.temples.solve.zones.ZoneState;
import dev.temples.solve.zones.ZoneStep;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/** Random steps until the hero has won or is in a dead end. */
final class RandomPlay {
    /** The state before each step, and after the last. */
    final List<ZoneState> states = new ArrayList<>();

    final List<ZoneStep> steps = new ArrayList<>();
    final ZoneState end;

    RandomPlay(ZoneState start, Random random) {
        end = new ZoneState(start);
        states.add(start);
        // Heroes who seldom take or seldom open find other dead ends than those who always do.
        int takes = 1 + random.nextInt(10);
        int opens = 1 + random.nextInt(10);
        while (!end.hasWon() && !isStuck()) {
            List<ZoneStep> legal = stepsIn(end.zone);
            ZoneStep step = legal.get(random.nextInt(legal.size()));
            if (step instanceof ZoneStep.Go || random.nextInt(10) < (step instanceof ZoneStep.Open ? opens : takes)) {
                end.apply(step);
                steps.add(step);
                states.add(new ZoneState(end));
            }
        }
    }

    /** The zones that the last hero can pass into from this one. */
    BitSet reachedFrom(int first) {
        BitSet reached = new BitSet();
        reached.set(first);
        for (List<Integer> pending = new ArrayList<>(List.of(first)); !pending.isEmpty(); ) {
            for (Edge edge : end.graph.exits[pending.remove(pending.size() - 1)]) {
                if (end.canPass(edge) && !reached.get(edge.to)) {
                    reached.set(edge.to);
                    pending.add(edge.to);
                }
            }
        }
        return reached;
    }

    private boolean isStuck() {
        BitSet zones = reachedFrom(end.zone);
        return zones.stream().allMatch(this::offersNothing)
                && zones.stream().allMatch(zone -> reachedFrom(zone).get(end.zone));
    }

    private boolean offersNothing(int zone) {
        Stash automatic = end.graph.automatic[zone];
        return !end.winsAt(zone)
                && (automatic == null || end.taken.get(automatic.index))
                && stepsIn(zone).stream().allMatch(ZoneStep.Go.class::isInstance);
    }

    private List<ZoneStep> stepsIn(int zone) {
        ZoneGraph graph = end.graph;
        List<ZoneStep> legal = new ArrayList<>();
        for (Stash stash : graph.stashesIn[zone]) {
            if (!stash.automatic && !end.taken.get(stash.index)) {
                legal.add(new ZoneStep.Take(stash));
            }
        }
        for (Edge edge : graph.exits[zone]) {
            if (end.canOpen(edge) || end.canPass(edge)) {
                legal.add(end.isShut(edge) ? new ZoneStep.Open(edge) : new ZoneStep.Go(edge));
            }
        }
        return legal;
    }
}
