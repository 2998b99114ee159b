package dev.temples.convert.text;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.files.FileFailure;
import dev.temples.compiler.json.Limit;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Predicate;

/** A cursor over a UTF-8 file that knows its line and column. Every line ends in one line feed. */
public final class SourceText {
    private final Path file;
    private final String text;
    private int offset;
    private int line = 1;
    private int lineStart;

    private SourceText(Path file, String text) {
        this.file = file;
        this.text = text;
    }

    /** Reads a file; {@code role} says what it is needed for, should it be missing. */
    public static SourceText read(Path file, String role) {
        Location start = Location.startOf(file);
        try {
            if (Files.size(file) > Limit.FILE_BYTES.max()) {
                throw new ConvertException(start, Limit.FILE_BYTES.refusal("the file"));
            }
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            if (text.indexOf(0) >= 0) {
                throw new ConvertException(start, "the file is not UTF-8 text; save it as UTF-8");
            }
            return new SourceText(
                    file, text.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n'));
        } catch (NoSuchFileException e) {
            throw new ConvertException(start, "the file is missing; it should hold " + role);
        } catch (IOException e) {
            throw new ConvertException(start, "the file cannot be read: " + FileFailure.reason(e));
        }
    }

    /** Whether all has been read. */
    public boolean atEnd() {
        return offset >= text.length();
    }

    /** The next character, or 0 at the end. */
    public char peek() {
        return atEnd() ? 0 : text.charAt(offset);
    }

    /** Takes the next character, or gives 0 at the end. */
    public char next() {
        char c = peek();
        offset++;
        if (c == '\n') {
            line++;
            lineStart = offset;
        }
        return c;
    }

    /** Takes {@code expected} if it comes next. It holds no line break. */
    public boolean take(String expected) {
        boolean found = text.startsWith(expected, offset);
        offset += found ? expected.length() : 0;
        return found;
    }

    /** Takes characters for as long as they pass the test. */
    public String takeWhile(Predicate<Character> test) {
        int start = offset;
        while (!atEnd() && test.test(peek())) {
            next();
        }
        return text.substring(Math.min(start, text.length()), Math.min(offset, text.length()));
    }

    /** Takes all up to the line break, and leaves that. */
    public String restOfLine() {
        return takeWhile(c -> c != '\n');
    }

    /** Where the next character is. */
    public Location location() {
        return new Location(file, line, offset - lineStart + 1);
    }
}
