package dev.temples.compiler.repair;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Some tweaks that are not enough, and what to try next on top of them. */
final class Branch {
    private final List<Tweak> tweaks;
    private final Map<Tweak.Kind, Deque<Tweak>> proposals = new LinkedHashMap<>();

    Branch(Workbench bench, List<Tweak> tweaks, Loss loss) {
        this.tweaks = tweaks;

        for (Tweak tweak : Proposals.of(bench, loss, tweaks)) {
            proposals.computeIfAbsent(tweak.kind(), kind -> new ArrayDeque<>()).add(tweak);
        }
    }

    /** The kinds that have proposals, that of the last tweak first. */
    List<Tweak.Kind> kinds() {
        List<Tweak.Kind> kinds = new ArrayList<>(proposals.keySet());

        if (!tweaks.isEmpty() && kinds.remove(tweaks.get(tweaks.size() - 1).kind())) {
            kinds.add(0, tweaks.get(tweaks.size() - 1).kind());
        }
        return kinds;
    }

    /** The tweaks so far and the next proposal of this kind, which is then used up. */
    Optional<List<Tweak>> next(Tweak.Kind kind) {
        Deque<Tweak> left = proposals.get(kind);
        if (left == null || left.isEmpty()) {
            return Optional.empty();
        }
        List<Tweak> longer = new ArrayList<>(tweaks);
        longer.add(left.remove());
        return Optional.of(longer);
    }
}
