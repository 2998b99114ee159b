package dev.temples.compiler.read;

import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.dungeon.Dungeon;
import dev.temples.compiler.json.JsonFile;
import dev.temples.compiler.json.JsonValue;
import dev.temples.compiler.json.Spelling;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.compiler.source.SourcedTemple.Kind;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a temple's file holds: a finished temple, or a dungeon still to be dressed, or, if the file has a fault, neither.
 *
 * @param id the id in the file, else the file's name
 * @param kind what the file is, if that much could be told
 * @param temple the temple of a layout or of house answers
 * @param dungeon the converted dungeon
 */
public record TempleFile(String id, Optional<Kind> kind, Optional<SourcedTemple> temple, Optional<Dungeon> dungeon) {
    private static final String SUFFIX = ".json";
    private static final String NOT_IN_FILE_NAMES = "/\\:*?\"<>|";
    private static final int LONGEST_ID_BYTES = 200;

    /**
     * Reads a file and reports all its faults.
     *
     * @param file the file as messages name it
     */
    public static TempleFile read(Path file, byte[] bytes, Diagnostics problems) {
        int errorsBefore = problems.errorCount();
        Optional<JsonValue> parsed = JsonFile.parse(file, bytes, problems);
        Optional<Kind> kind = parsed.isPresent() ? FileKinds.of(parsed.get()) : Optional.empty();
        if (kind.isEmpty()) {
            return new TempleFile(idFromName(file), kind, Optional.empty(), Optional.empty());
        }
        JsonValue root = parsed.get();
        String id = writtenId(root.peek("id")).orElse(idFromName(file));
        Heading heading = new Heading(id, root.peek("id").keyLocation(), problems, errorsBefore);
        return switch (kind.get()) {
            case LAYOUT -> new TempleFile(id, kind, LayoutReader.read(root, heading), Optional.empty());
            case DUNGEON -> new TempleFile(id, kind, Optional.empty(), DungeonReader.read(root, heading));
            case HOUSE -> new TempleFile(id, kind, HouseReader.read(root, heading), Optional.empty());
        };
    }

    /** What every reader starts from: the temple's id, where the file gives it, and the tally of faults. */
    record Heading(String id, Location location, Diagnostics problems, int errorsBefore) {
        boolean fileHasFaults() {
            return problems.errorCount() > errorsBefore;
        }
    }

    private static String idFromName(Path file) {
        String name = String.valueOf(file.getFileName());
        int end = name.length() - SUFFIX.length();
        boolean suffixed = name.regionMatches(true, end, SUFFIX, 0, SUFFIX.length());
        return suffixed && !name.substring(0, end).isBlank() ? name.substring(0, end) : name;
    }

    /** The id also names files in the report directory, on any platform. */
    private static Optional<String> writtenId(JsonValue field) {
        Optional<String> id = field.name();
        String text = id.orElse("");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) || NOT_IN_FILE_NAMES.indexOf(c) >= 0) {
                field.error("the id names the temple's report files, so it cannot hold "
                        + Spelling.quote(String.valueOf(c)));
                return Optional.empty();
            }
        }
        if (text.equals(".") || text.equals("..") || text.getBytes(StandardCharsets.UTF_8).length > LONGEST_ID_BYTES) {
            field.error("the id names the temple's report files, so it cannot be \".\", \"..\" or longer than "
                    + LONGEST_ID_BYTES + " bytes");
            return Optional.empty();
        }
        return id;
    }
}
