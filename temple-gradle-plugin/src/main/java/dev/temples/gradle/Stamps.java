package dev.temples.gradle;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A list of paths from the root project, each with a hash of its content. Its first line is the hash of a text. */
final class Stamps {
    private Stamps() {}

    /** A path that was saved since the reading started gets a stamp that never holds, since it may have been missed. */
    static void write(Path list, Path root, Collection<Path> paths, String text, Instant start) throws IOException {
        SortedMap<String, String> stamps = new TreeMap<>();
        for (Path path : paths) {
            String name = (Objects.equals(path.getRoot(), root.getRoot()) ? root.relativize(path) : path).toString();
            String stamp = stamp(path);
            Instant saved = Instant.ofEpochMilli(path.toFile().lastModified());
            boolean missed = Files.isRegularFile(path) && saved.isAfter(start) && saved.isBefore(Instant.now());
            stamps.put(
                    URLEncoder.encode(name.replace(File.separatorChar, '/'), StandardCharsets.UTF_8)
                            .replace("%2F", "/"),
                    missed ? "!" + stamp : stamp);
        }
        StringBuilder lines = new StringBuilder(hash(text)).append('\n');
        stamps.forEach(
                (name, stamp) -> lines.append(stamp).append(' ').append(name).append('\n'));
        Files.writeString(list, lines);
    }

    /** Whether there is a list, and every path in it is as it was. */
    static boolean hold(Path list, Path root) {
        return Files.exists(list)
                && read(list, root).entrySet().stream()
                        .allMatch(entry -> entry.getValue().equals(stamp(entry.getKey())));
    }

    static List<File> files(Path list, Path root) {
        return read(list, root).keySet().stream().map(Path::toFile).toList();
    }

    private static Map<Path, String> read(Path list, Path root) {
        try (Stream<String> lines = Files.lines(list)) {
            return lines.map(line -> line.split(" ", 2))
                    .filter(words -> words.length == 2)
                    .collect(Collectors.toMap(
                            words -> root.resolve(URLDecoder.decode(words[1], StandardCharsets.UTF_8))
                                    .normalize(),
                            words -> words[0]));
        } catch (IOException notYetWritten) {
            return Map.of();
        }
    }

    /** A folder counts by the names in it. */
    private static String stamp(Path path) {
        String[] names = path.toFile().list();
        if (names != null) {
            return hash(Stream.of(names).sorted().collect(Collectors.joining("/")));
        } else if (!Files.isRegularFile(path)) {
            return "absent";
        }
        MessageDigest digest = sha256();
        try (InputStream in = new DigestInputStream(Files.newInputStream(path), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(digest.digest());
        } catch (IOException unreadable) {
            return "unreadable";
        }
    }

    private static String hash(String text) {
        return HexFormat.of().formatHex(sha256().digest(text.getBytes(StandardCharsets.UTF_8)));
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("Every Java platform has SHA-256", impossible);
        }
    }
}
