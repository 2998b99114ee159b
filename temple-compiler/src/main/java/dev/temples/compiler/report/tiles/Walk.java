package dev.temples.compiler.report.tiles;

import dev.temples.model.Area;
import dev.temples.model.Direction;
import dev.temples.model.Dungeon;
import dev.temples.model.Passage;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.model.Tiles;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Move;
import dev.temples.world.Landing;
import dev.temples.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A play on tiles: for each move, the tiles that the hero walks over to make it. */
final class Walk {
    /** Rectangles searched in one play. Past this the hero is put at each move without the walk to it. */
    private static final int MOST_EFFORT = 5_000_000;

    /** The same for the turns of a play, which take room in the page. */
    private static final int MOST_STRETCHES = 100_000;

    /** So many tiles in a line, each this far from the one before. The hero jumps to a first tile that is far off. */
    record Stretch(Position first, int tiles, int rowStep, int colStep) {
        Position last() {
            return new Position(
                    first.floor(), first.row() + (tiles - 1) * rowStep, first.col() + (tiles - 1) * colStep);
        }
    }

    private final Temple temple;
    private final Map<Position, AreaPaths> paths = new HashMap<>();
    private final List<List<Stretch>> steps = new ArrayList<>();
    private List<Stretch> step = new ArrayList<>();
    private Position here;
    private int effort;
    private int stretches;

    private Walk(Temple temple) {
        this.temple = temple;
        here = temple.map().orElseThrow().start();
    }

    /** The start, and then each move. Each begins with the tile on which the hero stands. */
    static List<List<Stretch>> of(Temple temple, List<Move> moves) {
        Walk walk = new Walk(temple);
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
            jumpTo(passage.step().get().toTile());
        }
        for (Thing thing : passage.things()) {
            if (thing.kind() == Thing.Kind.WARP && thing.target().isPresent()) {
                jumpTo(thing.target().get());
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

    /** Walks onto a thing, or else to a tile beside it. */
    private void approach(Area area, Thing thing) {
        Tiles covers = thing.covers();
        if (thing.tile().floor().equals(here.floor())
                && (thing.kind() == Thing.Kind.DOOR || !walkTo(area, List.of(covers)))) {
            Tiles taller = new Tiles(covers.row() - 1, covers.col(), covers.rows() + 2, covers.cols());
            Tiles wider = new Tiles(covers.row(), covers.col() - 1, covers.rows(), covers.cols() + 2);
            if (!walkTo(area, List.of(taller, wider))) {
                jumpTo(thing.tile());
            }
        }
    }

    private boolean walkTo(Area area, List<Tiles> targets) {
        if (effort > MOST_EFFORT || stretches > MOST_STRETCHES) {
            return false;
        }
        AreaPaths ways = paths.get(area.room());
        if (ways == null) {
            ways = new AreaPaths(area);
            paths.put(area.room(), ways);
        }
        List<Position> corners = ways.corners(here, targets);
        effort += ways.effort();
        for (Position corner : corners) {
            lineTo(corner);
        }
        return !corners.isEmpty();
    }

    private void lineTo(Position end) {
        int tiles = Math.abs(end.row() - here.row()) + Math.abs(end.col() - here.col());
        if (tiles == 0) {
            return;
        }
        int rowStep = Integer.signum(end.row() - here.row());
        int colStep = Integer.signum(end.col() - here.col());
        Stretch last = step.get(step.size() - 1);
        if (last.rowStep() == rowStep && last.colStep() == colStep) {
            step.set(step.size() - 1, new Stretch(last.first(), last.tiles() + tiles, rowStep, colStep));
        } else {
            step.add(new Stretch(
                    new Position(here.floor(), here.row() + rowStep, here.col() + colStep), tiles, rowStep, colStep));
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
