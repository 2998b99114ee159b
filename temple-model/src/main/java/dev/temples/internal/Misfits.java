package dev.temples.internal;

import java.util.List;

/** Parts of a temple that do not fit together. A reader finds each one's line from its subject. */
public final class Misfits extends IllegalStateException {
    private static final long serialVersionUID = 1;

    /** What is wrong with a room, a thing, a connection or a dungeon, and its cure, in a file's words. */
    public record Misfit(Object subject, String message) {}

    private final transient List<Misfit> all;

    public Misfits(String temple, List<Misfit> all) {
        super(temple + ": " + all.get(0).message());
        this.all = List.copyOf(all);
    }

    public List<Misfit> all() {
        return all;
    }
}
