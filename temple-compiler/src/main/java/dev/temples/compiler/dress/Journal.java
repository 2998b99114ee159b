package dev.temples.compiler.dress;

import dev.temples.compiler.source.Change;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What dressing did. An entry learns its room's coordinates last, when the grids have stopped moving. */
final class Journal {
    private record Entry(
            Change.Kind kind,
            Site site,
            String text,
            @Nullable Slot slot) {}

    private final List<Entry> entries = new ArrayList<>();

    void note(Site site, String text) {
        add(Change.Kind.NOTE, site, text);
    }

    void add(Change.Kind kind, Site site, String text) {
        entries.add(new Entry(kind, site, text, null));
    }

    void add(Change.Kind kind, Slot slot, String text) {
        entries.add(new Entry(kind, slot.piece.site, text, slot));
    }

    void dropped(Piece piece) {
        add(Change.Kind.DROPPED, piece.site, "Dropped " + piece.title() + ", for lack of room.");
    }

    List<Change> changes(Draft draft) {
        List<Change> changes = new ArrayList<>();
        for (Entry entry : entries) {
            Position room = (entry.slot != null ? entry.slot : draft.landing(entry.site)).position();
            changes.add(new Change(entry.kind, entry.text, entry.site.cell.location(), List.of(room)));
        }
        return changes;
    }
}
