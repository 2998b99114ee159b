package dev.temples.play;

import java.util.List;
import java.util.Map;

/** Writes a save as the JSON that Jackson would, with no reflection. */
final class SaveWriter {
    private final StringBuilder json = new StringBuilder();

    private SaveWriter() {}

    static String write(Save save) {
        SaveWriter writer = new SaveWriter();
        writer.object(
                "version pegasi woken runs details kept",
                save.version(),
                save.pegasi(),
                save.woken(),
                save.runs(),
                save.details(),
                save.kept());
        return writer.json.toString();
    }

    private void value(Object value) {
        if (value instanceof String text) {
            text(text);
        } else if (value instanceof List<?> list) {
            json.append('[');
            for (int i = 0; i < list.size(); i++) {
                json.append(i == 0 ? "" : ",");
                value(list.get(i));
            }
            json.append(']');
        } else if (value instanceof Map<?, ?> map) {
            fields(map.keySet().toArray(), map.values().toArray());
        } else if (value instanceof SavedRun run) {
            object(
                    "temple fingerprint room visited taken opened beaten justWon",
                    run.temple(),
                    run.fingerprint(),
                    run.room(),
                    run.visited(),
                    run.taken(),
                    run.opened(),
                    run.beaten(),
                    run.justWon());
        } else if (value instanceof RunDetails run) {
            object(
                    "temple check unplayed switches brought places locks removedLoot",
                    run.temple(),
                    run.check(),
                    run.unplayed(),
                    run.switches(),
                    run.brought(),
                    run.places(),
                    run.locks(),
                    run.removedLoot());
        } else if (value instanceof RunDetails.Place place) {
            object("cell identity type holds", place.cell(), place.identity(), place.type(), place.holds());
        } else if (value instanceof RunDetails.OpenLock lock) {
            object("from to way cost", lock.from(), lock.to(), lock.way(), lock.cost());
        } else if (value instanceof RunSnapshot snapshot) {
            object("run details", snapshot.run(), snapshot.details());
        } else {
            json.append(value);
        }
    }

    private void object(String names, Object... values) {
        fields(names.split(" ", -1), values);
    }

    private void fields(Object[] names, Object[] values) {
        json.append('{');
        for (int i = 0; i < names.length; i++) {
            json.append(i == 0 ? "" : ",");
            value(names[i]);
            json.append(':');
            value(values[i]);
        }
        json.append('}');
    }

    /** All else than ASCII is escaped, so that the text survives whatever charset the game stores it in. */
    private void text(String text) {
        json.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                json.append('\\').append(c);
            } else if (c < ' ' || c > '~') {
                json.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
            } else {
                json.append(c);
            }
        }
        json.append('"');
    }
}
