package dev.temples.compiler.dress;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** The cells that a walk reaches. Like a play, a walk ends on entering a boss cell. */
final class Reach {
    /** Nearest first. */
    final List<Site> sites = new ArrayList<>();

    final BitSet indexes = new BitSet();

    private Reach() {}

    static Reach from(Site start, Set<Bar> passed) {
        return from(List.of(start), passed, new BitSet());
    }

    /** A walk that never enters the avoided cells. A boss cell among the starts can be left. */
    static Reach from(List<Site> starts, Set<Bar> passed, BitSet avoided) {
        Reach reach = new Reach();
        for (Site start : starts) {
            reach.enter(start, avoided);
        }
        int started = reach.sites.size();
        for (int i = 0; i < reach.sites.size(); i++) {
            Site site = reach.sites.get(i);
            if (i < started || !site.isBoss()) {
                for (Way way : site.out) {
                    if (passed.contains(way.bar)) {
                        reach.enter(way.to, avoided);
                    }
                }
            }
        }
        return reach;
    }

    private void enter(Site site, BitSet avoided) {
        if (!avoided.get(site.index) && !has(site)) {
            indexes.set(site.index);
            sites.add(site);
        }
    }

    boolean has(Site site) {
        return indexes.get(site.index);
    }

    boolean hasAny(List<Site> others) {
        for (Site site : others) {
            if (has(site)) {
                return true;
            }
        }
        return false;
    }
}
