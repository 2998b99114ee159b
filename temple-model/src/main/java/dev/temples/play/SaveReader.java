package dev.temples.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds a save's records from its JSON, one object at a time. A field that is left unread would be lost, so it throws. */
final class SaveReader {
    private final Map<?, ?> unread;

    private SaveReader(Map<?, ?> fields) {
        unread = new LinkedHashMap<>(fields);
    }

    static Save read(String text) {
        if (SaveParser.parse(text) instanceof Map<?, ?> fields) {
            return record(fields, "the save", SaveReader::save);
        }
        throw SaveException.damaged("it is not a JSON object");
    }

    private Save save() {
        int version = unread.remove("version") instanceof Double number && number == number.intValue()
                ? number.intValue()
                : 0;
        Save.requireReadable(version);
        List<String> pegasi = texts("pegasi");
        List<String> woken = texts("woken");
        List<SavedRun> runs = records("runs", SaveReader::run);
        if (version == 1) {
            return new Save(version, pegasi, woken, runs, RunDetails.ofFormatOne(runs), List.of());
        }
        return new Save(
                version,
                pegasi,
                woken,
                runs,
                records("details", SaveReader::details),
                records("kept", SaveReader::snapshot));
    }

    private SavedRun run() {
        return new SavedRun(
                text("temple"),
                text("fingerprint"),
                text("room"),
                texts("visited"),
                texts("taken"),
                texts("opened"),
                texts("beaten"),
                field("justWon", Boolean.class));
    }

    private RunDetails details() {
        Map<String, String> switches = new LinkedHashMap<>();
        Map<?, ?> states = field("switches", Map.class);
        states.forEach((name, state) -> switches.put(name.toString(), as(state, "switches", String.class)));
        return new RunDetails(
                text("temple"),
                text("check"),
                field("unplayed", Boolean.class),
                switches,
                texts("brought"),
                records("places", SaveReader::place),
                records("locks", SaveReader::lock),
                texts("removedLoot"));
    }

    private RunDetails.Place place() {
        return new RunDetails.Place(text("cell"), text("identity"), text("type"), text("holds"));
    }

    private RunDetails.OpenLock lock() {
        return new RunDetails.OpenLock(text("from"), text("to"), text("way"), text("cost"));
    }

    private RunSnapshot snapshot() {
        return new RunSnapshot(
                record(unread.remove("run"), "run", SaveReader::run),
                record(unread.remove("details"), "details", SaveReader::details));
    }

    private static <T> T record(@Nullable Object fields, String name, Function<SaveReader, T> build) {
        SaveReader reader = new SaveReader(as(fields, name, Map.class));
        T record = build.apply(reader);
        if (!reader.unread.isEmpty()) {
            throw SaveException.damaged("\"" + reader.unread.keySet().iterator().next() + "\" is no field of a save");
        }
        return record;
    }

    private <T> List<T> records(String name, Function<SaveReader, T> build) {
        return list(name, element -> record(element, name, build));
    }

    private List<String> texts(String name) {
        return list(name, element -> as(element, name, String.class));
    }

    private <T> List<T> list(String name, Function<Object, T> read) {
        List<?> elements = field(name, List.class);
        List<T> values = new ArrayList<>();
        for (Object element : Fields.whole(elements, name)) {
            values.add(read.apply(element));
        }
        return values;
    }

    private String text(String name) {
        return field(name, String.class);
    }

    private <T> T field(String name, Class<T> type) {
        return as(unread.remove(name), name, type);
    }

    private static <T> T as(@Nullable Object value, String name, Class<T> type) {
        Object found = Fields.present(value, name);
        if (!type.isInstance(found)) {
            throw SaveException.damaged("\"" + name + "\" holds the wrong kind of value");
        }
        return type.cast(found);
    }
}
