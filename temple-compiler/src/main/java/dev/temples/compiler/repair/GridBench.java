package dev.temples.compiler.repair;

import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Direction;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.model.Side;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;

/** What the benches of temples that are grids of rooms share. */
public abstract class GridBench extends Workbench {
    /** How many rooms further off a place may lie if it spares the author a changed type; a new token counts twice. */
    private static final int DETOUR = 6;

    protected GridBench(SourcedTemple source) {
        super(source);
    }

    /** The tweaked rooms as the author's temple has them, with both ends of what is moved. */
    protected final List<Position> marks(List<Tweak> tweaks) {
        Set<Position> rooms = new LinkedHashSet<>();
        for (Tweak tweak : tweaks) {
            tweak.spots().forEach(spot -> spot.in(source).ifPresent(rooms::add));
        }
        return List.copyOf(rooms);
    }

    static boolean canHoldItems(RoomType type) {
        return type == RoomType.LOOT || type == RoomType.EMPTY || type == RoomType.KEY || type.isFight();
    }

    @Override
    final ToIntFunction<Position> trouble(SourcedTemple tweaked) {
        Map<String, Integer> cellsByToken = new HashMap<>();
        tweaked.origins().values().forEach(origin -> cellsByToken.merge(origin.label(), 1, Integer::sum));
        return room -> {
            RoomType type = tweaked.temple().room(room).type();
            boolean shared = cellsByToken.getOrDefault(tweaked.origin(room).label(), 0) > 1;
            return (canHoldItems(type) && type != RoomType.BOSS ? 0 : UNFIT)
                    + DETOUR * ((shared ? 2 : 0) + (type == RoomType.KEY ? 1 : 0));
        };
    }

    @Override
    final List<Tweak> newWays(Loss loss) {
        List<Tweak> tweaks = doors(loss);
        addLinks(loss, tweaks);
        return tweaks;
    }

    /** Neighbours are those of the source file, which dressing may have set apart. */
    private static List<Tweak> doors(Loss loss) {
        Map<Position, Spot> outOfReach = new HashMap<>();
        Set<Position> cells = new HashSet<>();
        for (Room room : loss.temple.rooms()) {
            Spot spot = loss.spot(room.position());
            cells.add(spot.cell());
            if (!loss.reach.has(room.position()) && takesADoor(spot)) {
                outOfReach.putIfAbsent(spot.cell(), spot);
            }
        }
        List<Tweak> doors = new ArrayList<>();
        List<Tweak> corridors = new ArrayList<>();
        for (Position room : loss.rooms) {
            Spot from = loss.spot(room);
            for (Direction side : Direction.values()) {
                Position next = from.cell().step(side);
                Spot to = outOfReach.get(cells.contains(next) ? next : next.step(side));
                if (to != null
                        && takesADoor(from)
                        && !loss.leads(room, to.place())
                        && to.room().side(side.opposite()) != Side.ONE_WAY) {
                    (cells.contains(next) ? doors : corridors).add(new Tweak.Dig(Tweak.Kind.DIG, from, side, to));
                }
            }
        }
        doors.addAll(corridors);
        return doors;
    }

    private static boolean takesADoor(Spot spot) {
        return spot.room().type() != RoomType.PIT
                && spot.source().origin(spot.place()).role().isEmpty();
    }

    /** A link that nothing leads to gets its twin, and one that leads nowhere a target. */
    private static void addLinks(Loss loss, List<Tweak> tweaks) {
        for (Room room : loss.temple.rooms()) {
            Optional<Position> twin = room.target().filter(loss.rooms::contains);
            if (twin.isPresent() && !loss.connected.contains(room.position()) && room.type() != RoomType.PIT) {
                tweaks.add(loss.warp(twin.get(), room.position()));
            }
        }
        List<Position> landings = new ArrayList<>(loss.lacksAWayBack() ? List.of(loss.entrance) : List.of());
        landings.addAll(loss.cutOff());
        for (Position place : loss.rooms) {
            Room room = loss.temple.room(place);
            if (room.type().isLink()
                    && room.target().flatMap(loss.temple::roomAt).isEmpty()) {
                landings.forEach(to -> tweaks.add(loss.warp(place, to)));
            }
        }
    }
}
