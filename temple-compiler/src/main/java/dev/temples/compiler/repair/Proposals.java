package dev.temples.compiler.repair;

import dev.temples.compiler.repair.Tweak.Kind;
import dev.temples.explain.ConditionParts;
import dev.temples.explain.Impasse;
import dev.temples.explain.LostPlay;
import dev.temples.explain.Obstacle;
import dev.temples.explain.Sources;
import dev.temples.model.Amount;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Lever;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Move;
import dev.temples.solve.Missed;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Proposes tweaks against a loss, the likeliest kinds first, and the likeliest of each kind. */
final class Proposals {
    private static final int PLACES_AN_ANCHOR = 3;
    private static final int MOST_MOVED = 4;

    private final Loss loss;
    private final Temple temple;
    private final LostPlay lost;
    private final List<Tweak> tweaks = new ArrayList<>();

    /** A temple that uses no mechanic is offered none, as its game may have none. */
    private final boolean hasMechanics;

    private Proposals(Loss loss) {
        this.loss = loss;
        temple = loss.temple;
        lost = loss.lost;
        hasMechanics = !temple.mechanicsInUse().isEmpty();
    }

    /** What to try on top of some earlier tweaks against the loss that they leave. */
    static List<Tweak> of(Workbench bench, Loss loss, List<Tweak> earlier) {
        Proposals all = new Proposals(loss);
        Collection<ItemProposals> items = ItemProposals.of(loss);
        items.stream().filter(ItemProposals::isBehindItsOwnDoor).forEach(item -> item.addItems(all.tweaks, earlier));
        if (all.hasMechanics) {
            all.addCheckpoints();
            if (loss.lost.missed.isPresent()) {
                all.addTwoWays();
                all.addFinale();
            }
            all.addPrecautions();
            all.addLevers();
            all.addTwoWays();
        }
        items.forEach(item -> item.addPricesAndRefills(all.tweaks));
        items.forEach(item -> item.addItems(all.tweaks, earlier));
        all.addMoves();
        all.addUnlocks();
        all.tweaks.addAll(bench.ownProposals(loss));
        if (loss.lacksAWay()) {
            all.addWarps();
            all.addCuts();
        }
        return all.tweaks;
    }

    /** Tweaks that each end many losses at once, for when small ones have proved nothing. */
    static List<Tweak> sweeping(Workbench bench, Loss loss, List<Tweak> earlier) {
        Proposals all = new Proposals(loss);
        if (all.hasMechanics && !loss.lost.play.isEmpty()) {
            if (!loss.temple.mechanics().restart() && loss.lacksAWay()) {
                all.tweaks.add(new Tweak.Restart(Kind.RESTART, loss.spot(loss.entrance)));
            }
            all.addRelaxing(earlier.stream().anyMatch(Tweak.Relax.class::isInstance));
        }
        boolean lacksAnItem =
                loss.obstacles.stream().anyMatch(obstacle -> obstacle.price().isPresent());
        ItemProposals.of(loss).stream()
                .limit(lacksAnItem ? 1 : 0)
                .forEach(item -> item.plenty(earlier).ifPresent(all.tweaks::add));
        List<Tweak> small = of(bench, loss, List.of());
        for (Kind kind : List.of(
                Kind.CHECKPOINT, Kind.TWO_WAY, Kind.WARP, Kind.UNLOCK, Kind.LEVER, Kind.ADD, Kind.MOVE, Kind.BAR)) {
            small.stream()
                    .filter(tweak -> tweak.kind() == kind)
                    .limit(MOST_MOVED)
                    .forEach(all.tweaks::add);
        }
        return all.tweaks;
    }

