package dev.temples.compiler.report.tiles;

import dev.temples.audit.Labels;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.ConstantNames;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.internal.Wording;
import dev.temples.model.Area;
import dev.temples.model.Condition;
import dev.temples.model.Room;
import dev.temples.model.Step;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.Tiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the page says of each area and thing of a map. */
final class TileCards {
    private final SourcedTemple source;
    private final Temple temple;
    private final Spots spots;
    private final Map<Integer, JsonTree> arrivals = new HashMap<>();
    private final Map<Integer, JsonTree> exits = new HashMap<>();
    private final Map<Integer, JsonTree> opens = new HashMap<>();
    private final Map<Integer, JsonTree> openedBy = new HashMap<>();

    private TileCards(SourcedTemple source, Spots spots) {
        this.source = source;
        this.temple = source.temple();
        this.spots = spots;
    }

    static JsonTree of(SourcedTemple source, Spots spots) {
        return new TileCards(source, spots).write();
    }

    private JsonTree write() {
        for (Thing thing : temple.things()) {
            link(thing);
        }
        for (Step step : temple.map().orElseThrow().steps()) {
            if (!step.fromTile().floor().equals(step.toTile().floor())) {
                add(exits, spots.ofArea(step.from()), step.direction().keyword(), spots.ofArea(step.to()));
            }
        }
        JsonTree cards = JsonTree.list();
        for (Room room : temple.rooms()) {
            cards.add(linked(card(temple.areaAt(room.position()).orElseThrow()), spots.ofArea(room.position())));
        }
        List<String> constants = ConstantNames.ofThings(temple.things());
        for (int i = 0; i < constants.size(); i++) {
            Thing thing = temple.things().get(i);
            JsonTree card = card(thing).put("constant", ClassNames.thingEnum(temple.id()) + "." + constants.get(i));
            cards.add(linked(card, spots.ofThing(thing.id())));
        }
        return cards;
    }

    /** Joins a warp to its landing, and a door to what opens it. */
    private void link(Thing thing) {
        int number = spots.ofThing(thing.id());
        if (thing.target().isPresent()) {
            int landing = spots.at(thing.target().get());
            add(exits, number, "warp", landing);
            add(arrivals, landing, "by warp", number);
        }
        for (Condition leaf : thing.openedBy().leaves()) {
            if (leaf instanceof Condition.Used used) {
                add(opens, spots.ofThing(used.thing()), "", number);
                add(openedBy, number, "", spots.ofThing(used.thing()));
            }
        }
    }

    private static void add(Map<Integer, JsonTree> links, int spot, String way, int other) {
        JsonTree list = links.getOrDefault(spot, JsonTree.list());
        links.put(spot, list.add(List.of(way, other)));
    }

    private JsonTree linked(JsonTree card, int spot) {
        return card.put("exits", Optional.ofNullable(exits.get(spot)))
                .put("arrivals", Optional.ofNullable(arrivals.get(spot)))
                .put("opens", Optional.ofNullable(opens.get(spot)))
                .put("openedBy", Optional.ofNullable(openedBy.get(spot)));
    }

    private JsonTree card(Area area) {
        int tiles = 0;
        for (Tiles rectangle : area.tiles()) {
            tiles += rectangle.rows() * rectangle.cols();
        }
        String needs = Captions.needs(temple, Optional.empty(), area.needs());
        return JsonTree.object()
                .put("key", area.room())
                .put("title", TileCaptions.title(area))
                .put("cell", Labels.tile(area.room()))
                .put("type", "Area of " + Wording.count(tiles, "tile"))
                .put("facts", JsonTree.object().putIf(!needs.isEmpty(), "Needs", needs))
                .put("source", source.origin(area.room()).location().toString());
    }

    private JsonTree card(Thing thing) {
        JsonTree facts = JsonTree.object();
        for (Map.Entry<String, String> fact : TileCaptions.facts(temple, thing).entrySet()) {
            facts.put(fact.getKey(), fact.getValue());
        }
        return JsonTree.object()
                .put("key", thing.id())
                .put("title", thing.name())
                .put("cell", Labels.tile(thing.tile()))
                .put("type", Wording.capitalised(thing.kind().keyword()))
                .put("facts", facts.putIf(!thing.editorId().isEmpty(), "Editor id", thing.editorId()))
                .put(
                        "source",
                        source.things()
                                .getOrDefault(thing.id(), source.location())
                                .toString());
    }
}
