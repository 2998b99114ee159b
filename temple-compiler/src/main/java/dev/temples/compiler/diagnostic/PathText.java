package dev.temples.compiler.diagnostic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.internal.Wording;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;

/** Paths as text that is the same on every platform and in every locale. */
public final class PathText {
    private static final char UNDECODED = '\uFFFD';

    private PathText() {}

    /** The path, with forward slashes. */
    public static String of(Path path) {
        String text = path.toString().replace(path.getFileSystem().getSeparator(), "/");
        if (text.indexOf(UNDECODED) < 0) {
            return text;
        }
        // In the C locale toString loses every letter outside ASCII. A URI keeps the bytes, and reads them as UTF-8.
        List<String> names = List.of(path.toUri().getPath().split("/"));
        int first = path.isAbsolute() ? 0 : names.size() - path.getNameCount();
        return String.join("/", names.subList(first, names.size()));
    }

    /** The same for a message, without the control characters that a terminal would obey. */
    public static String shown(Path path) {
        return Wording.oneLine(of(path));
    }

    /** The file's name, without its folder. */
    public static String name(Path path) {
        String text = of(path);
        return text.substring(text.lastIndexOf('/') + 1);
    }

    /** The file beside this one, whose name was made from this one's {@link #name}. */
    public static Path sibling(Path path, String name) {
        return path.toString().indexOf(UNDECODED) < 0 ? path.resolveSibling(name) : path.resolveSibling(relative(name));
    }

    /** The relative path that this text spells. It goes by way of a URI, which can name any file in the C locale too. */
    public static Path relative(String text) {
        Path rooted = Path.of(URI.create("file:///" + inUrl(text)));
        return rooted.subpath(0, rooted.getNameCount());
    }

    /** A path with forward slashes, escaped for a URL. */
    public static String inUrl(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("%2F", "/");
    }
}
