package dev.temples.audit;

import dev.temples.explain.Narration;
import dev.temples.model.Area;
import dev.temples.model.Direction;
import dev.temples.model.Floor;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.Tiles;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rules that are about a grid: what a layout's rooms say of their sides, links and contents, and where a map's doors lie. */
final class GridRules {
    private GridRules() {}

    static void check(Findings found) {
        Temple temple = found.temple;
        for (Room room : temple.map().isPresent() ? List.<Room>of() : temple.rooms()) {
            checkContents(room, found);
            checkLink(room, found);
            for (Direction direction : Direction.values()) {
                checkSide(room, direction, found);
            }
        }
    }

    /** Loot is written only where its room hands it out, and a win never leads straight into another fight. */
    private static void checkContents(Room room, Findings found) {
        // A key room or Master Room may spell out the very thing that it holds by its type.
        boolean restates = !room.type().isFight()
                && room.contents().gold() == 0
                && room.contents().items().equals(room.loot().items());
        if (room.type() != RoomType.LOOT && !room.contents().isEmpty() && !restates) {
            String cure = room.type().isFight() ? "move it under content.drops" : "move it to a loot room";
            lostLoot(room, Narration.loot(room.contents()) + ": " + cure, found);
        }
        if (!room.type().isFight() && !room.drops().isEmpty()) {
            String cure =
                    room.type() == RoomType.LOOT ? "write it in content, not under drops" : "only a fight has drops";
            lostLoot(room, Narration.loot(room.drops()) + ": " + cure, found);
        }
        if (room.type() != RoomType.KEY && room.keyId().isPresent()) {
            lostLoot(room, "the key that keyId names: only a key room has a keyId", found);
        }
        if (room.sealed() && room.quests().size() > 1) {
            String message = room.label() + " seals and holds " + room.quests().size()
                    + " quests: keep one, and move the rest to an open room";
            found.add(Rule.SEALED_QUEST_LIST, message, room);
        }
    }

    private static void lostLoot(Room room, String loot, Findings found) {
        found.add(Rule.LOST_LOOT, room.label() + " never hands out " + loot, room);
    }

    /** A link leads to a room, and stairs to stairs that lead back. */
    private static void checkLink(Room room, Findings found) {
        Room landing = room.target().isEmpty()
                ? null
                : found.temple.roomAt(room.target().get()).orElse(null);
        if (room.type().isLink() && landing == null) {
            String message = "the way from " + room.label() + " leads nowhere: " + whyDead(found.temple, room);
            found.add(Rule.DEAD_LINK, message, room);
        } else if (room.type().isStairs()
                && landing != null
                && !(landing.type().isStairs() && landing.target().equals(Optional.of(room.position())))) {
            String message =
                    "the way from " + room.label() + " lands in " + landing.label() + ", where no stairs lead back";
            found.add(Rule.STAIRS_TWIN, message, room, landing);
        }
    }

    private static String whyDead(Temple temple, Room room) {
        List<String> floors = temple.floors().stream().map(Floor::name).collect(Collectors.toList());
        if (room.target().isEmpty()) {
            String order = floors.size() > 1 ? "; from the bottom up, the floors are " + String.join(", ", floors) : "";
            return switch (room.type()) {
                case TELEPORT -> "a teleport needs targetCoords";
                case STAIRS_UP -> "there is no floor above" + order;
                default -> "there is no floor below" + order;
            };
        }
        Position target = room.target().get();
        return floors.contains(target.floor())
                ? target.floor() + " has no room in row " + target.row() + ", column " + target.col()
                : "there is no floor " + target.floor() + ", only " + String.join(", ", floors);
    }

