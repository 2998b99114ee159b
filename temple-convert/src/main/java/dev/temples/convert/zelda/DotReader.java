package dev.temples.convert.zelda;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.Spelling;
import dev.temples.convert.text.ConvertException;
import dev.temples.convert.text.SourceText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the corpus's share of Graphviz: {@code 1 [label="e,k"]} and {@code 1 -> 2 [label="k"]}. */
final class DotReader {
    private static final int MAX_NODES = 256;

    private final SourceText text;
    private final Map<String, DotNode> nodes = new LinkedHashMap<>();
    private final List<Runnable> edgesToResolve = new ArrayList<>();
    private final List<DotEdge> edges = new ArrayList<>();

    private DotReader(SourceText text) {
        this.text = text;
    }

    static LevelGraph read(Path file) {
        DotReader reader = new DotReader(SourceText.read(file, "a level's graph, in a checkout of TheVGLC/TheVGLC"));
        reader.graph();
        reader.edgesToResolve.forEach(Runnable::run);
        return new LevelGraph(List.copyOf(reader.nodes.values()), reader.edges, Location.startOf(file));
    }

    private void graph() {
        expect("digraph");
        skipBlanks();
        text.takeWhile(DotReader::isNamePart);
        expect("{");
        while (!take("}")) {
            statement();
        }
        skipBlanks();
        if (!text.atEnd()) {
            throw unknown("the end of the file");
        }
    }

    private void statement() {
        Location at = text.location();
        String id = name();
        if (take("->")) {
            String target = name();
            String tags = label(DotEdge.KNOWN_TAGS);
            edgesToResolve.add(() -> edges.add(edge(node(id, at), node(target, at), tags, at)));
        } else if (take("--")) {
            throw new ConvertException(at, "an edge is written with ->, once for each direction");
        } else if (nodes.put(id, new DotNode(id, label(DotNode.KNOWN_TAGS), at)) != null) {
            throw new ConvertException(at, "node " + id + " is declared twice");
        } else if (nodes.size() > MAX_NODES) {
            throw new ConvertException(at, "the graph has more nodes than the limit of " + MAX_NODES);
        }
        take(";");
    }

    private static DotEdge edge(DotNode from, DotNode to, String tags, Location at) {
        if (from.equals(to)) {
            throw new ConvertException(at, "node " + from.id() + " has an edge to itself");
        }
        return new DotEdge(from, to, tags, at);
    }

    private DotNode node(String id, Location at) {
        DotNode node = nodes.get(id);
        if (node == null) {
            throw new ConvertException(at, "node " + id + " is never declared");
        }
        return node;
    }

    /** A label's letters. Commas, line breaks and the numbers of switches carry nothing. */
    private String label(String known) {
        if (!take("[")) {
            return "";
        }
        expect("label");
        expect("=");
        expect("\"");
        Location at = text.location();
        String tags = text.takeWhile(c -> c != '"').replaceAll("[\\s,\\d]", "");
        for (String tag : tags.split("", -1)) {
            if (!known.contains(tag)) {
                throw new ConvertException(
                        at,
                        "the reader does not know the tag " + tag + "; it knows " + String.join(", ", known.split("")));
            }
        }
        expect("\"");
        expect("]");
        return tags;
    }

    private String name() {
        skipBlanks();
        String name = text.takeWhile(DotReader::isNamePart);
        if (name.isEmpty()) {
            throw unknown("a node or the closing }");
        }
        return name;
    }

    private void expect(String expected) {
        if (!take(expected)) {
            throw unknown(expected);
        }
    }

    private boolean take(String expected) {
        skipBlanks();
        return text.take(expected);
    }

    private void skipBlanks() {
        text.takeWhile(Character::isWhitespace);
        while (text.take("//") || text.take("#")) {
            text.restOfLine();
            text.takeWhile(Character::isWhitespace);
        }
    }

    private ConvertException unknown(String expected) {
        Location at = text.location();
        String found = text.atEnd() ? "the end of the file" : Spelling.quote(text.restOfLine());
        return new ConvertException(at, "the reader expects " + expected + " here, and finds " + found);
    }

    private static boolean isNamePart(char c) {
        return Character.isLetterOrDigit(c) || c == '_';
    }
}
