package dev.temples.compiler.repair;

import dev.temples.compiler.repair.Tweak.Kind;
import dev.temples.explain.Obstacle;
import dev.temples.explain.Sources;
import dev.temples.model.Amount;
import dev.temples.model.Condition;
import dev.temples.model.Holding;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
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

/** Proposes more of one item, or a better place for it, and prices to lower: the likeliest of each kind first. */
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

    /** How many more than the hero can have that is. */
    private final int shortfall;

    /** The obstacles that keep the hero from it. */
    private final List<Obstacle> seeking = new ArrayList<>();

    final boolean isBehindItsOwnDoor;

    /** Where it might be put. */
    private final List<Position> places;

    private ItemProposals(Loss loss, Condition.Has wanted, Position room) {
        this.loss = loss;
        this.room = room;
        temple = loss.temple;
        item = wanted.item();
        count = wanted.count();
        shortfall = Math.max(1, count - loss.reach.left(item, room));
        for (Obstacle obstacle : loss.obstacles) {
            if (obstacle.sought().orElse(null) instanceof Condition.Has has
                    && has.item().equals(item)) {
                seeking.add(obstacle);
            }
        }
        isBehindItsOwnDoor = loss.lost.play.isEmpty()
                && !loss.lost.playedOn
                && seeking.stream().anyMatch(Obstacle::isBehindItsOwnDoor);
        places = places();
    }

    /** One for each item of which more might help: those that the hero lacks, and then all that open locks. */
    static Collection<ItemProposals> of(Loss loss) {
        List<Loss.Want> wants = new ArrayList<>(loss.wants);
        for (Thing thing : World.of(loss.temple).things()) {
            if (thing.cost().isPresent() && loss.reach.hasAny(thing.rooms())) {
                Condition price = Condition.has(thing.cost().get(), thing.price());
                wants.add(new Loss.Want(price, thing.rooms().get(0)));
            }
        }
        Map<ScopedItem, ItemProposals> all = new LinkedHashMap<>();
        for (Loss.Want want : wants) {
            if (want.test() instanceof Condition.Has has) {
                all.computeIfAbsent(
                        ScopedItem.at(loss.temple, want.room(), has.item()),
                        item -> new ItemProposals(loss, has, want.room()));
            }
        }
        return all.values();
    }

    private boolean isOfUseIn(Position place) {
        return ScopedItem.at(temple, place, item).equals(ScopedItem.at(temple, room, item));
    }

    /** More of what an earlier tweak added comes first, so that several keys end up in one chest. */
    List<Tweak> addsAndMoves(List<Tweak> earlier) {
        List<Spot> sources = sources();
        boolean addsUp = temple.spends(item) || count > 1;
        List<Tweak> tweaks = new ArrayList<>();
        for (Tweak tweak : earlier) {
            if (tweak instanceof Tweak.Add add
                    && addsUp
                    && add.item().equals(item)
                    && loss.rooms.contains(add.at().place())) {
                tweaks.add(new Tweak.Add(Kind.ADD, item, shortfall, add.at()));
            }
        }
        // A second Boss Key or relic is no repair while the first can be moved.
        if (addsUp || sources.isEmpty()) {
            places.forEach(place -> tweaks.add(new Tweak.Add(Kind.ADD, item, shortfall, loss.spot(place))));
        }
        tweaks.addAll(isBehindItsOwnDoor ? 0 : tweaks.size(), moves(sources));
        return tweaks;
    }

    /** More of a spent item or, if that has been tried, so much that it can hardly run out. */
    Optional<Tweak> plenty(List<Tweak> earlier) {
        if (!temple.spends(item) || places.isEmpty()) {
            return Optional.empty();
        }
        boolean isTried = earlier.stream()
                .anyMatch(tweak -> tweak instanceof Tweak.Add add && add.item().equals(item));
        return Optional.of(
                canBeLost()
                        ? refills().get(0)
                        : new Tweak.Add(Kind.ADD, item, isTried ? allPrices() : shortfall, loss.spot(places.get(0))));
    }

    /** Whether it can be spilt or wasted. */
    private boolean canBeLost() {
        Holding holding = temple.mechanics().holding(item);
        return holding.max().isPresent() || holding.wastable();
    }

    private int allPrices() {
        long sum = World.of(temple).things().stream()
                .filter(thing -> thing.cost().equals(Optional.of(item)) && isOfUseIn(thing.tile()))
                .mapToLong(Thing::price)
                .sum();
        return (int) Math.min(Amount.MAX, Math.max(count, sum));
    }

    private List<Tweak> refills() {
        int all = Sources.of(temple).supply(item, room, temple.mechanics().mayBring());
        int max = Math.min(Amount.MAX, Math.max(allPrices(), all));
        return places.stream()
                .<Tweak>map(place -> new Tweak.Refill(Kind.REFILL, item, max, loss.spot(place)))
                .toList();
    }

    /** What cannot be paid for costs what the hero can have, or what was bought costs less by the shortfall. */
    List<Tweak> pricesAndRefills() {
        Condition wanted = Condition.has(item, count);
        if (!temple.spends(item)
                || (count == 1 && !canBeLost())
                || !(loss.obstacles.isEmpty()
                        || loss.obstacles.stream()
                                .anyMatch(obstacle -> obstacle.unmet().contains(wanted)))) {
            return List.of();
        }
        List<Tweak> tweaks = new ArrayList<>();
        int most = Math.min(
                count - shortfall, temple.mechanics().holding(item).max().orElse(count));
        for (Obstacle obstacle : loss.obstacles) {
            if (obstacle.barrier().isPresent()) {
                obstacle.barrier()
                        .get()
                        .locks()
                        .forEach(lock -> addPrice(World.of(temple).thingOf(lock), most, tweaks));
            } else if (obstacle.inSight()) {
                addPrice(obstacle.sources().get(0), most, tweaks);
            }
        }
        for (Move move : loss.payments) {
            GraphMoves.thing(temple, move).ifPresent(thing -> addPrice(thing, thing.price() - shortfall, tweaks));
        }
        tweaks.addAll(refills());
        return tweaks;
    }

    private void addPrice(Thing thing, int price, List<Tweak> tweaks) {
        if (thing.cost().equals(Optional.of(item)) && price > 0 && price < thing.price()) {
            tweaks.add(new Tweak.Price(Kind.PRICE, loss.spot(thing), new Amount(item, price)));
        }
    }

    private List<Tweak> moves(List<Spot> sources) {
        List<Tweak> moves = new ArrayList<>();
        for (Spot inVain : sources) {
            if (inVain.thing().isEmpty()) {
                moves.add(new Tweak.Move(Kind.MOVE, Optional.of(item), inVain, inVain));
            }
        }
        for (int rank = 0; rank < MOST_PLACES; rank++) {
            for (int from = Math.min(rank, sources.size() - 1); from >= 0 && rank - from < places.size(); from--) {
                Position to = places.get(rank - from);
                if (!sources.get(from).place().equals(to)) {
                    moves.add(new Tweak.Move(Kind.MOVE, Optional.of(item), sources.get(from), loss.spot(to)));
                }
            }
        }
        return moves;
    }

    /** Where the item is written in vain, and then what hands it out. What is out of reach and deepest in is missed least. */
    private List<Spot> sources() {
        List<Spot> sources = new ArrayList<>();
        for (Thing thing : Sources.of(temple).helping(Condition.has(item), room)) {
            if (thing.loot().count(item) > 0 && thing.price() == 1) {
                sources.add(loss.spot(thing));
            }
        }
        List<Position> byDepth = List.copyOf(loss.connected);
        sources.sort(Comparator.comparing((Spot spot) -> !isBlamed(spot.thing().orElseThrow()))
                .thenComparing(spot -> loss.reach.has(spot.place()))
                .thenComparing(spot -> !spot.place().floor().equals(room.floor()))
                .thenComparing(spot -> loss.connected.contains(spot.place()))
                .thenComparing(spot -> -byDepth.indexOf(spot.place())));
        int inVain = 0;
        for (Room at : temple.rooms()) {
            if (at.loot().count(item) == 0
                    && at.contents().count(item) + at.drops().count(item) > 0) {
                sources.add(inVain++, loss.spot(at.position()));
            }
        }
        return Loss.first(MOST_SOURCES, sources);
    }

    private boolean isBlamed(Thing source) {
        return isBehindItsOwnDoor
                && seeking.stream().anyMatch(obstacle -> obstacle.sources().indexOf(source) == 0);
    }

    private List<Position> places() {
        Set<Position> found = new LinkedHashSet<>();
        if (item.equals(Item.BOSS_KEY) && !temple.hasGoal()) {
            // The Boss Key is to be earned: from a miniboss, or else far from the entrance.
            List<Position> rooms = fit(loss.placesFrom(loss.arrival()));
            rooms.retainAll(loss.rooms);
            Collections.reverse(rooms);
            rooms.sort(Comparator.comparing(at -> temple.room(at).type() != RoomType.MINIBOSS));
            found.addAll(Loss.first(PLACES_AN_ANCHOR, rooms));
        }
        // A key helps where every play passes, behind the door that wasted one, or before the door that wants it.
        Set<Position> anchors = new LinkedHashSet<>(List.of(isBehindItsOwnDoor ? room : loss.arrival()));
        anchors.add(loss.arrival());
        if (!loss.payments.isEmpty() && loss.payments.get(0) instanceof Move.Open open) {
            anchors.add(open.room());
        }
        anchors.addAll(List.of(room, loss.standing));
        List<Position> seconds = new ArrayList<>();
        for (Position anchor : anchors) {
            // Of the places near it, those in which something is put with the least trouble.
            Map<Position, Integer> costs = loss.strollFrom(anchor);
            costs.replaceAll((place, distance) -> distance + loss.trouble.applyAsInt(place));
            List<Position> near = new ArrayList<>(costs.keySet());
            near.sort(Comparator.comparing(costs::get));
            found.add(near.get(0));
            seconds.addAll(Loss.first(PLACES_AN_ANCHOR, near));
        }
        found.addAll(seconds);
        found.addAll(fit(loss.placesFrom(loss.standing)));
        found.addAll(fit(loss.connected));
        found.removeIf(place -> !isOfUseIn(place));
        return Loss.first(MOST_PLACES, found);
    }

    private List<Position> fit(Set<Position> all) {
        List<Position> fit = new ArrayList<>(all);
        fit.removeIf(place -> loss.trouble.applyAsInt(place) >= Workbench.UNFIT);
        return fit;
    }
}
