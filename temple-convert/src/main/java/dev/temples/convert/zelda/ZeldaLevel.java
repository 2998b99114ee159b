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
record ZeldaLevel(LevelGraph graph, DotNode entrance, Map<DotNode, DotNode> basements, List<DotEdge> stairways) {
    static ZeldaLevel of(LevelGraph whole, Recipe recipe) {
        List<DotNode> starts =
                whole.nodes().stream().filter(node -> node.has('s')).toList();
        if (starts.size() != 1) {
            throw new ConvertException(whole.location(), "the graph needs one node tagged s, and has " + starts.size());
        }
        DotNode outside = starts.get(0);
        if (whole.neighbours(outside).size() != 1) {
            throw new ConvertException(
                    outside.location(),
                    "the node tagged s is the ground outside, so it needs one neighbour: the entrance");
        }
        DotNode entrance = whole.neighbours(outside).get(0);
        LevelGraph graph = whole.without(outside);
        Map<DotNode, DotNode> basements = new LinkedHashMap<>();
        for (Ruling ruling : recipe.rulings(Ruling.Kind.BASEMENT)) {
            DotNode basement = graph.named(ruling.subject());
            List<DotNode> above = graph.neighbours(basement);
            if (above.size() != 1 || basement.equals(entrance) || basements.containsValue(above.get(0))) {
                throw new ConvertException(
                        ruling.location(),
                        "node " + basement.id() + " cannot be a basement, which is the one dead end under a room");
            }
            basements.put(basement, above.get(0));
        }
        List<DotEdge> stairways = new ArrayList<>();
        for (Ruling ruling : recipe.rulings(Ruling.Kind.STAIRWAY)) {
            DotNode a = graph.named(ruling.subject());
            DotNode b = graph.named(ruling.word("to"));
            stairways.add(graph.edges().stream()
                    .filter(edge -> edge.joins(a, b))
                    .findFirst()
                    .orElseThrow(() -> new ConvertException(
                            ruling.location(), "the graph has no edge between nodes " + a.id() + " and " + b.id())));
        }
        return new ZeldaLevel(graph, entrance, basements, stairways);
    }

    /** The rooms and the doors that the map shows. */
    LevelGraph onTheMap() {
        LevelGraph map = graph;
        for (DotNode basement : basements.keySet()) {
            map = map.without(basement);
        }
        for (DotEdge stairway : stairways) {
            map = map.without(stairway.from(), stairway.to());
        }
        return map;
    }

    /** The rooms on the map that have stairs in them. */
    List<DotNode> stairheads() {
        List<DotNode> rooms = new ArrayList<>(basements.values());
        stairways.forEach(edge -> rooms.addAll(List.of(edge.from(), edge.to())));
        return rooms;
    }
}
