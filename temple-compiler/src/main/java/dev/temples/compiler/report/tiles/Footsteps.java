package dev.temples.compiler.report.tiles;

import dev.temples.model.Area;
import dev.temples.model.Direction;
import dev.temples.model.Dungeon;
import dev.temples.model.Gait;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.TileSteps;
import dev.temples.model.Tiles;
import dev.temples.model.Walking;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.world.Landing;
import dev.temples.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A play on a map: for each move, the tiles that the hero walks over to make it, or points on a body's way. */
final class Footsteps {
    /** Rectangles and tiles searched in one play. Past this the hero is put at each move without the walk to it. */
    private static final int MOST_EFFORT = 5_000_000;

    /** The same for the turns of a play, which take room in the page. */
    private static final int MOST_STRETCHES = 100_000;

    /** Rows and columns, with the straight steps first. */
    private static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, -1}, {-1, 1}, {1, 1}, {1, -1}};

    /** So many tiles in a line, each this far from the one before. The hero jumps to a first tile that is far off. */
    record Stretch(Position first, int tiles, double rowStep, double colStep) {
        Position last() {
            return new Position(
                    first.floor(),
                    first.row() + (int) Math.round((tiles - 1) * rowStep),
                    first.col() + (int) Math.round((tiles - 1) * colStep));
        }
    }

    private final Temple temple;
    private final Walking walking;
    private final int stride;
    private final Map<Position, AreaPaths> paths = new HashMap<>();
    private final List<List<Stretch>> steps = new ArrayList<>();
    private List<Stretch> step = new ArrayList<>();
    private Position here;
    private int effort;
    private int stretches;

    private Footsteps(Temple temple, int stride) {
        this.stride = stride;
        walking = temple.map().orElseThrow().walking();
        this.temple = temple;
        here = temple.map().orElseThrow().start();
    }

    /** The start, and then each move. Each begins with the tile on which the hero stands. A tile is {@code stride} positions long. */
    static List<List<Stretch>> of(Temple temple, List<Move> moves, int stride) {
        Footsteps walk = new Footsteps(temple, stride);
        walk.beginStep();
        for (Move move : moves) {
            walk.beginStep();
            walk.make(move);
        }
        return walk.steps;
    }

    private void beginStep() {
        step = new ArrayList<>(List.of(new Stretch(here, 1, 0, 0)));
        steps.add(step);
    }

    private void make(Move move) {
        Area area = temple.areaAt(move.from()).orElseThrow();
        if (move instanceof Move.Go go) {
            go(area, go.passage());
        } else if (move instanceof Move.Restart) {
            restartTile(temple, move).ifPresent(this::jumpTo);
        } else if (!(move instanceof Move.Waste)) {
            approach(area, GraphMoves.thing(temple, move).orElseThrow());
        }
    }

    /** The tile to which a restart leads; empty if the hero stays. The move itself knows only its area. */
    static Optional<Position> restartTile(Temple temple, Move restart) {
        if (temple.mechanics().restartsInPlace()) {
            return Optional.empty();
        }
        World world = World.of(temple);
        Landing landing = world.start();
        for (Thing checkpoint : world.logic().checkpoints().all()) {
            landing = world.landingAt(checkpoint).place().position().equals(restart.room())
                    ? world.landingAt(checkpoint)
                    : landing;
        }
        return Optional.of(
                temple.dungeonAt(restart.from()).flatMap(Dungeon::restartAt).orElse(landing.position()));
    }

    private void go(Area area, Passage passage) {
        if (passage.step().isEmpty()) {
            approach(area, passage.things().get(0));
        } else if (area.ledge().isEmpty() || !slide(area, area.ledge().get(), passage)) {
            Position from = passage.step().get().fromTile();
            if (!walkTo(area, List.of(new Tiles(from.row(), from.col(), 1, 1)))) {
                jumpTo(from);
            }
            if (walking.gait().hasBody() && passage.next().floor().equals(here.floor())) {
                lineTo(passage.next());
            } else {
                jumpTo(passage.next());
            }
        }
        Optional<Position> landing = TileSteps.end(temple, passage, here);
        for (Thing thing : passage.things()) {
            if (thing.kind() == Thing.Kind.WARP) {
                landing.or(thing::target).ifPresent(this::jumpTo);
            }
        }
    }

    /** On a ledge the hero cannot step aside, so goes straight on if that ends where the passage does. */
    private boolean slide(Area ledge, Direction way, Passage passage) {
        Position end = here;
        Area beneath = ledge;
        while (beneath != null && beneath.room().equals(ledge.room())) {
            end = end.step(way);
            beneath = temple.areaAt(end).orElse(null);
        }
        boolean arrives = beneath != null
                && beneath.room().equals(passage.to())
                && passage.things().isEmpty();
        if (arrives) {
            lineTo(end);
        }
        return arrives;
    }

    /** Walks onto a thing, or else to where it is within reach. */
    private void approach(Area area, Thing thing) {
        Tiles covers = thing.covers();
        Gait gait = walking.gait();
        int rows = (int) Math.ceil(gait.height() / 2) + 1;
        int cols = (int) Math.ceil(gait.width() / 2) + 1;
        List<Tiles> beside =
                gait.hasBody() ? List.of(grown(covers, rows, cols)) : List.of(grown(covers, 1, 0), grown(covers, 0, 1));
        boolean reached = !thing.tile().floor().equals(here.floor())
                || (thing.kind() != Thing.Kind.DOOR && walkTo(area, List.of(covers)))
                || walkTo(area, beside)
                || walkTo(area, List.of(grown(covers, rows + stride, cols + stride)));
        if (!reached && isSpent()) {
            jumpTo(thing.tile());
        }
    }

    private static Tiles grown(Tiles tiles, int rows, int cols) {
        return new Tiles(tiles.row() - rows, tiles.col() - cols, tiles.rows() + 2 * rows, tiles.cols() + 2 * cols);
    }

    private boolean isSpent() {
        return effort > MOST_EFFORT || stretches > MOST_STRETCHES;
    }

    private boolean walkTo(Area area, List<Tiles> targets) {
        if (isSpent()) {
            return false;
        }
        List<Position> corners;
        if (walking.gait().hasBody()
                || (walking.gait().kind() == Gait.Kind.TILE && walking.bars().isEmpty())) {
            AreaPaths ways = paths.computeIfAbsent(area.room(), absent -> new AreaPaths(area));
            corners = ways.corners(here, targets);
            effort += ways.effort();
        } else {
            corners = steps(area, targets);
        }
        for (int next = 0; next < corners.size(); next++) {
            next = walking.gait().hasBody() ? farthestInSight(area, corners, next) : next;
            lineTo(corners.get(next));
        }
        return !corners.isEmpty();
    }

    /** Thin walls, sides and diagonal steps are not in an area's rectangles, so these ways are searched tile by tile. */
    private List<Position> steps(Area area, List<Tiles> targets) {
        Map<Position, Position> cameFrom = new HashMap<>(Map.of(here, here));
        Deque<Position> open = new ArrayDeque<>(List.of(here));
        for (; !open.isEmpty() && !isSpent(); effort += STEPS.length) {
            Position tile = open.remove();
            if (targets.stream().anyMatch(target -> target.contains(tile.row(), tile.col()))) {
                Deque<Position> way = new ArrayDeque<>(List.of(tile));
                while (!way.element().equals(here)) {
                    way.push(Objects.requireNonNull(cameFrom.get(way.element())));
                }
                return List.copyOf(way);
            }
            for (int[] by : STEPS) {
                TileSteps.next(temple, tile, by[0], by[1])
                        .filter(next -> isIn(area, next) && cameFrom.putIfAbsent(next, tile) == null)
                        .ifPresent(open::add);
            }
        }
        return List.of();
    }

    private boolean isIn(Area area, Position position) {
        return temple.areaAt(position)
                .filter(found -> found.room().equals(area.room()))
                .isPresent();
    }

    /** A body goes straight where it can, and not by the corners of a thousand thin rectangles. */
    private int farthestInSight(Area area, List<Position> corners, int from) {
        int farthest = from;
        for (int leap = Integer.highestOneBit(corners.size()); leap > 0; leap /= 2) {
            int tried = Math.min(corners.size() - 1, farthest + leap);
            farthest = tried > farthest && isInSight(area, corners.get(tried)) ? tried : farthest;
        }
        return farthest;
    }

    private boolean isInSight(Area area, Position end) {
        int length = distanceTo(end);
        for (int i = 1; i < length; i++, effort++) {
            if (!isIn(area, towards(end, (double) i / length))) {
                return false;
            }
        }
        return true;
    }

    private int distanceTo(Position end) {
        return Math.max(Math.abs(end.row() - here.row()), Math.abs(end.col() - here.col()));
    }

    private Position towards(Position end, double share) {
        return new Stretch(here, 2, (end.row() - here.row()) * share, (end.col() - here.col()) * share).last();
    }

    private void lineTo(Position end) {
        int points = (distanceTo(end) + stride - 1) / stride;
        if (points == 0) {
            return;
        }
        Position first = towards(end, 1.0 / points);
        double rowStep = points == 1 ? end.row() - here.row() : (end.row() - first.row()) / (points - 1.0);
        double colStep = points == 1 ? end.col() - here.col() : (end.col() - first.col()) / (points - 1.0);
        Stretch last = step.get(step.size() - 1);
        if (stride == 1 && last.rowStep() == rowStep && last.colStep() == colStep) {
            step.set(step.size() - 1, new Stretch(last.first(), last.tiles() + points, rowStep, colStep));
        } else {
            step.add(new Stretch(first, points, rowStep, colStep));
            stretches++;
        }
        here = end;
    }

    private void jumpTo(Position tile) {
        if (!tile.equals(here)) {
            step.add(new Stretch(tile, 1, 0, 0));
            here = tile;
        }
    }
}