    /** What is written on a side has an effect, and both ends agree on whether it is a wall or a cracked wall. */
    private static void checkSide(Room room, Direction direction, Findings found) {
        Room beyond = found.temple.roomAt(room.position().step(direction)).orElse(null);
        Side near = room.side(direction);
        if (near == Side.SHORTCUT
                || room.lock(direction).isPresent()
                || !room.condition(direction).isAlways()) {
            String cause = beyond == null ? "it faces no room" : whyIgnored(found.temple, room, direction, beyond);
            if (cause != null) {
                String lock = (near == Side.SHORTCUT ? "the shortcut on " : "the lock on ") + label(room, direction);
                found.add(Rule.IGNORED_LOCK, lock + " has no effect: " + cause, room);
            }
        }
        if (beyond != null && (direction == Direction.EAST || direction == Direction.SOUTH)) {
            Side far = beyond.side(direction.opposite());
            boolean wall = near == Side.WALL || far == Side.WALL;
            if (near != far && (wall || near == Side.BOMBABLE || far == Side.BOMBABLE)) {
                String message = label(room, direction) + " says " + near.keyword() + ", but " + beyond.label()
                        + " says " + far.keyword() + "; it plays as a " + (wall ? "wall" : "cracked wall");
                found.add(Rule.SIDES_DISAGREE, message, room, beyond);
            }
        }
    }

    private static String label(Room room, Direction side) {
        return "the " + side.keyword() + " side of " + room.label();
    }

    private static @Nullable String whyIgnored(Temple temple, Room room, Direction direction, Room beyond) {
        Side near = room.side(direction);
        Side far = beyond.side(direction.opposite());
        if (near == Side.WALL || far == Side.WALL) {
            return "there is a wall";
        }
        if (far == Side.ONE_WAY) {
            return "the other end is a one-way door, which nothing leads back through";
        }
        Item key = room.lock(direction).orElse(Item.BOSS_KEY);
        if (!key.equals(Item.BOSS_KEY) && !key.equals(Item.BOMB) && far == Side.BOMBABLE) {
            return "the other end is a cracked wall";
        }
        if (key.equals(Item.SMALL_KEY)
                && !temple.hasGoal()
                && (room.type() == RoomType.BOSS || beyond.type() == RoomType.BOSS)) {
            return "a door of the boss room takes no small key";
        }
        boolean mirrored = near == far
                && room.lock(direction).equals(beyond.lock(direction.opposite()))
                && room.condition(direction).equals(beyond.condition(direction.opposite()));
        return room.type() == RoomType.PIT && !mirrored && near != Side.SHORTCUT
                ? "the only way out of a pit is the fall"
                : null;
    }

    /** Whether a step ends under a door that bars it, and does not only pass its corner. */
    static boolean isUnder(Temple temple, Passage way, Thing door) {
        return temple.map().orElseThrow().gait().hasBody()
                || door.covers().contains(way.next().row(), way.next().col());
    }

    /** The place under the hero's foot, which is not where the way ends if it is a hole. */
    static Position steppedInto(Temple temple, Passage way) {
        Area area = temple.areaAt(way.next()).orElse(null);
        return area == null ? way.to() : area.room();
    }

    /** On how many sides these areas have other floor. A door with floor on one side only leads off the map. */
    static int sidesWithFloor(Temple temple, Set<Position> areas) {
        Set<Direction> sides = EnumSet.noneOf(Direction.class);
        for (Position room : areas) {
            for (Tiles tiles : temple.areaAt(room).orElseThrow().tiles()) {
                for (int i = 0; i < tiles.rows() * tiles.cols(); i++) {
                    Position tile =
                            new Position(room.floor(), tiles.row() + i / tiles.cols(), tiles.col() + i % tiles.cols());
                    for (Direction side : Direction.values()) {
                        temple.areaAt(tile.step(side))
                                .filter(area -> !areas.contains(area.room()))
                                .ifPresent(area -> sides.add(side));
                    }
                }
            }
        }
        // The edge of the places in which a body touches a door is curved or has corners, so it faces several sides.
        return temple.map().orElseThrow().gait().hasBody() && sides.size() < Direction.values().length
                ? 1
                : sides.size();
    }
}
