package dev.temples.compiler.read.fields;

import dev.temples.compiler.diagnostic.Diagnostics;

/** Does nothing: a file notes for itself which of its mechanics have faults. */
public record MisfitKeys(Diagnostics problems) {}
