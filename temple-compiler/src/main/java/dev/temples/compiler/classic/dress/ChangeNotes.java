package dev.temples.compiler.classic.dress;

import dev.temples.compiler.source.Change;
import dev.temples.model.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What dressing did. Each note leads with its room on the map, which is known only when the grids have stopped moving,
 * so its text names cells by placeholders until then.
 */
final class ChangeNotes {
    /** In a note's text, the cell that it is about. */
    static final String CELL = "{cell}";
    /** In a note's text, the cell whose room the note's slot took. */
    static final String HOST = "{host}";

    /** A note on a whole floor has no host, and no placeholders. */
    private record Note(
            Change.Kind kind,
            CellNode node,
            @Nullable CellNode host,
            String text,
            @Nullable Slot slot) {}

    private final List<Note> notes = new ArrayList<>();

    void note(CellNode node, String text) {
        add(Change.Kind.NOTE, node, text);
    }

    void add(Change.Kind kind, CellNode node, String text) {
        notes.add(new Note(kind, node, node, text, null));
    }

    void add(Change.Kind kind, Slot slot, String text) {
        add(kind, slot, slot.piece.node, text);
    }

    void add(Change.Kind kind, Slot slot, CellNode host, String text) {
        notes.add(new Note(kind, slot.piece.node, host, text, slot));
    }

    void ofFloor(FloorGrid floor, String text) {
        Slot first = floor.slots.get(0);
        notes.add(new Note(Change.Kind.MOVED, first.piece.node, null, text, first));
    }

    void dropped(Piece piece) {
        add(Change.Kind.DROPPED, piece.node, "Dropped " + piece.title() + ", for lack of room.");
    }

    List<Change> changes(DraftTemple draft) {
        List<Change> changes = new ArrayList<>();
        for (Note note : notes) {
            Position room = (note.slot != null ? note.slot : draft.named(note.node)).position();
            String text = note.text;
            if (note.host != null) {
                int host = text.indexOf(HOST);
                String rest = host < 0 ? "" : name(note.host, room, draft) + text.substring(host + HOST.length());
                String start = host < 0 ? text : text.substring(0, host);
                text = room.label() + ": " + start.replace(CELL, name(note.node, room, draft)) + rest;
            }
            changes.add(new Change(note.kind, text, note.node.cell.location(), List.of(room)));
        }
        return changes;
    }

    /** Such as {@code Hera Lobby at 1F (2,1) (dungeon cell 1F:1,0)}. The room that a note leads with is not repeated. */
    private static String name(CellNode node, Position lead, DraftTemple draft) {
        Position room = draft.named(node).position();
        String hall = node.cell.room().isBlank() ? (room.equals(lead) ? "this room" : "the room") : node.cell.room();
        return hall + (room.equals(lead) ? "" : " at " + room.label()) + " (dungeon cell " + node.cell.position() + ")";
    }
}
