package dev.temples.compiler.read.map;

import java.util.function.Supplier;

/** Says why a search for a target found nothing. */
final class MissedTarget extends Exception {
    private static final long serialVersionUID = 1;

    final String kind;

    /** Whether the target is not there, as against not well named. */
    final boolean isMissing;

    /** Continues a sentence that names the thing that asked. It is made only if it is told. */
    final transient Supplier<String> complaint;

    MissedTarget(String kind, boolean isMissing, Supplier<String> complaint) {
        super(kind, null, false, false);
        this.kind = kind;
        this.isMissing = isMissing;
        this.complaint = complaint;
    }
}
