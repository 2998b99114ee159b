package dev.temples.example;

import dev.temples.model.Direction;
import dev.temples.model.Floor;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.RoomType;
import dev.temples.moves.Hero;
import dev.temples.play.Run;
import java.util.List;
import java.util.stream.Stream;

/** Draws the floor on which the hero stands. */
final class FloorMap {
    static final String LEGEND = """
            Map: @ you  E entrance  G gate  $ loot  m monster  M miniboss  B boss  P Pegasus  S shop
                 ^ v stairs  O pit  T teleport  ! lever  * goal  ( ) not entered yet
                 between rooms: k small lock  % cracked wall  # needs an item or a switch  < > ^ v one way""";

    private final Run run;
    private final Hero hero;

    private FloorMap(Run run) {
        this.run = run;
        this.hero = run.hero();
    }

    static String of(Run run) {
        String name = run.hero().position().floor();
        Floor floor = run.hero().temple().floors().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        return new FloorMap(run).draw(floor);
    }

    private String draw(Floor floor) {
        StringBuilder map = new StringBuilder();
        for (int row = floor.firstRow(); row < floor.rows(); row++) {
            StringBuilder rooms = new StringBuilder("  ");
            StringBuilder below = new StringBuilder("  ");
            for (int col = floor.firstCol(); col < floor.cols(); col++) {
                Position cell = new Position(floor.name(), row, col);
                rooms.append(hero.temple().roomAt(cell).map(this::box).orElse("   "))
                        .append(link(cell, Direction.EAST, '-'));
                below.append(' ').append(link(cell, Direction.SOUTH, '|')).append("  ");
            }
            map.append(rooms.toString().stripTrailing())
                    .append('\n')
                    .append(below.toString().stripTrailing())
                    .append('\n');
        }
        return map.toString().stripTrailing() + "\n";
    }

    private String box(Room room) {
        char symbol = room.position().equals(hero.position()) ? '@' : symbol(room);
        return run.visited().contains(room.position()) ? "[" + symbol + "]" : "(" + symbol + ")";
    }

    private char symbol(Room room) {
        boolean hasLoot = room.hasSomethingToTake() && !hero.taken().contains(room.position());
        if (room.type().isFight() && !run.encounter(room).isFight()) {
            return hasLoot ? '$' : ' ';
        }
        return switch (room.type()) {
            case ENTRANCE -> 'E';
            case GATE -> 'G';
            case MONSTER -> 'm';
            case MINIBOSS -> 'M';
            case BOSS -> 'B';
            case MASTER -> hasLoot ? 'P' : ' ';
            case SHOP -> 'S';
            case STAIRS_UP -> '^';
            case STAIRS_DOWN -> 'v';
            case PIT -> 'O';
            case TELEPORT -> 'T';
            case GOAL -> '*';
            default -> hasLoot ? '$' : room.mechanics().levers().isEmpty() ? ' ' : '!';
        };
    }

    /** What lies on one side of a cell, judged from both ends. */
    private char link(Position cell, Direction side, char open) {
        List<Passage> ways = Stream.concat(door(cell, side), door(cell.step(side), side.opposite()))
                .toList();
        for (Passage way : ways) {
            if (hero.isShut(way)) {
                return way.lock().orElseThrow().isCrackedWall() ? '%' : 'k';
            }
        }
        if (ways.stream().anyMatch(way -> !hero.meets(way.condition()))) {
            return '#';
        }
        if (ways.size() == 1 && hero.temple().room(ways.get(0).to()).type() != RoomType.PIT) {
            return arrow(ways.get(0).direction().orElseThrow());
        }
        return ways.isEmpty() ? ' ' : open;
    }

    static char arrow(Direction direction) {
        return switch (direction) {
            case NORTH -> '^';
            case EAST -> '>';
            case SOUTH -> 'v';
            case WEST -> '<';
        };
    }

    private Stream<Passage> door(Position cell, Direction side) {
        return hero.temple().exits(cell).stream().filter(way -> way.direction().orElse(null) == side);
    }
}
