package dev.temples.compiler.repair;

import dev.temples.compiler.repair.Tweak.Kind;
import dev.temples.explain.Aim;
import dev.temples.explain.ConditionParts;
import dev.temples.explain.Labels;
import dev.temples.explain.LostPlay;
import dev.temples.explain.Obstacle;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What to try on top of some tweaks against the loss that they leave: the likeliest kinds first, and the likeliest of each kind. */
final class Proposals {
    private static final int PLACES_AN_ANCHOR = 3;
    private static final int MOST_MOVED = 4;
    private static final Set<Passage.Kind> LINKS =
            EnumSet.of(Passage.Kind.STAIRS, Passage.Kind.TELEPORT, Passage.Kind.PIT);

    final List<Tweak> earlier;

    private final Loss loss;
    private final Temple temple;
    private final LostPlay lost;
    private final Map<Kind, Deque<Tweak>> byKind = new LinkedHashMap<>();

    /** A temple that uses no mechanic is offered none, as its game may have none. */
    private final boolean hasMechanics;

    Proposals(Workbench bench, Loss loss, List<Tweak> earlier) {
        this.loss = loss;
        this.earlier = earlier;
        temple = loss.temple;
        lost = loss.lost;
        hasMechanics = !temple.mechanicsInUse().isEmpty();
        Collection<ItemProposals> items = ItemProposals.of(loss);
        for (ItemProposals item : items) {
            addAll(item.isBehindItsOwnDoor ? item.addsAndMoves(earlier) : List.of());
        }
        if (hasMechanics) {
            addCheckpoints();
            if (lost.missed.isPresent()) {
                addTwoWays();
                addFinale();
            }
            addPrecautions();
            addLevers();
            addTwoWays();
        }
        for (ItemProposals item : items) {
            addAll(item.pricesAndRefills());
        }
        for (ItemProposals item : items) {
            addAll(item.addsAndMoves(earlier));
        }
        addMoves();
        addUnlocks();
        if (loss.lacksAWay()) {
            addAll(bench.newWays(loss));
            addWarps();
            addCuts();
        }
    }

    /** The kinds that have proposals, that of the last tweak first. */
    List<Kind> kinds() {
        List<Kind> kinds = new ArrayList<>(byKind.keySet());
        if (!earlier.isEmpty() && kinds.remove(earlier.get(earlier.size() - 1).kind())) {
            kinds.add(0, earlier.get(earlier.size() - 1).kind());
        }
        return kinds;
    }

    /** Those of a kind that have not been taken out yet. */
    Deque<Tweak> left(Kind kind) {
        return byKind.getOrDefault(kind, new ArrayDeque<>());
    }

    private void add(Tweak tweak) {
        byKind.computeIfAbsent(tweak.kind(), kind -> new ArrayDeque<>()).add(tweak);
    }

    private void addAll(List<Tweak> tweaks) {
        tweaks.forEach(this::add);
    }

    /** A checkpoint that holds the hero in goes back to where the play could still be saved, or away. */
    private void addCheckpoints() {
        Thing checkpoint = World.of(temple)
                .logic()
                .checkpoints()
                .of(GraphMoves.state(lost.after))
                .orElse(null);
        if (checkpoint != null && loss.lacksAWayBack()) {
            loss.backwards.stream()
                    .map(Move::from)
                    .filter(place -> !loss.reach.has(place) && !loss.isFall(place))
                    .distinct()
                    .limit(PLACES_AN_ANCHOR)
                    .forEach(place -> add(new Tweak.Move(
                            Kind.CHECKPOINT, Optional.empty(), loss.spot(checkpoint), loss.spot(place))));
            add(new Tweak.Cut(Kind.CHECKPOINT, loss.spot(checkpoint)));
        }
    }

    private void addFinale() {
        Passage way = loss.fatalWay();
        if (way != null && !loss.reach.has(way.from())) {
            add(new Tweak.Finale(Kind.FINALE, loss.exit(way)));
        }
    }

    /** What was left behind is taken with no choice, or the fatal move waits until the hero has what is later lacking. */
    private void addPrecautions() {
        Set<Condition> precautions = new LinkedHashSet<>();
        for (LostPlay.LeftBehind loot : lost.leftBehind) {
            precautions.add(addAutomating(loot.lack().item(), loot.lack().count(), loot.sources()));
        }
        Thing missed = lost.missed.isPresent() ? lost.missed.get().loot() : null;
        if (missed != null && !missed.loot().items().isEmpty() && !lost.play.isEmpty()) {
            precautions.add(addAutomating(missed.loot().items().get(0), Amount.MAX, List.of(missed)));
        }
        for (Obstacle obstacle : loss.obstacles) {
            precautions.add(obstacle.needs());
            precautions.addAll(obstacle.unmet());
        }
        Passage way = loss.fatalWay();
        for (Condition needs : precautions) {
            if (way != null
                    && !lost.before.meets(needs)
                    && needs.leaves().stream().noneMatch(this::isOddToAsk)) {
                add(new Tweak.Bar(Kind.BAR, loss.exit(way), needs));
            }
        }
    }

