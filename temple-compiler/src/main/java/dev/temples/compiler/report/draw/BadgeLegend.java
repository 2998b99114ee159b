package dev.temples.compiler.report.draw;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The badges that a picture uses, each once, in the order of their symbols. */
public final class BadgeLegend {
    private final Map<Symbol, Map<String, Badge>> entries = new EnumMap<>(Symbol.class);

    /** Adds a badge, unless one with its symbol and label is there. */
    public void add(Badge badge) {
        Map<String, Badge> ofSymbol = entries.get(badge.symbol());
        if (ofSymbol == null) {
            ofSymbol = new LinkedHashMap<>();
            entries.put(badge.symbol(), ofSymbol);
        }
        ofSymbol.putIfAbsent(badge.label(), badge);
    }

    /** Adds all that another holds. */
    public void addAll(BadgeLegend other) {
        for (Badge badge : other.badges()) {
            add(badge);
        }
    }

    /** The entries. */
    public List<Badge> badges() {
        List<Badge> badges = new ArrayList<>();
        for (Map<String, Badge> ofSymbol : entries.values()) {
            badges.addAll(ofSymbol.values());
        }
        return badges;
    }

    Set<Symbol> symbols() {
        return entries.keySet();
    }
}
