package dev.temples.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Refuses a temple whose mechanics have no meaning, so that nothing in one is silently left out of its play. */
final class MechanicsCheck {
    private final Temple temple;
    private final Map<String, Switch> switches = new HashMap<>();

    MechanicsCheck(Temple temple) {
        this.temple = temple;
    }

    /** Throws {@link IllegalStateException} at the first fault. */
    void run() {
        Mechanics mechanics = temple.mechanics();
        for (Switch declared : mechanics.switches()) {
            require(switches.put(declared.name(), declared) == null, "declares a switch twice", declared.name());
        }
        require(!mechanics.spent().contains(Item.BOSS_KEY), "cannot spend", Item.BOSS_KEY);
        for (String name : mechanics.resets()) {
            checkStates(name, List.of());
        }
        require(mechanics.restart() || !mechanics.restartsInPlace(), "restarts in place", "it has no restart");
        if (!mechanics.dungeons().isEmpty()) {
            checkDungeons(mechanics.dungeons());
        }
        for (Connection connection : mechanics.connections()) {
            checkSettings(connection.onPass());
            checkEnd(connection.from(), true);
            checkEnd(connection.to(), connection.bothWays());
            checkCondition(connection.needs());
            checkLock(connection.lock(), connection.price());
        }
        for (Room room : temple.rooms()) {
            checkSides(room);
            if (!room.mechanics().isEmpty()) {
                checkSideMechanics(room);
                checkContent(room);
            }
        }
        if (temple.map().isPresent()) {
            for (Thing thing : temple.things()) {
                checkThing(thing);
            }
            for (Step step : temple.map().get().steps()) {
                checkCondition(step.needs());
            }
        }
    }

    private void checkDungeons(List<Dungeon> dungeons) {
        Set<String> free = new HashSet<>();
        temple.floors().forEach(floor -> free.add(floor.name()));
        Set<String> names = new HashSet<>();
        for (Dungeon dungeon : dungeons) {
            require(names.add(dungeon.name()), "declares a dungeon twice", dungeon.name());
            for (String floor : dungeon.floors()) {
                require(free.remove(floor), "has no such floor, or gives it to a dungeon twice", floor);
            }
            dungeon.resets().forEach(name -> checkStates(name, List.of()));
            dungeon.restartEnters().forEach(id -> checkCondition(new Condition.Used(id)));
            dungeon.restartAt().ifPresent(at -> {
                require(temple.mechanics().restart(), "has no restart to lead to", at);
                boolean isPlace =
                        temple.roomAt(at).isPresent() || temple.areaAt(at).isPresent();
                require(isPlace && dungeon.floors().contains(at.floor()), "restarts outside the dungeon", at);
            });
        }
    }

    private void checkEnd(Position end, boolean isLeft) {
        Optional<Room> room = temple.roomAt(end);
        require(room.isPresent(), "has a passage that ends in no room", end);
        require(!isLeft || room.get().type() != RoomType.PIT, "has a passage that starts in a pit", end);
    }

    private void checkSides(Room room) {
        for (Direction direction : Direction.CLOCKWISE) {
            Side side = room.side(direction);
            Side opposite = side == Side.ONE_WAY || side == Side.SHORTCUT ? opposite(room, direction) : null;
            if (opposite != null) {
                Position at = room.position();
                require(
                        opposite == Side.DOOR,
                        "has something other than a door opposite a one-way door or shortcut",
                        at);
                require(side != Side.SHORTCUT || room.lock(direction).isEmpty(), "locks a shortcut", at);
            }
        }
    }

    private void checkSideMechanics(Room room) {
        RoomMechanics own = room.mechanics();
        for (Direction direction : Direction.CLOCKWISE) {
            checkCondition(room.condition(direction));
            Item item = own.locks().get(direction);
            int price = own.prices().getOrDefault(direction, 1);
            if (item != null || price > 1) {
                checkLock(room.lock(direction), price);
                boolean isPlain = price == 1 && item != null && (item.isSpent() || item.equals(Item.BOSS_KEY));
                boolean fitsFarEnd = isPlain || opposite(room, direction) != Side.BOMBABLE;
                require(room.side(direction) != Side.BOMBABLE && fitsFarEnd, "locks a cracked wall", room.position());
            }
        }
    }

