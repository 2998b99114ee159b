package dev.temples.compiler.report;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.names.ClassNames;
import dev.temples.compiler.names.ConstantNames;
import dev.temples.compiler.report.draw.Badge;
import dev.temples.compiler.report.draw.Captions;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.explain.Labels;
import dev.temples.internal.Wording;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.world.Place;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the page says of each spot. See {@code room-card.js}. */
final class Cards {
    private final SourcedTemple source;
    private final Temple temple;
    private final Pictures pictures;
    private final List<Card> cards = new ArrayList<>();
    private final Set<List<Integer>> rides = new HashSet<>();

    /** @param barriers what the legend calls its locks and conditions, for the search */
    private record Card(JsonTree json, Map<String, String> facts, Set<String> barriers) {}

    private Cards(SourcedTemple source, Pictures pictures) {
        this.source = source;
        this.temple = source.temple();
        this.pictures = pictures;
    }

    static JsonTree of(SourcedTemple source, Pictures pictures) {
        return new Cards(source, pictures).write(World.of(source.temple()));
    }

    private JsonTree write(World world) {
        for (Place place : world.places()) {
            Map<String, String> facts = new LinkedHashMap<>();
            JsonTree json = pictures.atlas().card(place, facts).put("key", place.position());
            add(json, facts, place.position(), source.origin(place.position()).location());
        }
        List<String> constants = ConstantNames.ofThings(temple);
        for (Thing thing : temple.things()) {
            String constant = constants.get(cards.size() - world.places().size());
            JsonTree json = JsonTree.object()
                    .put("key", thing.id())
                    .put("title", thing.name())
                    .put("type", Wording.capitalised(thing.kind().keyword()))
                    .put("constant", ClassNames.thingEnum(temple.id()) + "." + constant);
            add(json, new LinkedHashMap<>(), thing.tile(), source.things().getOrDefault(thing.id(), source.location()));
        }
        for (Thing thing : world.things()) {
            describe(thing, world);
        }
        for (Place place : world.places()) {
            for (Passage way : place.ways()) {
                describe(way, place, world.place(way.to()));
            }
        }
        JsonTree list = JsonTree.list();
        for (Card card : cards) {
            JsonTree facts = JsonTree.object();
            card.facts.forEach(facts::put);
            list.add(card.json
                    .put("facts", facts)
                    .putIf(!card.barriers.isEmpty(), "barriers", List.copyOf(card.barriers)));
        }
        return list;
    }

    private void add(JsonTree json, Map<String, String> facts, Position at, Location line) {
        json.put("cell", Labels.position(temple, at)).put("source", line.toString());
        temple.dungeonAt(at).ifPresent(dungeon -> facts.put("Dungeon", dungeon.name()));
        cards.add(new Card(json, facts, new LinkedHashSet<>()));
    }

    /** A door that has no spot of its own is told with its ways. */
    private void describe(Thing thing, World world) {
        int spot = pictures.spots().of(thing);
        if (thing.kind() == Thing.Kind.DOOR && spot < world.places().size()) {
            return;
        }
        Captions.facts(temple, thing)
                .forEach((name, value) -> cards.get(spot)
                        .facts
                        .merge(name, value, (known, more) -> known.equals(more) ? known : known + "; " + more));
        bar(spot, pictures.badges().barriers(thing));
        if (!thing.editorId().isEmpty()) {
            cards.get(spot).facts.put("Editor id", thing.editorId());
        }
        for (Condition leaf : thing.openedBy().leaves()) {
            if (leaf instanceof Condition.Used used) {
                int opener = pictures.spots().of(world.thing(used.thing()).orElseThrow());
                link(opener, "opens", "", spot);
                link(spot, "openedBy", "", opener);
            }
        }
    }

    /** A warp is told with its thing, and a step within a level needs no telling. A way in is listed unless one leads back. */
    private void describe(Passage way, Place from, Place to) {
        if (way.warp().isPresent()) {
            int warp = pictures.spots().of(way.warp().get());
            if (rides.add(List.of(warp, to.number()))) {
                link(warp, "exits", "warp", to.number());
                link(to.number(), "arrivals", "by warp", warp);
            }
            return;
        }
        boolean step = way.kind() == Passage.Kind.STEP;
        if (step && way.from().floor().equals(way.to().floor())) {
            return;
        }
        String words = step ? way.direction().orElseThrow().keyword() : Captions.passage(temple, way);
        link(from.number(), "exits", words, to.number());
        bar(from.number(), step ? List.of() : pictures.badges().barriers(way));
        Optional<Direction> back = way.direction().map(Direction::opposite);
        if (back.flatMap(side -> World.of(temple).door(way.to(), side)).isEmpty()) {
            link(to.number(), "arrivals", "by " + way.title(), from.number());
        }
    }

    private void bar(int spot, List<Badge> barriers) {
        for (Badge barrier : barriers) {
            cards.get(spot).barriers.add(barrier.label());
        }
    }

    private void link(int spot, String key, String words, int other) {
        JsonTree json = cards.get(spot).json;
        json.put(key, (json.has(key) ? json.peek(key) : JsonTree.list()).add(List.of(words, other)));
    }
}
