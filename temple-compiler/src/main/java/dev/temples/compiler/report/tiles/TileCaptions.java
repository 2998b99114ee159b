package dev.temples.compiler.report.tiles;

import dev.temples.audit.Labels;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.model.Area;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** What the report says of a map's things and moves. */
public final class TileCaptions {
    private TileCaptions() {}

    /** The thing that a move takes, unlocks or uses, or the warp that it rides or falls into. */
    public static Optional<Thing> thingOf(Move move) {
        if (move instanceof Move.Go go) {
            return go.passage().warp();
        }
        if (move instanceof Move.Collect collect) {
            return Optional.of(collect.thing());
        }
        if (move instanceof Move.Unlock unlock) {
            return Optional.of(unlock.thing());
        }
        return move instanceof Move.Use use ? Optional.of(use.thing()) : Optional.empty();
    }

    /** The tile that a move is about: where a step or a warp ends, where a restart begins, or that of its thing. */
    public static Position tileOf(Temple temple, Move move) {
        if (move instanceof Move.Go go) {
            Optional<Thing> warp = thingOf(move);
            return warp.isPresent()
                    ? warp.get().target().orElseThrow()
                    : go.passage().step().orElseThrow().toTile();
        }
        return move instanceof Move.Restart ? temple.map().orElseThrow().start() : move.room();
    }

    /** What a thing is and does, by the names of the rows of its card. */
    static Map<String, String> facts(Temple temple, Thing thing) {
        Map<String, String> facts = new LinkedHashMap<>();
        String needs = Captions.needs(temple, thing.lock(), thing.needs().and(thing.openedBy()));
        if (!thing.loot().summary().isEmpty()) {
            facts.put("Contents", thing.loot().summary());
        }
        if (!needs.isEmpty()) {
            facts.put("Needs", needs);
        }
        if (!thing.sets().isEmpty()) {
            facts.put("Sets", Captions.settings(thing.sets()));
        }
        if (thing.target().isPresent()) {
            facts.put("Leads to", Labels.tile(thing.target().get()));
        }
        if (thing.automatic()) {
            facts.put("Acts", "when stepped on");
        }
        return facts;
    }

    static String title(Area area) {
        if (area.ledge().isPresent()) {
            return "Ledge toward the " + area.ledge().get().keyword();
        }
        return area.needs().isAlways() ? "Floor" : "Floor with a condition";
    }
}