    /** Of the switches that never go back to their first state, that which shuts the hero out or, once that was not enough, all. */
    private void addRelaxing(boolean ofAll) {
        Set<Setting> settable = new HashSet<>();
        Sources.of(temple).that(thing -> true).forEach(thing -> settable.addAll(thing.sets()));
        Stream<Condition> tests = ofAll
                ? temple.rooms().stream()
                        .flatMap(room -> temple.exits(room.position()).stream())
                        .flatMap(way -> ConditionParts.tests(temple, way.condition()).stream())
                : loss.obstacles.stream().flatMap(obstacle -> obstacle.unmet(loss.reach).stream());
        List<String> switches = tests.flatMap(
                        test -> test instanceof Condition.SwitchIs is ? Stream.of(is) : Stream.empty())
                .filter(is -> {
                    String first =
                            ConditionParts.states(temple, is.switchName()).get(0);
                    return is.states().contains(first) && !settable.contains(new Setting(is.switchName(), first));
                })
                .map(Condition.SwitchIs::switchName)
                .distinct()
                .toList();
        if (!switches.isEmpty()) {
            tweaks.add(new Tweak.Relax(Kind.UNLOCK, loss.spot(loss.standing()), switches));
        }
    }

    /** A checkpoint that holds the hero in goes back to where the play could still be saved, or away. */
    private void addCheckpoints() {
        World world = World.of(temple);
        world.logic()
                .checkpoints()
                .of(GraphMoves.state(lost.after))
                .filter(thing -> loss.lacksAWayBack())
                .ifPresent(checkpoint -> {
                    loss.backwards().stream()
                            .map(Move::from)
                            .filter(place -> !loss.reach.has(place) && !loss.isFall(place))
                            .distinct()
                            .limit(PLACES_AN_ANCHOR)
                            .forEach(place -> tweaks.add(new Tweak.Move(
                                    Kind.CHECKPOINT, Optional.empty(), loss.spot(checkpoint), loss.spot(place))));
                    tweaks.add(new Tweak.Cut(Kind.CHECKPOINT, loss.spot(checkpoint)));
                });
    }

    private void addFinale() {
        loss.fatalWay()
                .filter(way -> !loss.reach.has(way.from()))
                .ifPresent(way -> tweaks.add(new Tweak.Finale(Kind.FINALE, loss.exit(way))));
    }

    /** What was left behind is taken with no choice, or the fatal move waits until the hero has what is later lacking. */
    private void addPrecautions() {
        Set<Condition> precautions = new LinkedHashSet<>();
        List<LostPlay.LeftBehind> leftBehind = new ArrayList<>(lost.leftBehind);
        lost.missed
                .map(Missed::loot)
                .filter(loot -> !loot.loot().items().isEmpty() && !lost.play.isEmpty())
                .ifPresent(loot -> {
                    Condition.Has all = new Condition.Has(loot.loot().items().get(0), Amount.MAX);
                    leftBehind.add(new LostPlay.LeftBehind(all, List.of(loot)));
                });
        for (LostPlay.LeftBehind loot : leftBehind) {
            Item item = loot.lack().item();
            long count = lost.before.count(item);
            for (Thing source : loot.sources()) {
                count += source.loot().count(item);
                if (source.condition().isAlways()
                        && source.cost().isEmpty()
                        && source.availability() != Availability.REFILLS) {
                    tweaks.add(new Tweak.Automate(Kind.AUTOMATIC, loss.spot(source)));
                    // Automatic loot helps only on the hero's way, and the place before the fatal move is on it.
                    Spot before =
                            loss.fatalWay().map(way -> loss.exit(way).from()).orElse(loss.spot(lost.before.position()));
                    if (lost.missed.isEmpty()) {
                        tweaks.add(new Tweak.Move(Kind.AUTOMATIC, Optional.of(item), loss.spot(source), before));
                    }
                }
            }
            precautions.add(Condition.has(
                    item, (int) Math.max(1, Math.min(count, loot.lack().count()))));
        }
        for (Obstacle obstacle : loss.obstacles) {
            precautions.add(obstacle.needs());
            precautions.addAll(obstacle.unmet(loss.reach));
        }
        // A door that asks to see a key would be odd; one that asks to see money is not.
        precautions.removeIf(condition -> lost.before.meets(condition)
                || condition.leaves().stream()
                        .anyMatch(leaf -> leaf instanceof Condition.Used
                                || (leaf instanceof Condition.Has has
                                        && has.count() == 1
                                        && temple.spends(has.item()))));
        loss.fatalWay()
                .ifPresent(way ->
                        precautions.forEach(needs -> tweaks.add(new Tweak.Bar(Kind.BAR, loss.exit(way), needs))));
    }

