package dev.temples.compiler.repair;

import dev.temples.audit.Rule;
import dev.temples.compiler.source.Repair;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tries single tweaks, then pairs, and so on. Each tweak answers a loss that the tweaks before it leave, and only the
 * likeliest of each kind is built upon, so the work grows with the size of the repair and not with that of the temple.
 */
final class RepairSearch {
    private static final int MOST_REPAIRS = 3;
    private static final int MOST_TWEAKS = 12;
    private static final int MOST_EXTRA_ITEMS = 5;
    private static final int PREFERRED_TRIES = 6;
    /** By the number of tweaks: how many proposals of one kind a branch tries. The last entry holds for all after it. */
    private static final int[] PROPOSALS = {40, 4, 2, 1};
    /** Likewise, how many attempts are built upon. */
    private static final int[] BRANCHES = {6, 10, 6, 4};
    /** Once some kinds of tweak work but break a rule, how many more tries they get to do better. */
    private static final int SECOND_CHANCES = 5;

    private final Prover prover;
    private final Map<Set<Tweak.Kind>, Proof> best = new LinkedHashMap<>();
    private final Map<Set<Tweak.Kind>, Integer> chancesUsed = new HashMap<>();

    RepairSearch(Prover prover) {
        this.prover = prover;
    }

    List<Repair> repairs(Loss loss) {
        List<Attempt> shortfalls = widen(List.of(new Proposals(prover.bench, loss, List.of())), 0);
        for (int made = 1; made < MOST_TWEAKS && best.values().stream().allMatch(Proof::bringsAnError); made++) {
            shortfalls = widen(branches(shortfalls, at(BRANCHES, made - 1)), made);
        }
        shortfalls.stream().filter(RepairSearch::onlyAdds).findFirst().ifPresent(this::keepAdding);
        if (best.values().stream()
                .allMatch(proof -> proof.errors() > 0 && !proof.newlyBroken().isEmpty())) {
            prover.renew(Prover.BUDGET * 3 / 4);
            List.copyOf(prover.undecided).forEach(this::keepIfMends);
        }
        if (best.isEmpty()) {
            Attempt last = LastResort.mend(prover, loss);
            return last == null ? List.of() : List.of(prover.audit(last).repair(prover.bench));
        }
        List<Proof> proofs = new ArrayList<>(best.values());
        proofs.sort(Proof.BEST_FIRST);
        List<Repair> repairs = new ArrayList<>();
        for (Proof proof : proofs) {
            if (repairs.size() < MOST_REPAIRS
                    && proof.bringsAnError() == proofs.get(0).bringsAnError()
                    && (proof.size() == proofs.get(0).size() || onlyAdds(proof.attempt()))) {
                repairs.add(proof.repair(prover.bench));
            }
        }
        return repairs;
    }

    /** To its author "add 3 keys" is a small change too, so it is offered beside a repair of fewer tweaks. */
    private void keepAdding(Attempt attempt) {
        List<Tweak> tweaks = attempt.tweaks();
        if (attempt.mends()) {
            keep(attempt);
        } else if (attempt.fallsShort()
                && tweaks.size() < MOST_EXTRA_ITEMS
                && !best.containsKey(Proof.kinds(tweaks))
                && prover.left() > 0) {
            Loss loss = prover.loss(attempt);
            Attempt more = loss == null ? null : next(new Proposals(prover.bench, loss, tweaks), Tweak.Kind.ADD);
            if (more != null) {
                keepAdding(more);
            }
        }
    }

    private static boolean onlyAdds(Attempt attempt) {
        return Proof.kinds(attempt.tweaks()).equals(EnumSet.of(Tweak.Kind.ADD));
    }

    private List<Proposals> branches(List<Attempt> shortfalls, int most) {
        long reserve = reserve();
        List<Proposals> branches = new ArrayList<>();
        for (Attempt attempt : shortfalls) {
            Loss loss = branches.size() < most && prover.left() > reserve ? prover.loss(attempt) : null;
            if (loss != null) {
                branches.add(new Proposals(prover.bench, loss, attempt.tweaks()));
            }
        }
        return branches;
    }

