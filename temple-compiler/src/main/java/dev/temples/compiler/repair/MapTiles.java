package dev.temples.compiler.repair;

import dev.temples.compiler.read.map.editor.value.Box;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Area;
import dev.temples.model.Direction;
import dev.temples.model.Gait;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.RoomType;
import dev.temples.model.Step;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileMap;
import dev.temples.model.TileSteps;
import dev.temples.model.Tiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds tiles of a map on which to make a change. */
final class MapTiles {
    /** How far round the nearest tile of a rectangle to look for a free one. */
    private static final int RADIUS = 3;

    /** How many of an area's rectangles to look round. Slanting walls make one for each row of pixels. */
    private static final int MOST_RECTANGLES = 64;

    /** How many pixels a thing is taken to reach from its middle, where the hero has a body. */
    private static final int ROOM = 8;

    /** How many pixels deep a new floor is drawn for a body. */
    private static final int STRIP = 4;

    /** A rectangle of a level, and a tile in or by it. */
    record Patch(Position at, Tiles tiles) {
        /** Such as {@code tile 3,2 of Cellar} or {@code tiles 3,2 to 6,2 of Cellar}. */
        String words(Temple temple) {
            String first = tiles.col() + "," + tiles.row();
            String last = (tiles.col() + tiles.cols() - 1) + "," + (tiles.row() + tiles.rows() - 1);
            String unit = temple.map().orElseThrow().gait().unit();
            return unit + (first.equals(last) ? " " + first : "s " + first + " to " + last) + " of " + at.floor();
        }
    }

    private final SourcedTemple source;
    private final Temple temple;
    private final TileMap map;

    MapTiles(Temple temple, SourcedTemple source) {
        this.source = source;
        this.temple = temple;
        map = temple.map().orElseThrow();
    }

    Position start() {
        return map.start();
    }

    static boolean isPlain(Area area) {
        return area.ledge().isEmpty() && area.needs().isAlways();
    }

    /** A tile of a place that is plain floor, near the way that matters there, and if possible with nothing on it. */
    Optional<Position> freeIn(Spot spot) {
        Position room = spot.place();
        Area area = temple.areaAt(room).orElseThrow();
        if (!isPlain(area)) {
            return Optional.empty();
        }
        Position wish = spot.beside()
                .flatMap(Passage::step)
                .map(Step::fromTile)
                .orElse(spot.room().type() == RoomType.ENTRANCE ? map.start() : room);
        int reach = area.tiles().stream()
                .mapToInt(rectangle -> distance(nearest(rectangle, wish), wish))
                .sorted()
                .limit(MOST_RECTANGLES)
                .max()
                .orElse(0);
        int stride = map.gait().hasBody() ? ROOM : 1;
        List<Position> tiles = new ArrayList<>();
        for (Tiles rectangle : area.tiles()) {
            Position middle = nearest(rectangle, wish);
            for (int r = -RADIUS; r <= RADIUS && distance(middle, wish) <= reach; r++) {
                for (int c = -RADIUS; c <= RADIUS; c++) {
                    Position tile = new Position(room.floor(), middle.row() + r * stride, middle.col() + c * stride);
                    if (stride > 1 ? isIn(room, tile, 0, 0) : rectangle.contains(tile.row(), tile.col())) {
                        tiles.add(tile);
                    }
                }
            }
        }
        tiles.sort(Comparator.comparingInt(tile -> distance(tile, wish)));
        return tiles.stream()
                .filter(tile -> hasRoom(room, tile) && isBare(tile))
                .findFirst()
                .or(() -> tiles.stream().filter(this::isBare).findFirst())
                .or(() -> tiles.stream().findFirst());
    }

    private static Position nearest(Tiles rectangle, Position wish) {
        return new Position(
                wish.floor(),
                Math.max(rectangle.row(), Math.min(wish.row(), rectangle.row() + rectangle.rows() - 1)),
                Math.max(rectangle.col(), Math.min(wish.col(), rectangle.col() + rectangle.cols() - 1)));
    }

    private static int distance(Position one, Position other) {
        return Math.abs(one.row() - other.row()) + Math.abs(one.col() - other.col());
    }

    /** A repair is proved with a point, and a thing drawn there should reach through no wall or door. */
    private boolean hasRoom(Position room, Position tile) {
        return !map.gait().hasBody()
                || Stream.of(Direction.values())
                        .allMatch(side -> isIn(room, tile, ROOM * side.rowStep(), ROOM * side.colStep()));
    }

    private boolean isIn(Position room, Position tile, int rows, int cols) {
        return temple.areaAt(new Position(tile.floor(), tile.row() + rows, tile.col() + cols))
                .filter(area -> area.room().equals(room))
                .isPresent();
    }

