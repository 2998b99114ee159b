package dev.temples.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Unpacks the map in a generated class. As constructor calls, a large map would be more Java than a compiler can take.
 *
 * <p>Only generated code of the same release may call it. The text holds the fields of each record in order. A number ends
 * in a space, a list or an optional value starts with its size, and a text is its length and its characters the first
 * time, and after that its number among the texts, counted down from -1. A rectangle's row counts from the last one's.
 */
public final class PackedMap {
    private final String packed;
    private final List<String> texts = new ArrayList<>();
    private int at;
    private int lastRow;

    private PackedMap(String packed) {
        this.packed = packed;
    }

    /** The map that the compiler packed into this text. */
    public static TileMap unpack(String packed) {
        return new PackedMap(packed).map();
    }

    private TileMap map() {
        return new TileMap(
                list(this::level),
                list(this::area),
                list(this::thing),
                list(this::step),
                position(),
                list(this::text),
                walking());
    }

    private Step step() {
        return new Step(position(), position(), position(), position(), direction(), condition(), list(this::text));
    }

    private Walking walking() {
        return new Walking(
                new Gait(Gait.Kind.valueOf(text()), Double.parseDouble(text()), Double.parseDouble(text())),
                list(() -> new Walking.Bar(position(), number(), number(), number())),
                list(() -> new Walking.Jump(position(), number(), direction(), number())),
                list(() -> new Walking.Offset(text(), text(), position(), tiles())));
    }

    private Level level() {
        return new Level(text(), tiles(), list(() -> new Level.Join(text(), number(), number())), text());
    }

    private Area area() {
        return new Area(position(), list(this::tiles), optional(this::direction), condition());
    }

    private Thing thing() {
        return new Thing(
                text(),
                Thing.Kind.valueOf(text()),
                text(),
                text(),
                position(),
                tiles(),
                list(this::position),
                condition(),
                condition(),
                optional(this::text).map(Item::of),
                loot(),
                list(() -> new Setting(text(), text())),
                flag(),
                optional(this::position),
                list(this::text),
                number(),
                Availability.valueOf(text()));
    }

    private Condition condition() {
        return switch (number()) {
            case 0 -> Condition.always();
            case 1 -> new Condition.Has(Item.of(text()), number());
            case 2 -> new Condition.SwitchIs(text(), list(this::text));
            case 3 -> new Condition.Used(text());
            case 4 -> new Condition.AtLeast(number(), list(this::condition));
            default -> new Condition.Not(condition());
        };
    }

    private Loot loot() {
        return new Loot(
                Amount.items(list(() -> new Amount(Item.of(text()), number()))), number(), optional(this::text));
    }

    private Position position() {
        return new Position(text(), number(), number());
    }

    private Tiles tiles() {
        lastRow += number();
        return new Tiles(lastRow, number(), number(), number());
    }

    private Direction direction() {
        return Direction.valueOf(text());
    }

    private <T> List<T> list(Supplier<T> entry) {
        List<T> list = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            list.add(entry.get());
        }
        return list;
    }

    private <T> Optional<T> optional(Supplier<T> value) {
        return flag() ? Optional.of(value.get()) : Optional.empty();
    }

    private String text() {
        int length = number();
        if (length < 0) {
            return texts.get(~length);
        }
        String text = packed.substring(at, at + length);
        at += length;
        texts.add(text);
        return text;
    }

    private boolean flag() {
        return number() != 0;
    }

    private int number() {
        int end = packed.indexOf(' ', at);
        int number = Integer.parseInt(packed.substring(at, end));
        at = end + 1;
        return number;
    }
}
