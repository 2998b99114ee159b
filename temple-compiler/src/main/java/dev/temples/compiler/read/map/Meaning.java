package dev.temples.compiler.read.map;

import dev.temples.compiler.read.map.editor.value.Figure;
import dev.temples.compiler.read.map.editor.value.Flip;
import dev.temples.compiler.read.map.editor.value.MapObject;
import dev.temples.compiler.read.map.legend.Destination;
import dev.temples.compiler.read.map.legend.LegendRule;
import dev.temples.compiler.read.map.legend.Role;
import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Direction;
import dev.temples.model.Gait;
import dev.temples.model.Item;
import dev.temples.model.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a rule says of one thing, with the thing's fields filled in. Nothing changes it once it has been read. */
final class Meaning implements Cloneable {
    /** How many of its openers a shut door waits for. */
    enum OpensWith {
        UNSAID,
        ANY,
        ALL
    }

    /** What a rule's {@code shape} takes of a thing's. */
    enum Form {
        DRAWN,
        OUTLINE,
        /** All of its tile's picture. */
        TILE,
        /** Its tile's place on the grid, wherever the picture is drawn. */
        CELL;

        boolean isWhole() {
            return this == TILE || this == CELL;
        }
    }

    final LegendRule rule;
    final Role role;
    Optional<Direction> toward = Optional.empty();
    Condition needs = Condition.always();
    Optional<Item> lock = Optional.empty();
    int price = 1;
    Availability availability = Availability.MISSABLE;
    /** The dungeon whose restart leads here, if any. */
    String restartOf = "";

    List<Item> items = List.of();
    /** All that loot sets, or the states of which a switch sets one. */
    List<Setting> sets = List.of();

    List<Destination> opens = List.of();
    List<Destination> to = List.of();
    /** Where an entry of {@code things} lies. */
    Optional<Destination.Place> at = Optional.empty();
    /** A width and a height in pixels, or nothing. */
    List<Double> size = List.of();
    /** So many pixels right and down, or nothing. */
    List<Double> offset = List.of();

    Form form = Form.DRAWN;
    Optional<List<Direction>> enterFrom = Optional.empty();
    Optional<List<Direction>> exitTo = Optional.empty();
    Optional<Boolean> keepOffset = Optional.empty();
    boolean mayDangle;
    OpensWith opensWith = OpensWith.UNSAID;
    boolean shut;
    boolean mayBePlain;
    boolean automatic;
    boolean throughWalls;

    /** Whether it is an edit that takes away the ledges within it. */
    boolean erasesLedges;

    Meaning(LegendRule rule, Role role) {
        this.rule = rule;
        this.role = role;
    }

    /** A copy that may be changed. */
    Meaning copy() {
        try {
            return (Meaning) clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    boolean isReshaped() {
        return !size.isEmpty() || !offset.isEmpty();
    }

    /** The object with this size and offset. */
    MapObject reshaped(MapObject object) {
        MapObject sized = size.isEmpty() ? object : object.sized(size.get(0), size.get(1));
        return offset.isEmpty() ? sized : sized.moved(offset.get(0), offset.get(1));
    }

    /** Whether it stands in the hero's way, always or at times. */
    boolean isSolid() {
        return role == Role.WALL || role == Role.DOOR || role == Role.LEDGE || isConditionalFloor();
    }

    boolean isPlainFloor() {
        return role == Role.FLOOR && needs.isAlways();
    }

    boolean isConditionalFloor() {
        return role == Role.FLOOR && !needs.isAlways();
    }

    /** Whether a step into it differs from one within it. */
    boolean covers() {
        return role == Role.DOOR || role == Role.GOAL || automatic;
    }

    /** Whether it puts the hero somewhere: a warp on its target, and the others on themselves. */
    boolean lands() {
        return role == Role.START || role == Role.WARP || role == Role.CHECKPOINT || !restartOf.isEmpty();
    }

    boolean keepsOffset() {
        return keepOffset.orElse(false);
    }

    boolean hasSides() {
        return enterFrom.isPresent() || exitTo.isPresent();
    }

    boolean hasDirections() {
        return toward.isPresent() || hasSides();
    }

    /** With its directions pointing to the sides that a tile object's picture is turned nearest to. */
    Meaning turnedWith(MapObject object) {
        if (object.tile().isEmpty() || object.shape().rotation() == 0) {
            return this;
        }
        long quarters = Math.round(object.shape().rotation() / 90) % 4;
        return turned(new Flip(quarters % 2 == 1, quarters == 1 || quarters == 2, quarters >= 2));
    }

    /** With its directions mirrored as a tile is. */
    Meaning turned(Flip flip) {
        if (!hasDirections() || !(flip.diagonal() || flip.horizontal() || flip.vertical())) {
            return this;
        }
        Meaning turned = copy();
        turned.toward = toward.map(flip::turned);
        turned.enterFrom =
                enterFrom.map(sides -> sides.stream().map(flip::turned).toList());
        turned.exitTo = exitTo.map(sides -> sides.stream().map(flip::turned).toList());
        return turned;
    }

    /** What this hero meets of a thing that is drawn as a figure, and whose tile has these collision shapes. */
    List<Figure> figures(Gait gait, Figure drawn, List<Figure> collision) {
        List<Figure> figures = new ArrayList<>();
        for (Figure figure : gait.hasBody() && !form.isWhole() && !collision.isEmpty() ? collision : List.of(drawn)) {
            figures.add(form == Form.OUTLINE ? figure.outline() : figure);
        }
        return figures;
    }

    /** Whether it does its work only where the hero can step. */
    boolean needsFloor() {
        return role == Role.DOOR || role == Role.LEDGE || role == Role.GOAL || automatic;
    }
}