    /** A door that asks to see a key would be odd; one that asks to see money is not. */
    private boolean isOddToAsk(Condition test) {
        return test instanceof Condition.Used
                || (test instanceof Condition.Has has && has.count() == 1 && temple.spends(has.item()));
    }

    /** Returns what a hero who took all of this loot would have of the item, as far as it is wanted. */
    private Condition addAutomating(Item item, int wanted, List<Thing> loot) {
        // Automatic loot helps only on the hero's way, and the place before the fatal move is on it.
        Passage way = loss.fatalWay();
        Spot before =
                way == null ? loss.spot(lost.before.position()) : loss.exit(way).from();
        long count = lost.before.count(item);
        for (Thing source : loot) {
            count += source.loot().count(item);
            if (source.condition().isAlways()
                    && source.cost().isEmpty()
                    && source.availability() != Availability.REFILLS) {
                add(new Tweak.Automate(Kind.AUTOMATIC, loss.spot(source)));
                if (lost.missed.isEmpty()) {
                    add(new Tweak.Move(Kind.AUTOMATIC, Optional.of(item), loss.spot(source), before));
                }
            }
        }
        return Condition.has(item, (int) Math.max(1, Math.min(count, wanted)));
    }

    /** A lever that is there already gets the state first. A new one has all of its switch's, so that it can be undone, or that alone. */
    private void addLevers() {
        for (Loss.Want want : loss.wants) {
            if (want.test() instanceof Condition.SwitchIs test && !test.states().isEmpty()) {
                String name = test.switchName();
                Lever one = new Lever(name, test.states().subList(0, 1));
                List<Position> withLever = new ArrayList<>(loss.rooms);
                withLever.removeIf(room -> temple.room(room).mechanics().levers().stream()
                        .noneMatch(lever -> lever.switchName().equals(name)
                                && Collections.disjoint(lever.states(), test.states())));
                for (Position room : Loss.first(PLACES_AN_ANCHOR, withLever)) {
                    add(new Tweak.AddLever(Kind.LEVER, loss.spot(room), one));
                }
                for (Position place : near(want.room(), loss.standing)) {
                    add(new Tweak.AddLever(
                            Kind.LEVER, loss.spot(place), new Lever(name, ConditionParts.states(temple, name))));
                    add(new Tweak.AddLever(Kind.LEVER, loss.spot(place), one));
                }
            }
        }
        for (Passage barrier : loss.barriers) {
            for (Thing door : barrier.things()) {
                if (!loss.reach.meets(barrier.from(), door.openedBy())) {
                    near(barrier.from()).forEach(place -> add(new Tweak.AddButton(Kind.LEVER, loss.spot(place), door)));
                }
            }
        }
    }

    private Set<Position> near(Position... anchors) {
        Set<Position> places = new LinkedHashSet<>();
        for (Position anchor : anchors) {
            places.addAll(Loss.first(PLACES_AN_ANCHOR, loss.strollFrom(anchor).keySet()));
        }
        places.removeIf(loss::isFall);
        return places;
    }

    private void addTwoWays() {
        for (Passage way : loss.lacksAWay() ? loss.waysIn() : Set.<Passage>of()) {
            if (!loss.leads(way.to(), way.from())) {
                add(new Tweak.TwoWay(Kind.TWO_WAY, loss.exit(way)));
            }
        }
        for (Passage way : loss.barriers) {
            if (Labels.isShortcut(way)) {
                add(new Tweak.TwoWay(Kind.TWO_WAY, loss.exit(way)));
            }
        }
    }

    /** Levers, buttons and loot that must not be missed come to the hero. Items have their own proposals. */
    private void addMoves() {
        for (Obstacle obstacle : loss.obstacles) {
            List<Thing> movable = new ArrayList<>(obstacle.sources());
            movable.removeIf(thing ->
                    thing.kind() == Thing.Kind.GOAL || obstacle.sought().orElse(null) instanceof Condition.Has);
            for (Thing thing : Loss.first(MOST_MOVED, movable)) {
                for (Position place : near(loss.arrival(), obstacle.room(), loss.standing)) {
                    add(new Tweak.Move(Kind.MOVE, Optional.empty(), loss.spot(thing), loss.spot(place)));
                }
            }
        }
    }

