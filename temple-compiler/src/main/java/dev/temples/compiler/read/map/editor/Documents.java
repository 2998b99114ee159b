package dev.temples.compiler.read.map.editor;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.read.map.editor.MapRequest.Link;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.xml.stream.XMLInputFactory;
import org.jspecify.annotations.Nullable;

/** Follows links from one file to the next, and parses what they lead to. */
final class Documents {
    private final MapFiles files;
    private @Nullable XMLInputFactory xml;

    Documents(MapFiles files) {
        this.files = files;
    }

    /** The link that a member holds. */
    static Link link(Node node, String key) {
        return new Link(node.require(key).text(key), node.location());
    }

    /** Such as {@code tmx}, in lower case. */
    static String ending(String path) {
        return path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    static Path resolve(Link link) {
        String path = link.path().replace('\\', '/');
        if (path.isBlank() || path.indexOf('\0') >= 0) {
            throw new MapFault(link.at(), Spelling.quote(path) + " is no path of a file");
        }
        try {
            return link.at().file().resolveSibling(path).normalize();
        } catch (InvalidPathException outsideTheLocale) {
            try {
                Path names = PathText.relative(path);
                Path whole = path.startsWith("/") ? Path.of("/").resolve(names) : names;
                return link.at().file().resolveSibling(whole).normalize();
            } catch (IllegalArgumentException e) {
                throw new MapFault(link.at(), Spelling.quote(path) + " is no path of a file");
            }
        }
    }

    /** Parses a file as JSON in this format, or as XML if there is none. The noun says what the file should be. */
    Node parse(Link link, String noun, @Nullable JsonFormat format) {
        FileTally tally = new FileTally(false);
        Node root = parse(link, noun, format, tally);
        return tally.keeps() ? root : parse(link, noun, format, new FileTally(true));
    }

    private Node parse(Link link, String noun, @Nullable JsonFormat format, FileTally tally) {
        Path file = resolve(link);
        try (InputStream in = new BufferedInputStream(new Bounded(files.open(file), file))) {
            in.mark(1);
            if (in.read() < 0) {
                throw new MapFault(Location.startOf(file), "the file is empty");
            }
            in.reset();
            if (format != null) {
                return JsonNodes.parse(file, in, format, tally);
            }
            xml = xml == null ? XmlNodes.factory() : xml;
            return XmlNodes.parse(file, in, xml, tally);
        } catch (CharacterCodingException e) {
            throw new MapFault(Location.startOf(file), "the file is not in UTF-8; save it as UTF-8");
        } catch (IOException e) {
            throw unreadable(link.at(), noun, file, e);
        }
    }

    /** The text of a stream that can be reset, without a byte-order mark. A byte that is no text is an error. */
    static Reader text(InputStream in) throws IOException {
        in.mark(2);
        Charset charset = JsonFile.charsetOf(in.readNBytes(2));
        in.reset();
        PushbackReader text = new PushbackReader(new InputStreamReader(in, charset.newDecoder()));
        int first = text.read();
        if (first >= 0 && first != '\uFEFF') {
            text.unread(first);
        }
        return text;
    }

    /** An image's width and height in pixels; empty if it cannot be read. */
    Optional<int[]> imageSize(Link link) {
        try (InputStream in = files.open(resolve(link));
                ImageInputStream image = new MemoryCacheImageInputStream(in)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(image);
            if (!readers.hasNext()) {
                return Optional.empty();
            }
            ImageReader reader = readers.next();
            reader.setInput(image);
            return Optional.of(new int[] {reader.getWidth(0), reader.getHeight(0)});
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** The names of the files beside a node's own, sorted. Tiled passes over hidden ones. */
    Set<String> namesBeside(Node node) {
        Path folder = node.location().file().resolveSibling("");
        try {
            Set<String> names = new TreeSet<>();
            for (Path file : files.list(folder)) {
                if (!PathText.name(file).startsWith(".")) {
                    names.add(PathText.name(file));
                }
            }
            return names;
        } catch (IOException e) {
            throw unreadable(node.location(), "folder", folder, e);
        }
    }

    private static MapFault unreadable(Location at, String noun, Path file, IOException e) {
        return new MapFault(at, "the " + noun + " " + PathText.of(file) + " cannot be read: " + e.getMessage());
    }

    /** Refuses a file at the first read if its stream knows its size, as a plain file's does, and else at the limit. */
    private static final class Bounded extends FilterInputStream {
        private final Path file;
        private long taken;

        Bounded(InputStream in, Path file) {
            super(in);
            this.file = file;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            if ((taken == 0 ? in.available() : taken) > MapLimit.FILE_BYTES.max()) {
                throw new MapFault(Location.startOf(file), MapLimit.FILE_BYTES.refusal("the file"));
            }
            int count = in.read(buffer, offset, length);
            taken += Math.max(0, count);
            return count;
        }
    }
}