    private boolean isBare(Position tile) {
        for (Thing thing : map.things()) {
            if ((thing.tile().floor().equals(tile.floor()) && thing.covers().contains(tile.row(), tile.col()))
                    || thing.target().equals(Optional.of(tile))) {
                return false;
            }
        }
        return !tile.equals(map.start());
    }

    /** Where a tweak of a way is drawn: on the ledge that it crosses or beside that, or else on its warp or where that lands. */
    Optional<Patch> patchFor(Tweak tweak, Passage way) {
        Thing warp = way.warp().orElse(null);
        Step step = way.step().orElse(null);
        if (warp != null) {
            Position to = tweak instanceof Tweak.Finale ? warp.target().orElse(null) : null;
            Patch patch = to == null
                    ? new Patch(warp.tile(), warp.covers())
                    : new Patch(to, new Tiles(to.row(), to.col(), 1, 1));
            return tweak instanceof Tweak.TwoWay ? Optional.empty() : Optional.of(patch);
        } else if (step == null) {
            return Optional.empty();
        } else if (tweak instanceof Tweak.TwoWay) {
            return ledgeOf(step);
        }
        return ledgeAt(step.toTile())
                .map(toward -> line(step.toTile(), toward.colStep() == 0))
                .or(() -> stripAtJump(step, tweak instanceof Tweak.Bar));
    }

    /**
     * A strip as wide as the ledge that a body jumps. A body never stands on a ledge, and jumps only from plain floor, so
     * the strip lies where it lands, or else well before where it jumps.
     */
    private Optional<Patch> stripAtJump(Step step, boolean before) {
        Direction toward = step.direction();
        boolean sideways = toward.rowStep() == 0;
        int gap = before
                ? (int) Math.ceil(sideways ? map.gait().width() : map.gait().height()) + STRIP
                : 0;
        boolean atStart = before == (toward.rowStep() + toward.colStep() > 0);
        return (TileSteps.jumps(temple, step) ? jumped(step) : Optional.<Tiles>empty()).map(ledge -> {
            int shift = atStart ? -gap - STRIP : gap + (sideways ? ledge.cols() : ledge.rows());
            return new Patch(
                    step.fromTile(),
                    sideways
                            ? new Tiles(ledge.row(), ledge.col() + shift, ledge.rows(), STRIP)
                            : new Tiles(ledge.row() + shift, ledge.col(), STRIP, ledge.cols()));
        });
    }

    /** The part of a ledge that a step crosses. */
    private Optional<Patch> ledgeOf(Step step) {
        if (TileSteps.jumps(temple, step)) {
            return jumped(step).map(tiles -> new Patch(step.fromTile(), tiles));
        }
        return Stream.of(step.toTile(), step.fromTile())
                .filter(tile -> ledgeAt(tile).isPresent())
                .findFirst()
                .map(tile -> line(tile, ledgeAt(tile).orElseThrow().rowStep() == 0));
    }

    /** The pixels round the whole of each ledge that a body's jump passes over. */
    private Optional<Tiles> jumped(Step step) {
        Position from = step.fromTile();
        Position to = TileSteps.seenFrom(temple, from.floor(), step.toTile()).orElse(from);
        Box swept = body(from).hull(body(to));
        return Stream.ofNullable(source.backdrops().get(from.floor()))
                .flatMap(level -> level.shapes().get().stream())
                .filter(shape -> shape.toward().equals(Optional.of(step.direction())))
                .map(shape -> shape.figure().bounds())
                .filter(box -> box.gapTo(swept, 1, 1) < 0)
                .reduce(Box::hull)
                .map(box -> {
                    int row = (int) Math.floor(box.y());
                    int col = (int) Math.floor(box.x());
                    return new Tiles(
                            row,
                            col,
                            (int) Math.ceil(box.y() + box.height()) - row,
                            (int) Math.ceil(box.x() + box.width()) - col);
                });
    }

    private Box body(Position at) {
        Gait gait = map.gait();
        return new Box(
                at.col() + gait.middleX() - gait.width() / 2,
                at.row() + gait.middleY() - gait.height() / 2,
                gait.width(),
                gait.height());
    }

    /** The tiles of a ledge in the same row as this one, or else in the same column. */
    private Patch line(Position tile, boolean inRow) {
        Position first = endOfLedge(tile, inRow ? Direction.WEST : Direction.NORTH);
        Position last = endOfLedge(tile, inRow ? Direction.EAST : Direction.SOUTH);
        return new Patch(
                tile, new Tiles(first.row(), first.col(), last.row() - first.row() + 1, last.col() - first.col() + 1));
    }

    private Optional<Direction> ledgeAt(Position tile) {
        return temple.areaAt(tile).flatMap(Area::ledge);
    }

    private Position endOfLedge(Position tile, Direction along) {
        Position end = tile;
        while (ledgeAt(end.step(along)).equals(ledgeAt(tile))) {
            end = end.step(along);
        }
        return end;
    }
}
