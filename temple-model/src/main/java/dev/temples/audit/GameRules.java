package dev.temples.audit;

import dev.temples.explain.Labels;
import dev.temples.explain.Sources;
import dev.temples.logic.LogicGraph;
import dev.temples.model.Dungeon;
import dev.temples.model.Mechanic;
import dev.temples.model.Mechanics;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.solve.Solution;
import dev.temples.world.World;
import java.util.Arrays;
import java.util.List;

/** What a whole game declares has an effect: {@code nothing-to-prove}, {@code idle-checkpoint} and {@code open-finale}. */
final class GameRules {
    private GameRules() {}

    static void check(Solution solution, Findings found) {
        Temple temple = found.temple;
        Mechanics mechanics = temple.mechanics();
        World world = World.of(temple);
        LogicGraph graph = world.logic().graph();
        if (mechanics.endless()
                && mechanics.restart()
                && !temple.mechanicsInUse().contains(Mechanic.GOAL)
                && graph.aims.unmissable.length == 0
                && Arrays.stream(graph.start.restarts).allMatch(restart -> restart.to == graph.start.place)) {
            found.add(
                    Rule.NOTHING_TO_PROVE,
                    "a restart always leads to the entrance, so the proof cannot fail: add a goal, or write \"missable\": false");
        }
        if (!mechanics.restart() || mechanics.restartsInPlace()) {
            String cause = mechanics.restart() ? "a restart is \"inPlace\"" : "the temple has no \"restart\"";
            List<Thing> checkpoints = Sources.of(temple).ofKind(Thing.Kind.CHECKPOINT);
            if (!checkpoints.isEmpty()) {
                String labels = Labels.some(checkpoints, thing -> Labels.role(temple, thing), "more checkpoint");
                found.add(Rule.IDLE_CHECKPOINT, "no restart leads to " + labels + ", as " + cause)
                        .on(checkpoints);
            }
            for (Dungeon dungeon : mechanics.dungeons()) {
                if (dungeon.restartAt().isPresent()) {
                    String message = "no restart leads to the restartAt of " + dungeon.name() + ", as " + cause;
                    found.add(
                            Rule.IDLE_CHECKPOINT,
                            message,
                            world.restartOf(dungeon).orElseThrow().place().room());
                }
            }
        }
        for (Thing finale : solution.openFinales()) {
            String message = "the hero can come back from " + Labels.role(temple, finale)
                    + ", and nothing counts as missed after it: close the way back, or move it to the true point of no return";
            found.add(Rule.OPEN_FINALE, message).on(List.of(finale));
        }
    }
}
