package dev.temples.compiler.read.map.editor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.temples.compiler.diagnostic.Location;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Streams one of Tiled's XML files into {@link Node}s. It reads no DTD and no external entity. */
final class XmlNodes {
    private static final Set<String> WITH_TEXT = Set.of("data", "chunk", "property", "item");

    private static final int DECLARATION_BYTES = 80;
    private static final String OTHER_ENCODING = "(?is)<\\?xml[^>]*encoding\\s*=\\s*.(?!UTF-8)\\w.*";

    private final Path file;
    private final XMLStreamReader reader;
    private final FileTally tally;

    private XmlNodes(Path file, XMLStreamReader reader, FileTally tally) {
        this.tally = tally;
        this.file = file;
        this.reader = reader;
    }

    /** Makes the parsers of one map's files. Not thread-safe. */
    static XMLInputFactory factory() {
        // The JDK's own, whatever the build has on its class path.
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        return factory;
    }

    /** The root element. */
    static Node parse(Path file, InputStream in, XMLInputFactory factory, FileTally tally) throws IOException {
        in.mark(DECLARATION_BYTES);
        String head = new String(in.readNBytes(DECLARATION_BYTES), ISO_8859_1);
        boolean declaresAnother = !head.contains("encoding=\"UTF-8\"") && head.matches(OTHER_ENCODING);
        in.reset();
        try {
            // The JDK's parser prints a line of its own for a byte that it cannot decode.
            XMLStreamReader reader = declaresAnother
                    ? factory.createXMLStreamReader(in)
                    : factory.createXMLStreamReader(Documents.text(in));
            return new XmlNodes(file, reader, tally).root();
        } catch (XMLStreamException e) {
            if (e.getNestedException() instanceof CharacterCodingException undecoded) {
                throw undecoded;
            }
            String message = String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError at .*?Message: ", "");
            throw new MapFault(
                    e.getLocation() == null ? Location.startOf(file) : at(file, e.getLocation(), 0),
                    "not valid XML: " + message);
        }
    }

    private Node root() throws XMLStreamException {
        // Old maps have a DOCTYPE, which nextTag would refuse.
        while (!reader.isStartElement()) {
            reader.next();
        }
        Node root = element(new Location(file, Math.max(1, reader.getLocation().getLineNumber()), 1), 1);
        while (reader.hasNext()) {
            reader.next();
        }
        return root;
    }

    private Node element(Location start, int depth) throws XMLStreamException {
        Node node = new Node(reader.getLocalName(), start);
        if (depth > MapLimit.NESTING.max()) {
            throw node.fault(MapLimit.NESTING.refusal("this element"));
        }
        tally.add(MapLimit.VALUES, 1L + reader.getAttributeCount(), start);
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            // Two attributes may differ only in their prefixes.
            if (!node.has(reader.getAttributeLocalName(i))) {
                node.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
            }
        }
        content(node, depth);
        return node;
    }

    private void content(Node node, int depth) throws XMLStreamException {
        StringBuilder text = WITH_TEXT.contains(node.tag()) ? new StringBuilder() : null;
        IntList gids = null;
        while (true) {
            // StAX tells where an event ends, and has by the end of a text already taken the next "<".
            Location start = at(file, reader.getLocation(), reader.isCharacters() ? 1 : 0);
            int event = reader.next();
            if (event == XMLStreamConstants.END_ELEMENT) {
                break;
            } else if (event != XMLStreamConstants.START_ELEMENT) {
                if (text != null && gids == null && reader.isCharacters()) {
                    text.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
                }
            } else if (text != null && reader.getLocalName().equals("tile")) {
                tally.add(MapLimit.TILES, 1, start);
                gids = gids == null ? new IntList() : gids;
                String gid = reader.getAttributeValue(null, "gid");
                gids.add(gid == null ? 0 : TileData.gid(gid, 0, gid.length(), start));
                reader.getElementText();
            } else {
                Node child = element(start, depth + 1);
                if (tally.keeps()) {
                    node.add(child);
                }
            }
        }
        if (text != null) {
            node.put(Node.CONTENT, gids != null ? gids.toArray() : text.toString());
        }
    }

    private static Location at(Path file, javax.xml.stream.Location at, int back) {
        return new Location(file, Math.max(1, at.getLineNumber()), Math.max(1, at.getColumnNumber() - back));
    }
}
