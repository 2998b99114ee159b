package dev.temples.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Objects;

/** Standard output and standard error, which may be a terminal, a file or an editor's console. Any thread may print. */
final class Terminal {
    /** The ANSI codes in use. */
    enum Colour {
        RED(31),
        GREEN(32),
        YELLOW(33);

        private final int code;

        Colour(int code) {
            this.code = code;
        }
    }

    private final OutputStream bytes = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    private final PrintStream out;
    private final PrintStream err;
    private final boolean isTerminal;
    private final boolean hasColour;
    private int statusWidth;

    @SuppressWarnings("SystemConsoleNull") // isTerminal asks the newer versions too.
    Terminal() {
        Console console = System.console();
        isTerminal = console != null && isTerminal(console);
        Charset shown = console != null && isTerminal ? console.charset() : UTF_8;
        // The C locale claims ASCII, which would turn every accent into a question mark.
        Charset charset = shown.equals(US_ASCII) ? UTF_8 : shown;
        out = new PrintStream(bytes, false, charset);
        err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, charset);
        // The old console of Windows sets neither variable, and prints the codes as they are.
        String kind = Objects.requireNonNullElse(
                System.getenv("TERM"),
                System.getenv("WT_SESSION") == null
                                && System.getProperty("os.name").startsWith("Windows")
                        ? "dumb"
                        : "");
        hasColour = isTerminal
                && !kind.equals("dumb")
                && Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
    }

    /** Java 22 gives a console to a pipe too, and a method to tell them apart. */
    private static boolean isTerminal(Console console) {
        try {
            return Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }

    boolean isTerminal() {
        return isTerminal;
    }

    boolean hasColour() {
        return hasColour;
    }

    String paint(Colour colour, String text) {
        return hasColour ? "\033[" + colour.code + "m" + text + "\033[0m" : text;
    }

    synchronized void line(String text) {
        status("");
        out.println(text);
    }

    /** A line that is no part of the result. */
    synchronized void aside(String text) {
        status("");
        flush();
        err.println(text);
    }

    /** Shows a line until the next one takes its place. */
    synchronized void status(String text) {
        if (statusWidth > 0 || !text.isEmpty()) {
            out.print("\r" + " ".repeat(statusWidth) + "\r" + text);
            statusWidth = text.length();
            flush();
        }
    }

    /** Standard output, for a document whose encoding is its own. */
    OutputStream bytes() {
        return bytes;
    }

    synchronized void flush() {
        out.flush();
    }
}
