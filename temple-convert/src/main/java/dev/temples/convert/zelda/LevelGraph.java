package dev.temples.convert.zelda;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.convert.recipe.Word;
import java.util.List;

/** A level's rooms and passages, in the order of its file. */
record LevelGraph(List<Node> nodes, List<Edge> edges, Location location) {
    /** The node that an override names. */
    Node named(Word id) {
        return id.among(nodes, Node::id, "node");
    }

    List<Node> neighbours(Node node) {
        return edges.stream()
                .filter(edge -> edge.from().equals(node) || edge.to().equals(node))
                .map(edge -> edge.from().equals(node) ? edge.to() : edge.from())
                .distinct()
                .toList();
    }

    /** The graph without a node and its edges. */
    LevelGraph without(Node node) {
        return new LevelGraph(
                nodes.stream().filter(each -> !each.equals(node)).toList(),
                edges.stream()
                        .filter(edge -> !edge.from().equals(node) && !edge.to().equals(node))
                        .toList(),
                location);
    }

    /** The graph without the edges between two nodes. */
    LevelGraph without(Node a, Node b) {
        return new LevelGraph(
                nodes, edges.stream().filter(edge -> !edge.joins(a, b)).toList(), location);
    }
}
