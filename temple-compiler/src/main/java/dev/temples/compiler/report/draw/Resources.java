package dev.temples.compiler.report.draw;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The styles, scripts and drawings of the report. */
public final class Resources {
    private static final String FOLDER = "/dev/temples/compiler/report/";

    private Resources() {}

    /** The text of the file with this name. */
    public static String text(String name) {
        return text(Resources.class, FOLDER + name);
    }

    /** The text of any file of the jar, by its path from a class. */
    public static String text(Class<?> beside, String name) {
        try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
