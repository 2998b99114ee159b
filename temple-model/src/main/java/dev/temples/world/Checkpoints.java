package dev.temples.world;

import dev.temples.logic.Effect;
import dev.temples.logic.Requirement;
import dev.temples.logic.State;
import dev.temples.model.Mechanics;
import dev.temples.model.Switch;
import dev.temples.model.Thing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The hero's checkpoint, as switches of the graph that follow the temple's own. They hold its number from 1, or 0 for
 * none, as digits, since a switch has few states. Where no restart leads to a checkpoint, none is remembered.
 */
public final class Checkpoints {
    private static final int BASE = Switch.MAX_STATES;

    private final List<Thing> all = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final int firstSwitch;
    private final int[] stateCounts;

    Checkpoints(World world, int[] declared) {
        Mechanics mechanics = world.temple().mechanics();
        for (Thing thing : mechanics.restart() && !mechanics.restartsInPlace() ? world.things() : List.<Thing>of()) {
            if (thing.kind() == Thing.Kind.CHECKPOINT) {
                all.add(thing);
                numbers.put(thing.id(), all.size());
            }
        }
        firstSwitch = declared.length;
        int[] counts = declared;
        for (int rest = all.size(); rest > 0; rest /= BASE) {
            counts = Arrays.copyOf(counts, counts.length + 1);
            counts[counts.length - 1] = Math.min(rest + 1, BASE);
        }
        stateCounts = counts;
    }

    /** The checkpoints that can be remembered. */
    public List<Thing> all() {
        return List.copyOf(all);
    }

    /** The hero's checkpoint. */
    public Optional<Thing> of(State state) {
        int number = 0;
        for (int index = stateCounts.length - 1; index >= firstSwitch; index--) {
            number = number * BASE + state.stateOf(index);
        }
        return number == 0 ? Optional.empty() : Optional.of(all.get(number - 1));
    }

    /** What makes this the hero's checkpoint. */
    public List<Effect> setting(Thing checkpoint) {
        return digits(numbers.getOrDefault(checkpoint.id(), 0));
    }

    /** The states of the temple's switches and of these. */
    int[] stateCounts() {
        return stateCounts;
    }

    /** Holds while the hero's checkpoint is this, or they have none. */
    Requirement being(Optional<Thing> checkpoint) {
        Requirement needs = Requirement.ALWAYS;
        for (Effect digit : checkpoint.isPresent() ? setting(checkpoint.get()) : digits(0)) {
            needs = Requirement.both(needs, Requirement.switchIn(digit.subject, 1L << digit.state));
        }
        return needs;
    }

    private List<Effect> digits(int number) {
        List<Effect> effects = new ArrayList<>();
        for (int index = firstSwitch, rest = number; index < stateCounts.length; index++, rest /= BASE) {
            effects.add(Effect.set(index, rest % BASE));
        }
        return effects;
    }
}
