package dev.temples.play;

import dev.temples.model.Area;
import dev.temples.model.Direction;
import dev.temples.model.Gait;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Step;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.TileSteps;
import dev.temples.moves.Hero;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Walking on the tiles of a map or, for a hero with a body, on its pixels. */
final class TileWalk implements Walk {
    /** How many pixels along each axis a body may move at once across several areas. */
    private static final int MOST_PIXELS = 64;

    private final Temple temple;
    private final TileMap map;

    TileWalk(Temple temple) {
        this.temple = temple;
        map = temple.map().orElseThrow();
    }

    @Override
    public List<List<Leg>> toward(Hero hero, Position at, Direction direction) {
        return step(hero, at, direction.rowStep(), direction.colStep());
    }

    @Override
    public List<List<Leg>> to(Hero hero, Position at, Position target) {
        Optional<Position> seen = TileSteps.seenFrom(temple, at.floor(), target);
        long rows = seen.isPresent() ? (long) seen.get().row() - at.row() : Integer.MAX_VALUE;
        long cols = seen.isPresent() ? (long) seen.get().col() - at.col() : Integer.MAX_VALUE;
        long distance = Math.max(Math.abs(rows), Math.abs(cols));
        boolean body = map.gait().hasBody();
        if (!body && distance == 1 && (rows == 0 || cols == 0 || map.gait().kind() == Gait.Kind.DIAGONAL)) {
            return step(hero, at, (int) rows, (int) cols);
        }
        Optional<Position> tile = seen.isPresent() ? TileSteps.floor(temple, target) : Optional.of(target);
        if (!tile.flatMap(temple::areaAt).isPresent()) {
            return List.of();
        }
        List<List<Leg>> routes = new ArrayList<>();
        if (!isIn(hero, tile.get()) && distance <= (body ? MOST_PIXELS : 1)) {
            ShortWalk.from(hero, at, (int) rows, (int) cols).ifPresent(routes::add);
        }
        // A game that moves freely has cut a corner, and set off nothing that lies on it if that can be helped.
        routes.addAll(body ? routes.size() : 0, onto(hero, at, tile.get()));
        return routes;
    }

    @Override
    public List<List<Leg>> to(Hero hero, Position at, String level, double x, double y) {
        Gait gait = map.gait();
        if (!gait.hasBody()) {
            return Walk.super.to(hero, at, level, x, y);
        }
        // Between pixels the body may touch a wall or a door that it would overlap at the nearest of them.
        double col = x - gait.middleX();
        double row = y - gait.middleY();
        List<List<Leg>> routes = new ArrayList<>();
        for (int near = 0; near < 4 && !Double.isNaN(col + row); near++) {
            if ((near % 2 == 0 || col % 1 != 0) && (near < 2 || row % 1 != 0)) {
                routes.addAll(to(hero, at, new Position(level, whole(row, near < 2), whole(col, near % 2 == 0))));
            }
        }
        return routes;
    }

    /** The whole number on the nearer side of a number, or that on the other. */
    private static int whole(double number, boolean nearer) {
        return (int) ((number - Math.floor(number) <= 0.5) == nearer ? Math.floor(number) : Math.ceil(number));
    }

    private List<List<Leg>> step(Hero hero, Position at, int rows, int cols) {
        Optional<Position> next = TileSteps.next(temple, at, rows, cols);
        if (next.isPresent() && rows != 0 && cols != 0) {
            for (Position corner : List.of(
                    new Position(at.floor(), at.row() + rows, at.col()),
                    new Position(at.floor(), at.row(), at.col() + cols))) {
                Optional<Position> tile = TileSteps.floor(temple, corner);
                List<Passage> ways = tile.isPresent() ? TileSteps.passages(temple, at, tile.get()) : List.of();
                // The step into the corner is refused, and says why.
                if (!ways.isEmpty() && ways.stream().allMatch(way -> isBarred(hero, tile.get(), way))) {
                    return List.of(List.of(new Leg(Optional.of(ways.get(0)), tile.orElseThrow())));
                }
            }
        }
        return next.isPresent() ? onto(hero, at, next.get()) : List.of();
    }

    /** Whether a way onto a tile is barred by that tile, and not only by a corner that the way passes. */
    private boolean isBarred(Hero hero, Position tile, Passage way) {
        return ShortWalk.isBarred(hero, way)
                && (!hero.meets(area(tile).needs())
                        || way.things().stream()
                                .anyMatch(door -> door.kind() == Thing.Kind.DOOR && covers(door, tile)));
    }

    private boolean covers(Thing thing, Position tile) {
        return TileSteps.seenFrom(temple, thing.tile().floor(), tile)
                .filter(seen -> thing.covers().contains(seen.row(), seen.col()))
                .isPresent();
    }

    private List<List<Leg>> onto(Hero hero, Position at, Position tile) {
        List<List<Leg>> routes = new ArrayList<>();
        if (!isIn(hero, tile)) {
            for (Passage way : TileSteps.passages(temple, at, tile)) {
                routes.add(List.of(new Leg(
                        Optional.of(way), TileSteps.end(temple, way, tile).orElseThrow())));
            }
        } else if (tile.equals(at) || !map.gait().hasBody() || hero.meets(area(at).needs())) {
            routes.add(List.of(new Leg(Optional.empty(), tile)));
        } else {
            // A body on barred floor cannot move. Each step out of its area is refused too, and says why.
            for (Passage way : temple.exits(hero.position())) {
                if (way.kind() == Passage.Kind.STEP && way.locks().isEmpty()) {
                    routes.add(List.of(new Leg(Optional.of(way), tile)));
                }
            }
        }
        return routes;
    }

    private boolean isIn(Hero hero, Position tile) {
        return area(tile).room().equals(hero.position());
    }

    private Area area(Position tile) {
        return temple.areaAt(tile).orElseThrow();
    }

    @Override
    public boolean startsAt(Passage way, Position at) {
        return TileSteps.end(temple, way, at).isPresent();
    }

    @Override
    public Position end(Passage way, Position at) {
        Optional<Position> end = TileSteps.end(temple, way, way.step().isPresent() ? way.next() : at);
        // A warp that keeps the offset is ridden from afar as from the first of its tiles that leads there.
        for (Step ride : end.isPresent() ? List.<Step>of() : map.steps()) {
            if (!end.isPresent()
                    && ride.from().equals(way.from())
                    && ride.enters().contains(way.things().get(0).id())) {
                end = TileSteps.end(temple, way, ride.toTile());
            }
        }
        return end.orElse(way.to());
    }

    @Override
    public Event arrival(Hero hero, Position at) {
        return new Event.Stepped(at, hero.temple().map().orElseThrow().gait().unit());
    }
}