    /** A lever that is there already gets the state first. A new one has all of its switch's, so that it can be undone, or that alone. */
    private void addLevers() {
        for (Loss.Want want : loss.wants) {
            if (want.test() instanceof Condition.SwitchIs test && !test.states().isEmpty()) {
                Lever one = new Lever(test.switchName(), test.states().subList(0, 1));
                Lever all = new Lever(test.switchName(), ConditionParts.states(temple, test.switchName()));
                loss.rooms.stream()
                        .filter(room -> temple.room(room).mechanics().levers().stream()
                                .anyMatch(lever -> lever.switchName().equals(test.switchName())
                                        && Collections.disjoint(lever.states(), test.states())))
                        .limit(PLACES_AN_ANCHOR)
                        .forEach(room -> tweaks.add(new Tweak.AddLever(Kind.LEVER, loss.spot(room), one)));
                for (Spot place : near(want.room(), loss.standing())) {
                    tweaks.add(new Tweak.AddLever(Kind.LEVER, place, all));
                    tweaks.add(new Tweak.AddLever(Kind.LEVER, place, one));
                }
            }
        }
        for (Passage barrier : loss.barriers) {
            for (Thing door : barrier.things()) {
                if (!loss.reach.meets(barrier.from(), door.openedBy())) {
                    near(barrier.from()).forEach(place -> tweaks.add(new Tweak.AddButton(Kind.LEVER, place, door)));
                }
            }
        }
    }

    private List<Spot> near(Position... anchors) {
        return Stream.of(anchors)
                .flatMap(anchor -> loss.strollFrom(anchor).keySet().stream().limit(PLACES_AN_ANCHOR))
                .filter(place -> !loss.isFall(place))
                .distinct()
                .map(loss::spot)
                .toList();
    }

    private void addTwoWays() {
        Stream.concat(
                        loss.waysIn().stream().filter(way -> !loss.leads(way.to(), way.from()) && loss.lacksAWay()),
                        loss.barriers.stream()
                                .filter(way ->
                                        way.lock().filter(Lock::isShortcut).isPresent()))
                .forEach(way -> tweaks.add(new Tweak.TwoWay(Kind.TWO_WAY, loss.exit(way))));
    }

    /** Levers, buttons and loot that must not be missed come to the hero. Items have their own proposals. */
    private void addMoves() {
        for (Obstacle obstacle : loss.obstacles) {
            if (!(obstacle.sought().orElse(null) instanceof Condition.Has)) {
                obstacle.sources().stream()
                        .filter(thing -> thing.kind() != Thing.Kind.GOAL)
                        .limit(MOST_MOVED)
                        .forEach(thing -> near(loss.arrival(), obstacle.room(), loss.standing())
                                .forEach(place -> tweaks.add(
                                        new Tweak.Move(Kind.MOVE, Optional.empty(), loss.spot(thing), place))));
            }
        }
    }

    private void addUnlocks() {
        List<Move> payments = loss.payments();
        // A chest that ate the last key is a likelier slip than the door that wanted it.
        payments.stream().limit(1).filter(move -> move.verb().equals("take")).forEach(this::addUnlock);
        loss.obstacles.stream().limit(1).forEach(this::addUnlock);
        if (!payments.isEmpty()) {
            addUnlock(payments.get(0));
            addUnlock(payments.get(payments.size() - 1));
        }
        loss.obstacles.forEach(this::addUnlock);
        loss.barriers.forEach(this::addUnlock);
        payments.forEach(this::addUnlock);
        for (Position place : loss.placesFrom(loss.entrance)) {
            temple.exits(place).stream().filter(way -> !way.locks().isEmpty()).forEach(this::addUnlock);
        }
    }

    private void addUnlock(Obstacle obstacle) {
        obstacle.barrier().ifPresent(this::addUnlock);
        if (obstacle.inSight() && obstacle.lacks()) {
            addFreeing(obstacle.sources().get(0), true);
        }
    }

    private void addUnlock(Move payment) {
        if (payment instanceof Move.Open open) {
            addUnlock(open.passage());
        } else {
            GraphMoves.thing(temple, payment).ifPresent(thing -> addFreeing(thing, false));
        }
    }

