package dev.temples.compiler.read;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.dungeon.Link;
import dev.temples.compiler.json.JsonObject;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Shape;
import dev.temples.compiler.source.SourcedTemple.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Finds named keys wherever a temple's file can hold the game's own data beside its {@code properties}. */
public final class OwnKeyPlaces {
    /** Keys of the format that older files may use for their own data. Every other key of a shape was always the format's. */
    private static final Set<String> LATER_KEYS = Set.of(
            JsonObject.OWN_KEYS,
            "switches",
            "spent",
            "brings",
            "mayBring",
            "restart",
            "passages",
            "sets",
            "onEnter",
            "onTake",
            "automatic");

    /**
     * An object with some of the keys.
     *
     * @param path from the root: keys, and a list's indexes in decimal
     * @param object the object
     * @param members those that were named, in the file's order
     */
    public record Place(List<String> path, JsonValue object, List<JsonValue> members) {}

    private final Collection<String> names;
    private final List<Place> places = new ArrayList<>();

    private OwnKeyPlaces(Collection<String> names) {
        this.names = names;
    }

    /** The places, outer ones first. A room's token, a floor's name or a key within the game's data is never among them. */
    public static List<Place> of(JsonValue root, Collection<String> names, Diagnostics problems) {
        OwnKeyPlaces search = new OwnKeyPlaces(names);
        Kind kind = FileKinds.of(root, problems).orElse(Kind.MAP);
        if (kind == Kind.LAYOUT) {
            search.visit(root, List.of(), LayoutShapes.LAYOUT);
        } else if (kind == Kind.DUNGEON) {
            search.visit(root, List.of(), DungeonReader.DUNGEON);
        } else if (kind == Kind.HOUSE) {
            search.visit(root, List.of(), HouseReader.FILE);
        }
        return search.places;
    }

    private void visit(JsonValue object, List<String> path, Shape shape) {
        if (!object.isObject()) {
            return;
        }
        List<JsonValue> named = new ArrayList<>();
        for (JsonValue member : object.members()) {
            String key = member.key();
            boolean isFormats = key.equals("$schema") || (shape.keys().contains(key) && !LATER_KEYS.contains(key));
            if (names.contains(key) && !isFormats) {
                named.add(member);
            }
        }
        if (!named.isEmpty()) {
            places.add(new Place(path, object, named));
        }
        if (shape == LayoutShapes.LAYOUT) {
            one(object, path, "dungeonLayout", LayoutShapes.DUNGEON_LAYOUT);
            each(object, path, "rooms", LayoutShapes.ROOM);
        } else if (shape == LayoutShapes.DUNGEON_LAYOUT) {
            each(object, path, "rooms", LayoutShapes.ROOM);
        } else if (shape == LayoutShapes.ROOM) {
            one(object, path, "content", LayoutShapes.CONTENT);
        } else if (shape == LayoutShapes.CONTENT) {
            one(object, path, "drops", LayoutShapes.DROPS);
            one(object, path, "quest", LayoutShapes.QUEST);
            one(object, path, "targetCoords", LayoutShapes.TARGET_COORDS);
        } else if (shape == DungeonReader.DUNGEON) {
            each(object, path, "floors", DungeonReader.FLOOR);
        } else if (shape == DungeonReader.FLOOR) {
            each(object, path, "cells", CellReader.CELL);
        } else if (shape == CellReader.CELL) {
            for (Link.Kind link : Link.Kind.values()) {
                one(object, path, link.keyword(), CellReader.LINK);
            }
        } else if (shape == HouseReader.FILE) {
            one(object, path, "house", HouseReader.ANSWERS);
        } else if (shape == HouseReader.ANSWERS) {
            each(object, path, "heroes", HouseReader.HERO);
            each(object, path, "quests", HouseReader.QUEST);
        }
    }

    private void one(JsonValue parent, List<String> path, String key, Shape shape) {
        visit(parent.peek(key), longer(path, key), shape);
    }

    private void each(JsonValue parent, List<String> path, String key, Shape shape) {
        JsonValue all = parent.peek(key);
        List<JsonValue> entries = all.isObject() ? all.members() : all.isList() ? all.listWithGaps() : List.of();
        for (int i = 0; i < entries.size(); i++) {
            JsonValue entry = entries.get(i);
            visit(entry, longer(longer(path, key), all.isObject() ? entry.key() : Integer.toString(i)), shape);
        }
    }

    private static List<String> longer(List<String> path, String step) {
        List<String> longer = new ArrayList<>(path);
        longer.add(step);
        return longer;
    }
}