    private void addUnlocks() {
        List<Move> payments = loss.payments;
        // A chest that ate the last key is a likelier slip than the door that wanted it.
        if (!payments.isEmpty() && payments.get(0).verb().equals("take")) {
            addUnlock(payments.get(0));
        }
        if (!loss.obstacles.isEmpty()) {
            addUnlock(loss.obstacles.get(0));
        }
        if (!payments.isEmpty()) {
            addUnlock(payments.get(0));
            addUnlock(payments.get(payments.size() - 1));
        }
        loss.obstacles.forEach(this::addUnlock);
        loss.barriers.forEach(this::addUnlock);
        payments.forEach(this::addUnlock);
        for (Passage way : loss.waysFrom(loss.connected)) {
            if (!way.locks().isEmpty()) {
                addUnlock(way);
            }
        }
    }

    private void addUnlock(Obstacle obstacle) {
        if (obstacle.barrier().isPresent()) {
            addUnlock(obstacle.barrier().get());
        } else if (obstacle.inSight() && obstacle.lacks()) {
            addFreeing(obstacle.sources().get(0), true);
        }
    }

    private void addUnlock(Move payment) {
        if (payment instanceof Move.Open open) {
            addUnlock(open.passage());
        } else {
            addFreeing(GraphMoves.thing(temple, payment).orElseThrow(), false);
        }
    }

    private void addUnlock(Passage way) {
        boolean isBarred = loss.reach.has(way.from())
                && (!loss.reach.meets(way.from(), way.condition()) || loss.barriers.contains(way));
        if (!way.things().isEmpty()) {
            way.things().forEach(thing -> addFreeing(thing, isBarred));
            return;
        }
        if (hasMechanics && isBarred && !way.condition().isAlways()) {
            add(new Tweak.Unbar(Kind.UNLOCK, loss.exit(way)));
        }
        boolean isBossDoor = !temple.hasGoal() && temple.room(way.to()).type() == RoomType.BOSS;
        for (Item item : way.needs()) {
            if (loss.reach.most(item, way.from()) == 0 && !(isBossDoor && item.equals(Item.BOSS_KEY))) {
                add(new Tweak.Unlock(Kind.UNLOCK, item, loss.exit(way)));
            }
        }
        for (Lock lock : way.locks()) {
            lock.cost().ifPresent(item -> add(new Tweak.Unlock(Kind.UNLOCK, item, loss.exit(way))));
        }
    }

    private void addFreeing(Thing thing, boolean ofConditionToo) {
        if (thing.kind() != Thing.Kind.GOAL && thing.lock().isPresent()) {
            add(new Tweak.Free(Kind.UNLOCK, loss.spot(thing), true));
        }
        if (thing.kind() != Thing.Kind.GOAL && ofConditionToo && !thing.needs().isAlways()) {
            add(new Tweak.Free(Kind.UNLOCK, loss.spot(thing), false));
        }
    }

    /** A way back to the entrance, and a way on to what nothing leads to. */
    private void addWarps() {
        List<Position> anchors = new ArrayList<>(List.of(loss.standing, Loss.last(loss.rooms)));
        if (lost.aim == Aim.EXIT) {
            temple.rooms(RoomType.MASTER).forEach(room -> anchors.add(1, room.position()));
        }
        Set<Position> starts = new LinkedHashSet<>();
        for (Position anchor : anchors) {
            starts.add(loss.strollFrom(anchor).keySet().stream()
                    .filter(place -> temple.room(place).type() == RoomType.EMPTY && !loss.isFall(place))
                    .findFirst()
                    .orElse(anchor));
        }
        if (loss.lacksAWayBack()) {
            Set<Position> anywhere = new LinkedHashSet<>(starts);
            anywhere.addAll(loss.rooms);
            anywhere.remove(loss.entrance);
            anywhere.forEach(start -> add(loss.warp(start, loss.entrance)));
        }
        for (Position landing : loss.cutOff()) {
            starts.forEach(start -> add(loss.warp(start, landing)));
        }
    }

    /** The pit, link or warp that leads into the trap. A hole cannot be walked over, so any may be all that shuts off the goal. */
    private void addCuts() {
        for (Move move : loss.backwards) {
            boolean isLink = GraphMoves.way(move)
                    .filter(way -> LINKS.contains(way.kind()))
                    .isPresent();
            if (move instanceof Move.Go && temple.room(move.room()).type() == RoomType.PIT) {
                add(new Tweak.Cut(Kind.CUT, loss.spot(move.room())));
            } else if (isLink && (move instanceof Move.Open || !loss.reach.has(move.from()))) {
                add(new Tweak.Cut(Kind.CUT, loss.spot(move.from())));
            }
        }
        Stream<Passage> holes = loss.waysFrom(loss.rooms).stream().filter(way -> way.kind() == Passage.Kind.STEP);
        Stream.concat(loss.waysIn().stream(), holes)
                .flatMap(way -> way.warp().stream())
                .distinct()
                .forEach(warp -> add(new Tweak.Cut(Kind.CUT, loss.spot(warp))));
    }
}
