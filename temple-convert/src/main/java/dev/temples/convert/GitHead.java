package dev.temples.convert;

import dev.temples.compiler.diagnostic.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The commit that a clone stands at, read from its files so that git need not be installed. */
record GitHead(String commit, Location location) {
    private static final String BRANCH = "ref: ";

    /** Empty for a folder that is no clone, such as an unpacked archive. */
    static Optional<GitHead> of(Path checkout) throws IOException {
        Path git = checkout.resolve(".git");
        Optional<GitHead> head = lineOf(git.resolve("HEAD"), "");
        if (head.isEmpty() || !head.get().commit().startsWith(BRANCH)) {
            return head;
        }
        String branch = head.get().commit().substring(BRANCH.length());
        Optional<GitHead> loose = lineOf(git.resolve(branch), "");
        return loose.isPresent() ? loose : lineOf(git.resolve("packed-refs"), " " + branch);
    }

    /** The first line with this ending, less the ending. */
    private static Optional<GitHead> lineOf(Path file, String ending) throws IOException {
        List<String> lines = Files.isRegularFile(file) ? Files.readAllLines(file) : List.of();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.endsWith(ending)) {
                return Optional.of(
                        new GitHead(line.substring(0, line.length() - ending.length()), new Location(file, i + 1, 1)));
            }
        }
        return Optional.empty();
    }
}