    private void checkContent(Room room) {
        Position at = room.position();
        RoomMechanics own = room.mechanics();
        checkCondition(own.needs());
        checkLock(room.lock(), own.price());
        for (Lever lever : own.levers()) {
            checkStates(lever.switchName(), lever.states());
        }
        checkSettings(own.onEnter());
        checkSettings(own.onTake());
        RoomType type = room.type();
        boolean isChest = type == RoomType.LOOT || type == RoomType.KEY;
        boolean isLockable = isChest || type.isStairs() || type == RoomType.TELEPORT;
        boolean isBarred = !own.needs().isAlways() || own.lock().isPresent();
        boolean hasLoot = room.hasSomethingToTake();
        boolean canRefill = hasLoot && (isChest || type.isFight());
        require(own.lock().isEmpty() || isLockable, "locks a room with no chest, stairs or teleport", at);
        require(!own.automatic() || !isBarred, "bars automatic loot", at);
        require(hasLoot || (!own.automatic() && own.onTake().isEmpty()), "has no loot to take", at);
        require(own.availability() == Availability.MISSABLE || canRefill, "has no loot to refill or to miss", at);
        require(
                type != RoomType.PIT || (!isBarred && own.levers().isEmpty()),
                "has a lever or a condition in a pit",
                at);
    }

    /** What the neighbour says of this side; null if there is none. */
    private @Nullable Side opposite(Room room, Direction direction) {
        Optional<Room> neighbour = temple.roomAt(room.position().step(direction));
        return neighbour.isPresent() ? neighbour.get().side(direction.opposite()) : null;
    }

    private void checkThing(Thing thing) {
        checkCondition(thing.needs());
        checkCondition(thing.openedBy());
        checkLock(thing.lock(), thing.price());
        String name = thing.name();
        require(
                thing.isLoot() || thing.availability() == Availability.MISSABLE,
                "has no loot to refill or to miss",
                name);
        boolean isSteppedInto = thing.kind() == Thing.Kind.CHECKPOINT || thing.kind() == Thing.Kind.FINALE;
        require(thing.automatic() || !isSteppedInto, "has a checkpoint or a finale that is not automatic", name);
        checkSettings(thing.sets());
        boolean isBarred = !thing.needs().isAlways() || thing.lock().isPresent();
        require(!thing.automatic() || !isBarred, "bars an automatic thing", name);
    }

    private void checkCondition(Condition condition) {
        for (Condition leaf : condition.leaves()) {
            if (leaf instanceof Condition.SwitchIs is) {
                checkStates(is.switchName(), is.states());
            } else if (leaf instanceof Condition.Used used) {
                require(temple.thing(used.thing()).isPresent(), "has no such thing", used.thing());
            }
        }
    }

    private void checkLock(Optional<Item> lock, int price) {
        Item cost = Wiring.spentBy(lock).orElse(null);
        require(
                price == 1 || (cost != null && price > 1 && price <= Amount.MAX),
                "has a price that cannot be paid",
                price);
        if (cost != null) {
            require(temple.spends(cost), "has a lock that takes a kept item", cost);
        }
    }

    private void checkSettings(List<Setting> settings) {
        for (Setting setting : settings) {
            checkStates(setting.switchName(), List.of(setting.state()));
        }
    }

    private void checkStates(String name, List<String> states) {
        Switch declared = switches.get(name);
        require(declared != null, "has no such switch", name);
        require(declared == null || declared.states().containsAll(states), "has no such state of " + name, states);
    }

    private void require(boolean holds, String fault, Object subject) {
        if (!holds) {
            throw new IllegalStateException(temple.id() + " " + fault + ": " + subject);
        }
    }
}
