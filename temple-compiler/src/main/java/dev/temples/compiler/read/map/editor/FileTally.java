package dev.temples.compiler.read.map.editor;

/**
 * Counts one file's values and tiles as it is parsed. The values of a large file are at first only counted, so that one
 * past the limit is refused before it fills the memory.
 */
final class FileTally extends Tally {
    private static final int MOST_KEPT_UNCOUNTED = 250_000;

    private final boolean knownToFit;

    FileTally(boolean knownToFit) {
        this.knownToFit = knownToFit;
    }

    /** Whether what is parsed is still kept. If not, the file must be parsed again. */
    boolean keeps() {
        return knownToFit || of(MapLimit.VALUES) <= MOST_KEPT_UNCOUNTED;
    }
}
