package dev.temples.audit;

import dev.temples.logic.Restart;
import dev.temples.model.Dungeon;
import dev.temples.model.Mechanic;
import dev.temples.model.Mechanics;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.solve.Missed;
import dev.temples.solve.Solution;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.List;

/** The rules of a whole game: {@code missable}, {@code nothing-to-prove}, {@code idle-checkpoint} and {@code open-finale}. */
final class GameRules {
    private GameRules() {}

    static void check(Temple temple, Solution solution, List<Finding> findings) {
        World world = World.of(temple);
        Mechanics mechanics = temple.mechanics();
        List<Thing> missed = new ArrayList<>();
        for (Missed miss : solution.missable()) {
            missed.add(miss.loot());
        }
        if (!missed.isEmpty()) {
            findings.add(Finding.onThings(
                    Rule.MISSABLE, "the hero can miss " + Labels.things(temple, missed) + " for good", temple, missed));
        }
        boolean leadsHome =
                mechanics.endless() && !temple.mechanicsInUse().contains(Mechanic.GOAL) && mechanics.restart();
        for (Restart restart : world.logic().graph().start.restarts) {
            leadsHome &= restart.to == world.start().place().number();
        }
        if (leadsHome && world.logic().graph().aims.unmissable.length == 0) {
            findings.add(new Finding(
                    Rule.NOTHING_TO_PROVE,
                    "a restart always leads home, so the proof cannot fail: add a goal, or \"missable\": false",
                    List.of()));
        }
        String cause = mechanics.restart() ? "a restart is \"inPlace\"" : "the temple has no \"restart\"";
        if (!mechanics.restart() || mechanics.restartsInPlace()) {
            for (Thing thing : world.things()) {
                if (thing.kind() == Thing.Kind.CHECKPOINT) {
                    findings.add(Finding.onThings(
                            Rule.IDLE_CHECKPOINT, "a checkpoint does nothing, as " + cause, temple, List.of(thing)));
                }
            }
            for (Dungeon dungeon : mechanics.dungeons()) {
                if (dungeon.restartAt().isPresent()) {
                    findings.add(new Finding(
                            Rule.IDLE_CHECKPOINT,
                            "the restartAt of " + dungeon.name() + " does nothing, as " + cause,
                            List.of()));
                }
            }
        }
        for (Thing finale : solution.openFinales()) {
            findings.add(Finding.onThings(
                    Rule.OPEN_FINALE, "the hero can come back from a finale", temple, List.of(finale)));
        }
    }
}
