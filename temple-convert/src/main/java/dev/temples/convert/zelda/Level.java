package dev.temples.convert.zelda;

import dev.temples.convert.recipe.Recipe;
import dev.temples.convert.recipe.Ruling;
import dev.temples.convert.text.ConvertException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A level's graph, with the overrides that say which of its parts are not on the map.
 *
 * @param graph without the node that stands for the ground outside
 * @param basements each room below the map, and the room whose stairs lead to it
 * @param stairways one edge of each underground passage between two rooms of the map
 */
record Level(LevelGraph graph, Node entrance, Map<Node, Node> basements, List<Edge> stairways) {
    static Level of(LevelGraph whole, Recipe recipe) {
        List<Node> starts = whole.nodes().stream().filter(node -> node.has('s')).toList();
        if (starts.size() != 1) {
            throw new ConvertException(whole.location(), "the graph needs one node tagged s, and has " + starts.size());
        }
        Node outside = starts.get(0);
        if (whole.neighbours(outside).size() != 1) {
            throw new ConvertException(
                    outside.location(),
                    "the node tagged s is the ground outside, so it needs one neighbour: the entrance");
        }
        Node entrance = whole.neighbours(outside).get(0);
        LevelGraph graph = whole.without(outside);
        Map<Node, Node> basements = new LinkedHashMap<>();
        for (Ruling ruling : recipe.rulings(Ruling.Kind.BASEMENT)) {
            Node basement = graph.named(ruling.subject());
            List<Node> above = graph.neighbours(basement);
            if (above.size() != 1 || basement.equals(entrance) || basements.containsValue(above.get(0))) {
                throw new ConvertException(
                        ruling.location(),
                        "node " + basement.id() + " cannot be a basement, which is the one dead end under a room");
            }
            basements.put(basement, above.get(0));
        }
        List<Edge> stairways = new ArrayList<>();
        for (Ruling ruling : recipe.rulings(Ruling.Kind.STAIRWAY)) {
            Node a = graph.named(ruling.subject());
            Node b = graph.named(ruling.word("to"));
            stairways.add(graph.edges().stream()
                    .filter(edge -> edge.joins(a, b))
                    .findFirst()
                    .orElseThrow(() -> new ConvertException(
                            ruling.location(), "the graph has no edge between nodes " + a.id() + " and " + b.id())));
        }
        return new Level(graph, entrance, basements, stairways);
    }

    /** The rooms and the doors that the map shows. */
    LevelGraph onTheMap() {
        LevelGraph map = graph;
        for (Node basement : basements.keySet()) {
            map = map.without(basement);
        }
        for (Edge stairway : stairways) {
            map = map.without(stairway.from(), stairway.to());
        }
        return map;
    }

    /** The rooms on the map that have stairs in them. */
    List<Node> stairheads() {
        List<Node> rooms = new ArrayList<>(basements.values());
        stairways.forEach(edge -> rooms.addAll(List.of(edge.from(), edge.to())));
        return rooms;
    }
}
