package dev.temples.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.files.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the converter last wrote for each temple. A file that still has that content holds nobody's work. The sums lie
 * beside the conversion files, so that the converted ones hold nothing but their dungeons.
 */
final class Checksums {
    private static final String FILE = ".checksums";
    private static final String HEADING =
            "# What temples:convert last wrote, so that it can tell a file that was edited. Commit this file.\n";
    private static final Pattern ENTRY = Pattern.compile("(\\p{XDigit}{64}) (.+)");

    private Checksums() {}

    /** Whether this is what the converter last wrote for the temple. */
    static boolean isUnchanged(Path conversions, String id, byte[] content) throws IOException {
        return of(content).equals(read(conversions).get(id));
    }

    static void record(Path conversions, String id, byte[] content) throws IOException {
        SortedMap<String, String> sums = read(conversions);
        sums.put(id, of(content));
        StringBuilder text = new StringBuilder(HEADING);
        sums.forEach((name, sum) -> text.append(sum).append(' ').append(name).append('\n'));
        AtomicFile.replace(conversions.resolve(FILE), text.toString().getBytes(UTF_8));
    }

    /** A checkout may change line ends, which is no edit. */
    static String of(byte[] content) {
        byte[] plain = new String(content, UTF_8).replace("\r\n", "\n").getBytes(UTF_8);
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(plain));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("Every Java platform has SHA-256", impossible);
        }
    }

    private static SortedMap<String, String> read(Path conversions) throws IOException {
        SortedMap<String, String> sums = new TreeMap<>();
        Path file = conversions.resolve(FILE);
        if (Files.exists(file)) {
            for (String line : Files.readAllLines(file)) {
                Matcher entry = ENTRY.matcher(line);
                if (entry.matches()) {
                    sums.put(entry.group(2), entry.group(1));
                }
            }
        }
        return sums;
    }
}
