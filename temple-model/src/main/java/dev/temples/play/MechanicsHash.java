package dev.temples.play;

import dev.temples.model.Area;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Connection;
import dev.temples.model.Direction;
import dev.temples.model.Dungeon;
import dev.temples.model.Gait;
import dev.temples.model.Holding;
import dev.temples.model.Level;
import dev.temples.model.Lever;
import dev.temples.model.Mechanics;
import dev.temples.model.Room;
import dev.temples.model.RoomMechanics;
import dev.temples.model.Setting;
import dev.temples.model.Step;
import dev.temples.model.Switch;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.Tiles;
import dev.temples.model.Walking;
import java.util.Map;
import java.util.Optional;

/**
 * Adds a temple's mechanics and map to a {@link Fingerprint} or an {@link Edition}. It adds nothing for a temple that
 * uses neither, whose stored hashes therefore hold.
 */
final class MechanicsHash extends ValueHash {
    private MechanicsHash(Digest digest) {
        super(digest);
    }

    static Digest add(Digest digest, Temple temple) {
        MechanicsHash hash = new MechanicsHash(digest);
        Mechanics top = temple.mechanics();
        if (!top.isEmpty()) {
            hash.addAll("mechanics", top.switches(), top.spent(), top.brings(), top.mayBring());
            hash.addAll(top.restart(), top.resets(), top.connections());
        }
        if (!top.holdings().isEmpty() || !top.dungeons().isEmpty() || top.restartsInPlace() || top.endless()) {
            hash.addAll("game", top.holdings(), top.dungeons(), top.restartsInPlace(), top.endless());
        }
        if (temple.map().isPresent()) {
            TileMap map = temple.map().get();
            hash.addAll("map", map.levels(), map.areas(), map.things(), map.steps(), map.start(), map.startEnters());
            Walking walking = map.walking();
            if (!walking.isPlain()) {
                Gait gait = walking.gait();
                hash.addAll("walking", gait.kind(), Math.round(1e6 * gait.width()), Math.round(1e6 * gait.height()));
                hash.addAll(walking.bars(), walking.jumps(), walking.offsets());
            }
        }
        return digest;
    }

    /** What must not be missed, and a finale, change no move, and so no fingerprint. */
    static Digest add(Digest digest, Room room) {
        RoomMechanics own = room.mechanics();
        if (own.isEmpty()) {
            return digest;
        }
        MechanicsHash hash = new MechanicsHash(digest);
        for (Map.Entry<Direction, Integer> price : own.prices().entrySet()) {
            hash.addAll("price", price.getKey(), price.getValue());
        }
        hash.addOffer(own.price(), own.availability());
        if (own.checkpoint()) {
            hash.addAll("checkpoint");
        }
        if (!own.conditions().isEmpty()
                || !own.locks().isEmpty()
                || !own.levers().isEmpty()
                || !own.onEnter().isEmpty()
                || !own.onTake().isEmpty()
                || own.automatic()
                || !own.needs().isAlways()
                || own.lock().isPresent()) {
            for (Direction side : Direction.values()) {
                hash.addAll(
                        Optional.ofNullable(own.conditions().get(side)),
                        Optional.ofNullable(own.locks().get(side)));
            }
            hash.addAll(own.levers(), own.onEnter(), own.onTake(), own.automatic(), own.needs(), own.lock());
        }
        return digest;
    }

    private void addOffer(int price, Availability availability) {
        if (price > 1 || availability == Availability.REFILLS) {
            addAll("offer", price, availability == Availability.REFILLS);
        }
    }

    @Override
    void addPart(Object value) {
        if (value instanceof Condition condition) {
            addCondition(condition);
        } else if (value instanceof Switch declared) {
            addAll(declared.name(), declared.states());
        } else if (value instanceof Lever lever) {
            addAll(lever.switchName(), lever.states());
        } else if (value instanceof Setting setting) {
            addAll(setting.switchName(), setting.state());
        } else if (value instanceof Connection way) {
            addAll(way.from(), way.to(), way.bothWays(), way.needs(), way.lock());
            if (way.price() > 1 || !way.onPass().isEmpty()) {
                addAll("onPass", way.price(), way.onPass());
            }
        } else if (value instanceof Holding holding) {
            addAll(holding.item(), holding.max(), holding.wastable());
        } else if (value instanceof Dungeon dungeon) {
            addAll(
                    dungeon.name(),
                    dungeon.floors(),
                    dungeon.own(),
                    dungeon.restartAt(),
                    dungeon.restartEnters(),
                    dungeon.resets());
        } else {
            addPartOfMap(value);
        }
    }

    private void addCondition(Condition condition) {
        if (condition instanceof Condition.Has has) {
            addAll("has", has.item(), has.count());
        } else if (condition instanceof Condition.SwitchIs is) {
            addAll("is", is.switchName(), is.states());
        } else if (condition instanceof Condition.Used used) {
            addAll("used", used.thing());
        } else if (condition instanceof Condition.Not not) {
            addAll("not", not.part());
        } else if (condition instanceof Condition.AtLeast group) {
            addAll("of", group.count(), group.parts());
        }
    }

    private void addPartOfMap(Object value) {
        if (value instanceof Tiles tiles) {
            digest.add(tiles.row()).add(tiles.col()).add(tiles.rows()).add(tiles.cols());
        } else if (value instanceof Level level) {
            addAll(level.name(), level.bounds(), level.joins());
        } else if (value instanceof Level.Join join) {
            addAll(join.level(), join.rows(), join.cols());
        } else if (value instanceof Walking.Bar bar) {
            addAll(bar.first(), bar.cols(), bar.leaving(), bar.entering());
        } else if (value instanceof Walking.Jump jump) {
            addAll(jump.first(), jump.cols(), jump.toward(), jump.length());
        } else if (value instanceof Walking.Offset offset) {
            addAll(offset.warp(), offset.level(), offset.shift(), offset.within());
        } else if (value instanceof Area area) {
            addAll(area.room(), area.tiles(), area.ledge(), area.needs());
        } else if (value instanceof Step step) {
            addAll(
                    step.from(),
                    step.to(),
                    step.fromTile(),
                    step.toTile(),
                    step.direction(),
                    step.needs(),
                    step.enters());
        } else if (value instanceof Thing thing) {
            addAll(thing.id(), thing.kind(), thing.tile(), thing.covers(), thing.rooms(), thing.needs());
            addAll(thing.openedBy(), thing.lock(), Fingerprint.of(thing.loot()), thing.sets(), thing.automatic());
            addAll(thing.target(), thing.landing());
            addOffer(thing.price(), thing.availability());
        } else {
            digest.add(value.toString());
        }
    }
}