    private void addUnlock(Passage way) {
        boolean isBarred = loss.reach.has(way.from())
                && (!loss.reach.meets(way.from(), way.condition()) || loss.barriers.contains(way));
        way.things().forEach(thing -> addFreeing(thing, isBarred));
        if (!way.things().isEmpty()) {
            return;
        }
        if (hasMechanics && isBarred && !way.condition().isAlways()) {
            tweaks.add(new Tweak.Unbar(Kind.UNLOCK, loss.exit(way)));
        }
        List<Item> price = new ArrayList<>(way.needs());
        price.removeIf(item -> loss.reach.most(item, way.from()) > 0
                || (item.equals(Item.BOSS_KEY)
                        && !temple.hasGoal()
                        && temple.room(way.to()).type() == RoomType.BOSS));
        way.locks().forEach(lock -> lock.cost().ifPresent(price::add));
        price.forEach(item -> tweaks.add(new Tweak.Unlock(Kind.UNLOCK, item, loss.exit(way))));
    }

    private void addFreeing(Thing thing, boolean ofConditionToo) {
        if (thing.kind() != Thing.Kind.GOAL && thing.lock().isPresent()) {
            tweaks.add(new Tweak.Free(Kind.UNLOCK, loss.spot(thing), true));
        }
        if (thing.kind() != Thing.Kind.GOAL && ofConditionToo && !thing.needs().isAlways()) {
            tweaks.add(new Tweak.Free(Kind.UNLOCK, loss.spot(thing), false));
        }
    }

    /** A way back to the entrance, and a way on to what nothing leads to. */
    private void addWarps() {
        List<Position> anchors = new ArrayList<>(List.of(loss.standing(), Loss.last(loss.rooms)));
        if (lost.impasse.aim() == Impasse.Aim.EXIT) {
            temple.rooms(RoomType.MASTER).forEach(room -> anchors.add(1, room.position()));
        }
        List<Position> starts = anchors.stream()
                .map(anchor -> loss.strollFrom(anchor).keySet().stream()
                        .filter(place -> temple.room(place).type() == RoomType.EMPTY && !loss.isFall(place))
                        .findFirst()
                        .orElse(anchor))
                .distinct()
                .toList();
        if (loss.lacksAWayBack()) {
            Stream.concat(starts.stream(), loss.rooms.stream())
                    .filter(place -> !place.equals(loss.entrance))
                    .distinct()
                    .forEach(
                            place -> tweaks.add(new Tweak.Warp(Kind.WARP, loss.spot(place), loss.spot(loss.entrance))));
        }
        for (Position landing : loss.cutOff()) {
            starts.forEach(start -> tweaks.add(new Tweak.Warp(Kind.WARP, loss.spot(start), loss.spot(landing))));
        }
    }

    /** The pit, link or warp that leads into the trap. A hole cannot be walked over, so any may be all that shuts off the goal. */
    private void addCuts() {
        Set<Passage.Kind> links = EnumSet.of(Passage.Kind.STAIRS, Passage.Kind.TELEPORT, Passage.Kind.PIT);
        for (Move move : loss.backwards()) {
            if (move instanceof Move.Go && temple.room(move.room()).type() == RoomType.PIT) {
                tweaks.add(new Tweak.Cut(Kind.CUT, loss.spot(move.room())));
            } else if ((move instanceof Move.Go go
                            && links.contains(go.passage().kind())
                            && !loss.reach.has(go.from()))
                    || (move instanceof Move.Open open
                            && links.contains(open.passage().kind()))) {
                tweaks.add(new Tweak.Cut(Kind.CUT, loss.spot(move.from())));
            }
        }
        Stream<Passage> holes = loss.rooms.stream()
                .flatMap(room -> temple.exits(room).stream())
                .filter(way -> way.kind() == Passage.Kind.STEP);
        Stream.concat(loss.waysIn().stream(), holes)
                .flatMap(way -> way.warp().stream())
                .distinct()
                .forEach(warp -> tweaks.add(new Tweak.Cut(Kind.CUT, loss.spot(warp))));
    }
}
