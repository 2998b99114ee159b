package dev.temples.solve.unfold;

import dev.temples.internal.Graphs;
import dev.temples.logic.Action;
import dev.temples.logic.Effect;
import dev.temples.logic.Goal;
import dev.temples.logic.LogicGraph;
import dev.temples.logic.Pickup;
import dev.temples.logic.Requirement;
import dev.temples.logic.Start;
import dev.temples.logic.State;
import dev.temples.logic.Way;
import dev.temples.logic.WayLock;
import dev.temples.solve.budget.Budget;
import dev.temples.solve.method.Question;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A graph with no switch and no restart that plays as the original does. Its places are {@link Copies}. All copies of a
 * zone share its pickups and locks, which keep their numbers, so nothing is counted twice. One more place comes
 * before the start, and holds the optional pickups.
 */
final class UnfoldedGraph {
    private static final int[] NONE = LogicGraph.NONE;

    final Copies copies;
    final LogicGraph graph;
    /** The option that each way is. The last way, from before the start, has none. */
    final List<CopiedOffer> wayOptions = new ArrayList<>();
    /** For each pickup and each lock, the options that take or open it. */
    final List<List<CopiedOffer>> takeOptions = new ArrayList<>();

    final List<List<CopiedOffer>> openOptions = new ArrayList<>();

    private final Question question;
    private final LogicGraph original;
    private final List<Way> ways = new ArrayList<>();

    UnfoldedGraph(Question question, Budget budget, boolean few) {
        this.question = question;
        original = question.graph;
        copies = new Copies(question.start, budget, few);
        for (int i = 0; i < copies.latchPickup(original.switches.length); i++) {
            takeOptions.add(new ArrayList<>());
        }
        for (int i = 0; i < original.locks.length; i++) {
            openOptions.add(new ArrayList<>());
        }
        BitSet takenByWays = (BitSet) copies.springs.clone();
        for (CopiedOffer option : copies.options) {
            sort(option, takenByWays);
        }
        List<Pickup> pickups = new ArrayList<>();
        for (int i = 0; i < takeOptions.size(); i++) {
            pickups.add(pickup(i, takenByWays.get(i)));
        }
        List<WayLock> locks = new ArrayList<>();
        for (int i = 0; i < original.locks.length; i++) {
            locks.add(new WayLock(original.locks[i].cost, places(openOptions.get(i))));
        }
        ways.add(new Way(beforeStart(), 0, NONE, Requirement.ALWAYS, Effect.NONE));
        graph = new LogicGraph(
                beforeStart() + 1,
                original.spentItems,
                copies.latches.item(original.switches.length),
                NONE,
                ways,
                locks,
                pickups,
                List.of(),
                goals(),
                new Start(0, NONE, Effect.NONE, null));
    }

    /** The state in which plays of the question begin, with the optional pickups still to choose from. */
    State start() {
        return state(question.start, question.optional.length == 0 ? 0 : beforeStart());
    }

    /** What a reachable state of the original is here. */
    State state(State state) {
        return state(state, copies.numberOf(state));
    }

    private State state(State state, int place) {
        BitSet taken = state.taken();
        for (int i = 0; i < original.switches.length; i++) {
            taken.set(copies.latchPickup(i), copies.latches.isLatch(i) && copies.latches.isSet(i, state));
        }
        return State.of(graph, place, taken, state.opened(), NONE);
    }

    private int beforeStart() {
        return copies.list.size();
    }

    private void sort(CopiedOffer option, BitSet takenByWays) {
        Action action = option.offer().action();
        boolean stays = option.from() == option.to();
        if (action.kind() == Action.Kind.OPEN) {
            openOptions.get(action.index()).add(option);
        } else if (action.kind() != Action.Kind.GO && stays && option.takes().size() == 1) {
            takeOptions.get(option.takes().get(0).subject).add(option);
        } else if (!stays || !option.takes().isEmpty()) {
            addWay(option);
            for (Effect take : option.takes()) {
                takenByWays.set(take.subject);
            }
        }
    }

    private void addWay(CopiedOffer option) {
        Action action = option.offer().action();
        if (original.costOf(action) != LogicGraph.FREE) {
            // A way cannot cost anything, and a lock on it could be paid for without taking.
            throw new Budget.Exhausted();
        }

        ways.add(new Way(
                option.from(),
                option.to(),
                original.locksOf(action),
                option.needs(),
                option.takes().toArray(Effect.NONE)));
        wayOptions.add(option);
    }

    /** A pickup has one requirement, and none if a way takes it. Options that need anything else become ways. */
    private Pickup pickup(int index, boolean takenByWays) {
        List<CopiedOffer> options = takeOptions.get(index);
        Requirement needs = options.isEmpty() || takenByWays
                ? Requirement.ALWAYS
                : options.get(0).needs();
        for (CopiedOffer option : options) {
            needs = option.needs().isSameAs(needs) ? needs : Requirement.ALWAYS;
        }
        List<CopiedOffer> direct = new ArrayList<>();
        for (CopiedOffer option : options) {
            if (option.needs().isSameAs(needs)) {
                direct.add(option);
            } else {
                addWay(option);
            }
        }
        takeOptions.set(index, direct);
        int[] places = places(direct);
        if (index >= original.pickups.length) {
            int[] item = {copies.latches.item(index - original.pickups.length)};
            return new Pickup(places, needs, LogicGraph.FREE, NONE, item, NONE, Effect.NONE);
        }
        for (int optional : question.optional) {
            places = optional == index ? new int[] {beforeStart()} : places;
        }
        Pickup pickup = original.pickups[index];
        int[] kept = pickup.kept;
        for (Effect effect : question.start.isTaken(index) ? Effect.NONE : pickup.effects) {
            if (copies.latches.isLatch(effect.subject)) {
                kept = Graphs.with(kept, copies.latches.item(effect.subject));
            }
        }
        return new Pickup(places, needs, pickup.cost, pickup.spent, kept, pickup.unlimited, Effect.NONE);
    }

    /** Options are listed copy by copy. */
    private static int[] places(List<CopiedOffer> options) {
        int[] places = new int[options.size()];
        int size = 0;
        for (CopiedOffer option : options) {
            if (size == 0 || places[size - 1] != option.from()) {
                places[size++] = option.from();
            }
        }
        return Arrays.copyOf(places, size);
    }

    private List<Goal> goals() {
        List<Goal> goals = new ArrayList<>();
        List<List<Goal>> byZone = copies.zones.lists();
        for (Goal goal : original.goals) {
            byZone.get(copies.zones.of(goal.place())).add(goal);
        }
        for (int place = 0; place < copies.list.size(); place++) {
            ZoneCopy copy = copies.list.get(place);
            for (Goal goal : byZone.get(copy.zone)) {
                Requirement needs = copies.left(goal.needs(), copy);
                if (needs != Requirement.NEVER) {
                    goals.add(new Goal(place, needs));
                }
            }
        }
        return goals;
    }
}