    /** Adds one tweak to each branch in several ways. Returns the likeliest of those that fall short, best first. */
    private List<Attempt> widen(List<Proposals> branches, int made) {
        long reserve = reserve();
        List<Attempt> straightOn = new ArrayList<>();
        List<Attempt> turns = new ArrayList<>();
        for (int round = 0; round < at(PROPOSALS, made); round++) {
            for (Proposals branch : branches) {
                List<Attempt> shortfalls = straightOn;
                for (Tweak.Kind kind : branch.kinds()) {
                    // With nothing proved and nothing to build upon, no later stage needs the reserve.
                    long spared = best.isEmpty() && straightOn.isEmpty() ? 0 : reserve;
                    Attempt attempt = prover.left() > spared && !hasEnough() ? next(branch, kind) : null;
                    if (attempt == null) {
                        continue;
                    }
                    if (made == 0 && round == 0 && kind.isPreferred()) {
                        attempt = firstThatWorks(attempt, branch, kind, reserve);
                    }
                    if (attempt.mends()) {
                        keep(attempt);
                    } else if (round == 0 && attempt.fallsShort()) {
                        shortfalls.add(attempt);
                        shortfalls = turns;
                    }
                }
            }
        }
        straightOn.addAll(turns);
        return straightOn;
    }

    /** Tries further proposals of a kind until one is finishable. If none is, the first is the one to build upon. */
    private Attempt firstThatWorks(Attempt first, Proposals branch, Tweak.Kind kind, long reserve) {
        Attempt attempt = first;
        for (int tries = 1;
                tries < PREFERRED_TRIES && attempt != null && !attempt.mends() && prover.left() > reserve;
                tries++) {
            attempt = next(branch, kind);
        }
        return attempt != null && attempt.mends() ? attempt : first;
    }

    /** What a stage leaves of the budget for those after it. */
    private long reserve() {
        return Math.max(0, prover.left() * 2 / 3);
    }

    private boolean hasEnough() {
        int clean = 0;
        for (Proof proof : best.values()) {
            clean += Set.of(Rule.MISSABLE).containsAll(proof.newlyBroken()) ? 1 : 0;
        }
        return clean >= MOST_REPAIRS;
    }

    /** Uses up a branch's proposals of a kind until one can be made. */
    private @Nullable Attempt next(Proposals branch, Tweak.Kind kind) {
        Attempt attempt = null;
        while (attempt == null && !branch.left(kind).isEmpty()) {
            List<Tweak> tweaks = branch.left(kind).remove().after(branch.earlier);
            if (prover.left() <= 0 || isSettled(Proof.kinds(tweaks))) {
                break;
            }
            attempt = prover.attempt(tweaks, false);
        }
        return attempt;
    }

    private boolean isSettled(Set<Tweak.Kind> kinds) {
        if (prover.undecided.stream().anyMatch(tweaks -> kinds.containsAll(Proof.kinds(tweaks)))) {
            return true;
        }
        Proof proof = best.get(kinds);
        return proof != null
                && !proof.bringsAnError()
                && (proof.newlyBroken().isEmpty() || chancesUsed.merge(kinds, 1, Integer::sum) > SECOND_CHANCES);
    }

    /** Keeps a finishable attempt, and tries it without each tweak that a later one may have made needless. */
    private void keep(Attempt attempt) {
        Proof proof = prover.audit(attempt);
        best.merge(Proof.kinds(attempt.tweaks()), proof, (a, b) -> Proof.BEST_FIRST.compare(a, b) <= 0 ? a : b);
        for (int i = 0; proof.size() > 1 && i < proof.size(); i++) {
            List<Tweak> fewer = new ArrayList<>(attempt.tweaks());
            fewer.remove(i);
            keepIfMends(fewer);
        }
    }

    private void keepIfMends(List<Tweak> tweaks) {
        Attempt attempt = prover.left() > 0 ? prover.mending(tweaks) : null;
        if (attempt != null) {
            keep(attempt);
        }
    }

    private static int at(int[] table, int index) {
        return table[Math.min(index, table.length - 1)];
    }
}
