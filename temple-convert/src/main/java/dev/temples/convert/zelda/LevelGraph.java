package dev.temples.convert.zelda;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.convert.recipe.Word;
import java.util.List;

/** A level's rooms and passages, in the order of its file. */
record LevelGraph(List<DotNode> nodes, List<DotEdge> edges, Location location) {
    /** The node that an override names. */
    DotNode named(Word id) {
        return id.among(nodes, DotNode::id, "node");
    }

    List<DotNode> neighbours(DotNode node) {
        return edges.stream()
                .filter(edge -> edge.from().equals(node) || edge.to().equals(node))
                .map(edge -> edge.from().equals(node) ? edge.to() : edge.from())
                .distinct()
                .toList();
    }

    /** The graph without a node and its edges. */
    LevelGraph without(DotNode node) {
        return new LevelGraph(
                nodes.stream().filter(each -> !each.equals(node)).toList(),
                edges.stream()
                        .filter(edge -> !edge.from().equals(node) && !edge.to().equals(node))
                        .toList(),
                location);
    }

    /** The graph without the edges between two nodes. */
    LevelGraph without(DotNode a, DotNode b) {
        return new LevelGraph(
                nodes, edges.stream().filter(edge -> !edge.joins(a, b)).toList(), location);
    }
}
