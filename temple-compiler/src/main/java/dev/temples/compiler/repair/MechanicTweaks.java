package dev.temples.compiler.repair;

import dev.temples.explain.LeftBehind;
import dev.temples.explain.Obstacle;
import dev.temples.explain.Source;
import dev.temples.model.Condition;
import dev.temples.model.Lever;
import dev.temples.model.Lock;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.moves.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Proposes the changes to a layout that only mechanics can say, the likeliest first. */
final class MechanicTweaks {
    private static final int PLACES_A_LEVER = 3;

    private final Loss loss;
    private final Temple temple;
    private final List<Tweak> tweaks = new ArrayList<>();

    private MechanicTweaks(Loss loss) {
        this.loss = loss;
        temple = loss.temple;
    }

    /** There are none for a temple that uses no mechanic, as its game may have none. */
    static List<Tweak> proposals(Loss loss) {
        MechanicTweaks mechanics = new MechanicTweaks(loss);
        if (!loss.temple.mechanicsInUse().isEmpty()) {
            mechanics.addPrecautions();
            mechanics.addLevers();
            mechanics.addWaysBack();
            mechanics.addFreeings();
        }
        return mechanics.tweaks;
    }

    private void addPrecautions() {
        for (LeftBehind loot : loss.leftBehind) {
            for (Source source : loot.sources()) {
                if (source.needs().isAlways() && source.cost().isEmpty()) {
                    tweaks.add(new Tweak.Automate(loss.spot(source.position()), Optional.empty()));
                }
                // Automatic loot helps only on the hero's way, and the room before the fatal move is on it.
                Spot before = loss.spot(loss.play.get(loss.play.size() - 1).from());
                if (ItemTweaks.canHoldItems(before.room().type())
                        && !before.cell().equals(source.position())) {
                    tweaks.add(new Tweak.Automate(
                            before,
                            Optional.of(new Tweak.Move(loot.lack().item(), loss.spot(source.position()), before))));
                }
            }
        }
        loss.fatalPassage()
                .ifPresent(way -> loss.precautions().forEach(needs -> tweaks.add(new Tweak.Bar(exit(way), needs))));
    }

    /** A lever that is there already gets the state first. */
    private void addLevers() {
        for (Loss.WantedState wanted : loss.wantedStates()) {
            Set<Position> places = new LinkedHashSet<>();
            for (Position room : loss.reach) {
                if (places.size() < PLACES_A_LEVER && hasLeverWithout(room, wanted.test())) {
                    places.add(room);
                }
            }
            for (Position anchor : List.of(wanted.room(), loss.standing())) {
                loss.strollFrom(anchor).keySet().stream().limit(PLACES_A_LEVER).forEach(places::add);
            }
            places.removeIf(room -> temple.room(room).type() == RoomType.PIT);
            for (Position place : places) {
                List<Lever> levers = loss.leversFor(wanted.test());
                // A lever that is there can already go back to its own states.
                for (Lever lever : hasLeverWithout(place, wanted.test()) ? levers.subList(1, 2) : levers) {
                    tweaks.add(new Tweak.AddLever(loss.spot(place), lever));
                }
            }
        }
    }

    private boolean hasLeverWithout(Position room, Condition.SwitchIs test) {
        return temple.room(room).mechanics().levers().stream()
                .anyMatch(lever -> lever.switchName().equals(test.switchName())
                        && Collections.disjoint(lever.states(), test.states()));
    }

    private void addWaysBack() {
        for (Passage way : loss.waysIn()) {
            if ((way.kind() == Passage.Kind.DOOR || way.kind() == Passage.Kind.PASSAGE)
                    && !loss.leadsBack(way)
                    && temple.room(way.to()).type() != RoomType.PIT) {
                tweaks.add(new Tweak.TwoWay(exit(way)));
            }
        }
        for (Passage barrier : loss.barriers()) {
            if (barrier.lock().filter(Lock::isShortcut).isPresent()) {
                tweaks.add(new Tweak.TwoWay(exit(barrier)));
            }
        }
    }

    private void addFreeings() {
        for (int i = loss.play.size() - 1; i >= 0; i--) {
            if (loss.play.get(i) instanceof Move.Take take
                    && temple.room(take.room()).lock().isPresent()) {
                tweaks.add(new Tweak.Free(loss.spot(take.room()), true));
            }
        }
        for (Obstacle obstacle : loss.impasse.obstacles()) {
            Room room = obstacle.inSight()
                    .map(source -> temple.room(source.position()))
                    .orElse(null);
            if (room != null && room.type() != RoomType.GOAL) {
                if (room.lock().isPresent()) {
                    tweaks.add(new Tweak.Free(loss.spot(room.position()), true));
                }
                if (!room.mechanics().needs().isAlways()) {
                    tweaks.add(new Tweak.Free(loss.spot(room.position()), false));
                }
            }
        }
        for (Passage barrier : loss.barriers()) {
            if (!loss.impasse.reach().meets(barrier.from(), barrier.condition())) {
                tweaks.add(new Tweak.Unbar(exit(barrier)));
            }
        }
    }

    private Exit exit(Passage way) {
        return Exit.of(loss, way);
    }
}
