package dev.temples.compiler.repair;

import dev.temples.compiler.repair.Tweak.Kind;
import dev.temples.explain.Obstacle;
import dev.temples.explain.Sources;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Move;
import dev.temples.world.ScopedItem;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Proposes items to add, move or refill, and prices to lower, the likeliest of each kind first. */
final class ItemProposals {
    private static final int MOST_PLACES = 30;
    private static final int MOST_SOURCES = 12;
    private static final int PLACES_AN_ANCHOR = 2;

    private final Loss loss;
    private final Temple temple;
    private final Item item;

    /** How many are asked for, and where. */
    private final int count;

    private final Position room;

    private ItemProposals(Loss loss, Condition.Has wanted, Position room) {
        this.loss = loss;
        this.room = room;
        temple = loss.temple;
        item = wanted.item();
        count = wanted.count();
    }

    /** One for each item of which more might help: those that the hero lacks, and then all that open locks. */
    static Collection<ItemProposals> of(Loss loss) {
        Map<ScopedItem, ItemProposals> all = new LinkedHashMap<>();
        List<Loss.Want> wants = new ArrayList<>(loss.wants);
        for (Thing thing : World.of(loss.temple).things()) {
            if (thing.cost().isPresent() && loss.reach.hasAny(thing.rooms())) {
                wants.add(new Loss.Want(
                        Condition.has(thing.cost().get(), thing.price()),
                        thing.rooms().get(0)));
            }
        }
        for (Loss.Want want : wants) {
            if (want.test() instanceof Condition.Has has) {
                all.putIfAbsent(
                        ScopedItem.at(loss.temple, want.room(), has.item()), new ItemProposals(loss, has, want.room()));
            }
        }
        return all.values();
    }

    /** How many more than the hero can have are asked for. */
    private int shortfall() {
        return Math.max(1, count - loss.reach.left(item, room));
    }

    private boolean isOfUseIn(Position place) {
        return ScopedItem.at(temple, place, item).equals(ScopedItem.at(temple, room, item));
    }

    /** More of what an earlier tweak added comes first, so that several keys end up in one chest. */
    void addItems(List<Tweak> tweaks, List<Tweak> earlier) {
        List<Spot> places = places();
        List<Spot> sources = sources();
        boolean addsUp = temple.spends(item) || count > 1;
        List<Tweak> adds = new ArrayList<>();
        for (Tweak tweak : earlier) {
            if (tweak instanceof Tweak.Add add
                    && addsUp
                    && add.item().equals(item)
                    && loss.rooms.contains(add.at().place())) {
                adds.add(new Tweak.Add(Kind.ADD, item, shortfall(), add.at()));
            }
        }
        // A second Boss Key or relic is no repair while the first can be moved.
        if (addsUp || sources.isEmpty()) {
            places.forEach(place -> adds.add(new Tweak.Add(Kind.ADD, item, shortfall(), place)));
        }
        tweaks.addAll(isBehindItsOwnDoor() ? moves(sources, places) : adds);
        tweaks.addAll(isBehindItsOwnDoor() ? adds : moves(sources, places));
    }

    /** More of a spent item or, if that has been tried, so much that it can hardly run out. */
    Optional<Tweak> plenty(List<Tweak> earlier) {
        boolean isTried = earlier.stream()
                .anyMatch(tweak -> tweak instanceof Tweak.Add add && add.item().equals(item));

        return places().stream()
                .filter(place -> temple.spends(item))
                .findFirst()
                .map(place -> canBeLost()
                        ? refill(place)
                        : new Tweak.Add(Kind.ADD, item, isTried ? allPrices() : shortfall(), place));
    }

    /** Whether it can be spilt or wasted. */
    private boolean canBeLost() {
        return !temple.mechanics().holding(item).equals(Holding.of(item));
    }

    private int allPrices() {
        long sum = World.of(temple).things().stream()
                .filter(thing -> thing.cost().equals(Optional.of(item)) && isOfUseIn(thing.tile()))
                .mapToLong(Thing::price)
                .sum();
        return (int) Math.min(Amount.MAX, Math.max(count, sum));
    }

    private Tweak refill(Spot place) {
        int all = Sources.of(temple).supply(item, room, temple.mechanics().mayBring());
        return new Tweak.Refill(Kind.REFILL, item, Math.min(Amount.MAX, Math.max(allPrices(), all)), place);
    }

    /** What cannot be paid for costs what the hero can have, or what was bought costs less by the shortfall. */
    void addPricesAndRefills(List<Tweak> tweaks) {
        boolean isLacking = loss.obstacles.stream()
                .flatMap(obstacle -> obstacle.unmet(loss.reach).stream())
                .anyMatch(Condition.has(item, count)::equals);
        if (!temple.spends(item) || (count == 1 && !canBeLost()) || !(isLacking || loss.obstacles.isEmpty())) {
            return;
        }

        int most = Math.min(
                count - shortfall(), temple.mechanics().holding(item).max().orElse(count));
        for (Obstacle obstacle : loss.obstacles) {
            Stream<Thing> asking = obstacle.barrier()
                    .map(way -> way.locks().stream().map(World.of(temple)::thingOf))
                    .orElseGet(() -> obstacle.sources().stream().limit(obstacle.inSight() ? 1 : 0));
            asking.forEach(thing -> addPrice(thing, most, tweaks));
        }
        for (Move move : loss.payments()) {
            GraphMoves.thing(temple, move).ifPresent(thing -> addPrice(thing, thing.price() - shortfall(), tweaks));
        }
        places().forEach(place -> tweaks.add(refill(place)));
    }

