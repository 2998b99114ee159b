package dev.temples.compiler.report;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.ConstantNames;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.report.draw.Card;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.Labels;
import dev.temples.internal.Wording;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Dungeon;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.Place;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Fills in the card of each spot. */
final class Cards {
    private final Pictures pictures;
    private final Temple temple;
    private final World world;
    private final List<Card> cards;
    private final Set<List<Integer>> rides = new HashSet<>();

    private Cards(Pictures pictures) {
        this.pictures = pictures;
        temple = pictures.temple;
        world = World.of(temple);
        cards = new ArrayList<>(pictures.report.atlas().cards());
    }

    static JsonTree of(Pictures pictures) {
        return new Cards(pictures).write(pictures.report.checked().source());
    }

    private JsonTree write(SourcedTemple source) {
        for (Place place : world.places()) {
            Position at = place.position();
            locate(
                    cards.get(place.number()).put("key", at),
                    at,
                    source.origin(at).location());
        }
        Iterator<String> constants = ConstantNames.ofThings(temple).iterator();
        String thingEnum = ClassNames.thingEnum(temple.id());
        for (Thing thing : temple.things()) {
            Card card = new Card().put("key", thing.id());
            card.titled(thing.name(), Wording.capitalised(thing.kind().keyword()));
            cards.add(card.put("constant", thingEnum + "." + constants.next()));
            locate(card, thing.tile(), source.things().getOrDefault(thing.id(), source.location()));
        }
        for (Thing thing : world.things()) {
            // A door that has no spot of its own is told with its ways.
            if (thing.kind() != Thing.Kind.DOOR || Labels.isObject(temple, thing)) {
                describe(thing, pictures.spots.of(thing));
            }
        }
        for (Place place : world.places()) {
            for (Passage way : place.ways()) {
                describe(way, place.number(), world.number(way.to()));
            }
        }
        JsonTree list = JsonTree.list();
        for (Card card : cards) {
            list.add(card.toJson());
        }
        return list;
    }

    private void locate(Card card, Position at, Location line) {
        Optional<Dungeon> dungeon = temple.dungeonAt(at);
        card.put("cell", Labels.position(temple, at)).put("source", line.toString());
        card.tell("Dungeon", dungeon.isPresent() ? dungeon.get().name() : "");
    }

    private void describe(Thing thing, int spot) {
        Card card = cards.get(spot);
        for (Map.Entry<String, String> fact : Captions.facts(temple, thing).entrySet()) {
            card.tell(fact.getKey(), fact.getValue());
        }
        card.tell("Editor id", thing.editorId()).bar(pictures.badges.barriers(thing));
        for (Condition leaf : thing.openedBy().leaves()) {
            if (leaf instanceof Condition.Used used) {
                int opener = pictures.spots.of(world.thing(used.thing()).orElseThrow());
                cards.get(opener).link("opens", "", spot);
                card.link("openedBy", "", opener);
            }
        }
    }

    /** A warp is told with its thing, and a step within a level needs no telling. A way in is listed unless one leads back. */
    private void describe(Passage way, int from, int to) {
        if (way.warp().isPresent()) {
            int warp = pictures.spots.of(way.warp().get());
            if (rides.add(List.of(warp, to))) {
                cards.get(warp).link("exits", "warp", to);
                cards.get(to).link("arrivals", "by warp", warp);
            }
            return;
        }
        boolean step = way.kind() == Passage.Kind.STEP;
        if (step && way.from().floor().equals(way.to().floor())) {
            return;
        }
        Optional<Direction> side = way.direction();
        cards.get(from).link("exits", step ? side.orElseThrow().keyword() : Captions.passage(temple, way), to);
        cards.get(from).bar(step ? List.of() : pictures.badges.barriers(way));
        if (side.isEmpty() || world.door(way.to(), side.get().opposite()).isEmpty()) {
            cards.get(to).link("arrivals", "by " + way.title(), from);
        }
    }
}
