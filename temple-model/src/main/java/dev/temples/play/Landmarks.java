package dev.temples.play;

import dev.temples.model.Position;
import dev.temples.play.RunDetails.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** One version of a temple, as a save describes it: the rooms or things that a later version can be searched for. */
final class Landmarks {
    /** The type of a level's entry, which has its name and size. */
    static final String LEVEL = "level";
    /** The types of its second entry, which say what its positions count. That has its editor's id and its floor's hash. */
    static final String TILES = "tiles";

    static final String PIXELS = "pixels";
    /** Ends the type of a thing that is drawn as a tile, whose id is only its position. */
    static final String DRAWN = "-tile";

    /** A {@link Place} with its cell read. */
    record Mark(Position cell, String id, String type, String holds) {
        /** An order that new rows and columns do not change. */
        static final Comparator<Mark> BY_CELL =
                Comparator.<Mark>comparingInt(it -> it.cell.col()).thenComparingInt(it -> it.cell.row());

        static Mark of(Place place) {
            return new Mark(position(place.cell()), place.identity(), place.type(), place.holds());
        }

        String floor() {
            return cell.floor();
        }

        /** What is left of an id that starts with its level's name, as those of Tiled and of tiles do. */
        Optional<String> idInLevel() {
            return id.startsWith(floor() + "#") || id.startsWith(floor() + "@")
                    ? Optional.of(id.substring(floor().length()))
                    : Optional.empty();
        }

        /** Its type and its loot. */
        String what() {
            return " " + type + " " + holds;
        }

        /** Its type, with all that hands out loot as one. */
        String sort() {
            String plain = type.replace(DRAWN, "");
            return !holds.isEmpty() || plain.equals("enemy") || plain.equals(RunNotes.GONE) ? "loot" : plain;
        }
    }

    /** A layout's floor, or a map's level. */
    static final class FloorPlan {
        final String name;
        final List<Mark> marks = new ArrayList<>();
        /** A level's, such as {@code 20x15}. */
        String size = "";
        /** This, the ground's hash and what its positions count are in a level's second entry, which format 2 lacks. */
        String editorId = "";

        String ground = "";
        boolean isInPixels;
        /** Its rooms or, for a level, its first and last tile. */
        private final List<Position> extent = new ArrayList<>();

        private FloorPlan(String name) {
            this.name = name;
        }

        /** Its first row or column. */
        int start(ToIntFunction<Position> axis) {
            return extent.stream().mapToInt(axis).min().orElse(0);
        }

        /** The one after its last. */
        int end(ToIntFunction<Position> axis) {
            return extent.stream().mapToInt(axis).max().orElse(0) + 1;
        }
    }

    /** A layout's rooms by their cells, or a map's things by their ids. */
    final Map<String, Mark> marks = new LinkedHashMap<>();

    final Map<String, FloorPlan> floors = new LinkedHashMap<>();
    private final Map<Position, Mark> rooms = new HashMap<>();
    private boolean areRooms = true;

    Landmarks(List<Place> places) {
        for (Place place : places) {
            if (!RunNotes.isNote(place)) {
                add(Mark.of(place), place.cell());
            }
        }
    }

    private void add(Mark mark, String cell) {
        FloorPlan floor = floors.computeIfAbsent(mark.floor(), FloorPlan::new);
        switch (mark.type) {
            case LEVEL -> {
                areRooms = false;
                floor.size = mark.holds;
                floor.extent.add(mark.cell);
                floor.extent.add(new Position(
                        floor.name,
                        mark.cell.row() + RunNotes.number(mark.holds, "x", 1) - 1,
                        mark.cell.col() + RunNotes.number(mark.holds, "x", 0) - 1));
            }
            case TILES, PIXELS -> {
                floor.editorId = mark.id;
                floor.ground = mark.holds;
                floor.isInPixels = mark.type.equals(PIXELS);
            }
            default -> {
                floor.marks.add(mark);
                marks.put(areRooms ? cell : mark.id, mark);
                if (areRooms) {
                    rooms.put(mark.cell, mark);
                    floor.extent.add(mark.cell);
                }
            }
        }
    }

    boolean areRooms() {
        return areRooms;
    }

    /** The landmark of the thing with this id. That of a room's thing is its cell, and then perhaps a word. */
    Optional<Mark> of(String thing) {
        return Optional.ofNullable(marks.get(thing))
                .or(() -> Optional.ofNullable(marks.get(thing.substring(0, Math.max(0, thing.lastIndexOf(':'))))));
    }

    Optional<Mark> roomAt(Position cell) {
        return Optional.ofNullable(rooms.get(cell));
    }

    /** In rows and columns. Another floor is further than all of this one. */
    static long distance(Position one, Position other) {
        return Math.abs((long) one.row() - other.row())
                + Math.abs((long) one.col() - other.col())
                + (one.floor().equals(other.floor()) ? 0 : 1L << 40);
    }

    /** A cell or tile as a save has it. Unlike in what people type, the spaces round a floor's name are part of it. */
    static Position position(String key) {
        int colon = key.lastIndexOf(':');
        int comma = key.lastIndexOf(',');
        try {
            return new Position(
                    key.substring(0, colon),
                    Integer.parseInt(key.substring(colon + 1, comma)),
                    Integer.parseInt(key.substring(comma + 1)));
        } catch (NumberFormatException | IndexOutOfBoundsException damaged) {
            throw SaveException.damaged("\"" + key + "\" is no position");
        }
    }
}
