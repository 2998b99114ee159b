package dev.temples.compiler.read.map;

import dev.temples.model.Availability;
import dev.temples.model.Condition;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Setting;
import dev.temples.model.TempleBuilder;
import dev.temples.model.Tiles;
import java.util.List;
import java.util.function.Consumer;

/** A change that a designer could make in the editor. A thing is named by its {@link dev.temples.model.Thing#id}. */
public sealed interface MapEdit {
    /** New loot on one tile. */
    record AddLoot(Position tile, List<Item> items, Availability availability) implements MapEdit {}

    /** A new lever on one tile, with these states of one switch to choose from. */
    record AddLever(Position tile, List<Setting> states) implements MapEdit {}

    /** A new button on one tile, which opens a shut door. */
    record AddButton(Position tile, String door) implements MapEdit {}

    /** A new warp on one tile. */
    record AddWarp(Position tile, Position to) implements MapEdit {}

    /** A new rectangle of floor with a condition, over what is there. */
    record AddCondition(String level, Tiles tiles, Condition needs) implements MapEdit {}

    /** Plain floor in the place of all ledges on these tiles. */
    record RemoveLedge(String level, Tiles tiles) implements MapEdit {}

    /** A new finale on these tiles. */
    record AddFinale(String level, Tiles tiles) implements MapEdit {}

    /** A change to what the legend declares. */
    record Declare(Consumer<TempleBuilder> change) implements MapEdit {}

    /** The thing with a lock that takes so many. */
    record SetPrice(String thing, int price) implements MapEdit {}

    /** The thing without its lock. */
    record Unlock(String thing) implements MapEdit {}

    /** The thing without its condition. */
    record RemoveCondition(String thing) implements MapEdit {}

    /** Loot with no lock and no condition, made automatic. */
    record MakeAutomatic(String thing) implements MapEdit {}

    /** A thing, shrunk to one tile and put there; for a hero with a body, centred there as it is. */
    record MoveTo(String thing, Position tile) implements MapEdit {}

    /** The map without a door, a warp or a checkpoint. */
    record Remove(String thing) implements MapEdit {}
}
