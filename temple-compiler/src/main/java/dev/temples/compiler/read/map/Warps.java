package dev.temples.compiler.read.map;

import dev.temples.audit.Rule;
import dev.temples.compiler.read.map.legend.Destination;
import dev.temples.compiler.read.map.legend.Role;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Points each warp at one object. A warp that leads nowhere is ignored. */
final class Warps {
    private Warps() {}

    /** Sets {@link Match#target}. */
    static void aim(List<MatchedLevel> levels, Targets targets, Faults faults) {
        for (MatchedLevel level : levels) {
            for (Match warp : level.withRole(Role.WARP)) {
                aim(warp, targets, faults);
            }
        }
    }

    private static void aim(Match warp, Targets targets, Faults faults) {
        List<MissedTarget> misses = new ArrayList<>();
        Set<Match> found = new LinkedHashSet<>();
        for (Destination to : warp.meaning.to) {
            try {
                found.addAll(targets.find(warp.level, "to", to, warp.object.location()));
            } catch (MissedTarget miss) {
                misses.add(miss);
            }
        }
        if (misses.isEmpty() && found.size() == 1) {
            warp.target = found.iterator().next();
            return;
        } else if (misses.isEmpty() && found.isEmpty()) {
            misses.add(new MissedTarget(
                    "nowhere", true, () -> "is a warp that leads nowhere; give it a target in the editor"));
        } else if (misses.isEmpty()) {
            misses.add(new MissedTarget(
                    "several",
                    false,
                    () -> "is a warp with " + found.size() + " targets, " + References.listed(found, Match::describe)
                            + "; \"to\" must fit one object, so give it more selectors, such as \"class\" or \"id\""));
        }
        for (MissedTarget miss : misses) {
            tell(warp, miss, faults);
        }
        warp.meaning = new Meaning(warp.meaning.rule, Role.IGNORE);
    }

    private static void tell(Match warp, MissedTarget miss, Faults faults) {
        if (miss.isMissing && warp.meaning.mayDangle) {
            faults.breaks(
                    Rule.DANGLING_WARP,
                    miss.kind,
                    warp.object.location(),
                    () -> warp.describe() + " " + miss.complaint.get().replaceFirst("; (?!did you mean).*", ""),
                    "The proof leaves it out.");
        } else if (miss.isMissing) {
            String advice = "If the game leaves such a warp unused, add \"mayDangle\": true to its rule.";
            faults.add(warp.culprit(), "to" + miss.kind, miss.complaint, advice);
        } else {
            faults.add(warp.culprit(), "to" + miss.kind, miss.complaint);
        }
    }
}
