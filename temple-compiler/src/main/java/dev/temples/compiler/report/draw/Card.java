package dev.temples.compiler.report.draw;

import dev.temples.compiler.json.JsonTree;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the page says of one spot. See {@code room-card.js}. */
public final class Card {
    private final JsonTree json = JsonTree.object();
    private final JsonTree facts = JsonTree.object();

    /** What the legend calls its locks and conditions, for the search. */
    private final Set<String> barriers = new LinkedHashSet<>();

    /** Gives it a title, and says what sort of spot it is. */
    public Card titled(String title, String type) {
        return put("title", title).put("type", type);
    }

    /** Sets a member that the scripts know by its key. */
    public Card put(String key, Object value) {
        json.put(key, value);
        return this;
    }

    /** Adds a row, or more to a row. An empty value adds nothing. */
    public Card tell(String name, String value) {
        String known = facts.text(name).orElse(value);
        facts.putIf(!value.isEmpty(), name, known.equals(value) ? known : known + "; " + value);
        return this;
    }

    /** Notes what bars the spot or a way out of it. */
    public void bar(List<Badge> badges) {
        for (Badge badge : badges) {
            barriers.add(badge.label());
        }
    }

    /** Adds a link to another spot to the list under a key. */
    public void link(String key, String words, int spot) {
        json.put(key, (json.has(key) ? json.peek(key) : JsonTree.list()).add(List.of(words, spot)));
    }

    /** The finished card. */
    public JsonTree toJson() {
        return json.put("facts", facts).putIf(!barriers.isEmpty(), "barriers", List.copyOf(barriers));
    }
}
