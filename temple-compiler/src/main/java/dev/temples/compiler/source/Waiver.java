package dev.temples.compiler.source;

import dev.temples.audit.Rule;
import dev.temples.compiler.diagnostic.Location;

/** A plan's reason why its temple may break a rule. */
public record Waiver(Rule rule, String reason, Location location) {}