    private void addPrice(Thing thing, int price, List<Tweak> tweaks) {
        if (thing.cost().equals(Optional.of(item)) && price > 0 && price < thing.price()) {
            tweaks.add(new Tweak.Price(Kind.PRICE, loss.spot(thing), new Amount(item, price)));
        }
    }

    boolean isBehindItsOwnDoor() {
        return loss.lost.play.isEmpty()
                && !loss.lost.impasse.playedOn()
                && loss.obstacles.stream()
                        .anyMatch(obstacle -> obstacle.isBehindItsOwnDoor(loss.reach) && seeks(obstacle));
    }

    private boolean seeks(Obstacle obstacle) {
        return obstacle.sought().orElse(null) instanceof Condition.Has has
                && has.item().equals(item);
    }

    private List<Tweak> moves(List<Spot> sources, List<Spot> places) {
        List<Tweak> moves = new ArrayList<>();
        sources.stream()
                .filter(source -> source.thing().isEmpty())
                .forEach(inVain -> moves.add(new Tweak.Move(Kind.MOVE, Optional.of(item), inVain, inVain)));
        for (int rank = 0; rank < MOST_PLACES; rank++) {
            for (int from = Math.min(rank, sources.size() - 1); from >= 0 && rank - from < places.size(); from--) {
                if (!sources.get(from).place().equals(places.get(rank - from).place())) {
                    moves.add(new Tweak.Move(Kind.MOVE, Optional.of(item), sources.get(from), places.get(rank - from)));
                }
            }
        }
        return moves;
    }

    /** Where the item is written in vain, and then what hands it out. What is out of reach and deepest in is missed least. */
    private List<Spot> sources() {
        Stream<Spot> inVain = temple.rooms().stream()
                .filter(at -> at.loot().count(item) == 0
                        && at.contents().count(item) + at.drops().count(item) > 0)
                .map(at -> loss.spot(at.position()));
        List<Position> byDepth = List.copyOf(loss.placesFrom(loss.entrance));
        List<Thing> blamed = isBehindItsOwnDoor()
                ? loss.obstacles.stream()
                        .filter(this::seeks)
                        .flatMap(obstacle -> obstacle.sources().stream().limit(1))
                        .toList()
                : List.of();
        Stream<Spot> handingOut = Sources.of(temple).helping(Condition.has(item), room).stream()
                .filter(thing -> thing.loot().count(item) > 0 && thing.price() == 1)
                .map(loss::spot)
                .sorted(Comparator.comparing(
                                (Spot spot) -> !blamed.contains(spot.thing().orElseThrow()))
                        .thenComparing(spot -> loss.reach.has(spot.place()))
                        .thenComparing(spot -> !spot.place().floor().equals(room.floor()))
                        .thenComparing(spot -> byDepth.contains(spot.place()))
                        .thenComparing(spot -> -byDepth.indexOf(spot.place())));
        return Stream.concat(inVain, handingOut).limit(MOST_SOURCES).toList();
    }

    private List<Spot> places() {
        Set<Position> places = new LinkedHashSet<>();
        if (item.equals(Item.BOSS_KEY) && !temple.hasGoal()) {
            // The Boss Key is to be earned: from a miniboss, or else far from the entrance.
            List<Position> rooms =
                    new ArrayList<>(fit(loss.arrival()).filter(loss.reach::has).toList());
            Collections.reverse(rooms);
            rooms.sort(Comparator.comparing(at -> temple.room(at).type() != RoomType.MINIBOSS));
            rooms.stream().limit(PLACES_AN_ANCHOR).forEach(places::add);
        }
        // A key helps where every play passes, behind the door that wasted one, or before the door that wants it.
        List<Position> anchors = new ArrayList<>(List.of(loss.arrival(), room, loss.standing()));
        loss.payments().stream()
                .limit(1)
                .filter(Move.Open.class::isInstance)
                .forEach(open -> anchors.add(1, open.room()));
        if (isBehindItsOwnDoor()) {
            anchors.add(0, room);
        }
        List<List<Position>> nearAnchors =
                anchors.stream().distinct().map(loss::placesNear).toList();
        for (int rank = 1; rank <= PLACES_AN_ANCHOR; rank++) {
            for (List<Position> near : nearAnchors) {
                places.addAll(near.subList(0, Math.min(rank, near.size())));
            }
        }
        Stream.concat(fit(loss.standing()), fit(loss.entrance)).forEach(places::add);
        return places.stream()
                .filter(this::isOfUseIn)
                .limit(MOST_PLACES)
                .map(loss::spot)
                .toList();
    }

    private Stream<Position> fit(Position start) {
        return loss.placesFrom(start).stream().filter(place -> loss.trouble.applyAsInt(place) < Workbench.UNFIT);
    }
}
