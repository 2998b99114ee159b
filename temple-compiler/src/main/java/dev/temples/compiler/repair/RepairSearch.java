package dev.temples.compiler.repair;

import dev.temples.audit.Rule;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.solve.Solution;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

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

    private final SourcedTemple source;
    private final Solution solution;
    private final Workbench bench;
    private final Prover prover;
    private final Map<Set<Tweak.Kind>, Proof> best = new LinkedHashMap<>();
    private final Map<Set<Tweak.Kind>, Integer> chancesUsed = new HashMap<>();

    RepairSearch(Workbench bench, SourcedTemple source, Solution solution, long searchBudget) {
        this.bench = bench;
        this.source = source;
        this.solution = solution;
        prover = new Prover(bench, source, solution, searchBudget);
    }

    List<Repair> repairs() {
        Temple temple = source.temple();
        if (!temple.hasGoal()
                && (temple.rooms(RoomType.BOSS).isEmpty()
                        || temple.rooms(RoomType.MASTER).isEmpty())) {
            return List.of();
        }
        Loss loss = new Loss(bench, source, solution);
        List<Attempt> shortfalls = widen(List.of(new Branch(bench, List.of(), loss)), 0);
        for (int made = 1; made < MOST_TWEAKS && best.values().stream().allMatch(Proof::bringsAnError); made++) {
            shortfalls = widen(branches(shortfalls, at(BRANCHES, made - 1)), made);
        }
        shortfalls.stream().filter(RepairSearch::onlyAdds).findFirst().ifPresent(this::keepAdding);
        if (best.values().stream()
                .allMatch(proof -> proof.errors() > 0 && !proof.newlyBroken().isEmpty())) {
            prover.renew(Prover.BUDGET * 3 / 4);
            for (List<Tweak> tweaks : List.copyOf(prover.undecided)) {
                if (prover.left() > 0) {
                    prover.attempt(tweaks, false).filter(Attempt::mends).ifPresent(this::keep);
                }
            }
        }
        if (best.isEmpty()) {
            return LastResort.mend(bench, prover, loss)
                    .map(attempt -> prover.audit(attempt).repair())
                    .stream()
                    .toList();
        }
        List<Proof> proofs = best.values().stream().sorted(Proof.BEST_FIRST).toList();
        return proofs.stream()
                .filter(proof -> proof.bringsAnError() == proofs.get(0).bringsAnError())
                .filter(proof -> proof.size() == proofs.get(0).size() || onlyAdds(proof.attempt()))
                .limit(MOST_REPAIRS)
                .map(Proof::repair)
                .toList();
    }

    /** To its author "add 3 keys" is a small change too, so it is offered beside a repair of fewer tweaks. */
    private void keepAdding(Attempt start) {
        Optional<Attempt> attempt = Optional.of(start);
        while (attempt.isPresent() && attempt.get().fallsShort()) {
            List<Tweak> tweaks = attempt.get().tweaks();
            if (tweaks.size() >= MOST_EXTRA_ITEMS || best.containsKey(Proof.kinds(tweaks)) || prover.left() <= 0) {
                return;
            }
            attempt = prover.loss(attempt.get()).flatMap(loss -> next(new Branch(bench, tweaks, loss), Tweak.Kind.ADD));
        }
        attempt.filter(Attempt::mends).ifPresent(this::keep);
    }

    private static boolean onlyAdds(Attempt attempt) {
        return attempt.tweaks().stream().allMatch(tweak -> tweak.kind() == Tweak.Kind.ADD);
    }

    private List<Branch> branches(List<Attempt> shortfalls, int most) {
        long reserve = reserve();
        List<Branch> branches = new ArrayList<>();
        for (Attempt attempt : shortfalls) {
            if (branches.size() < most && prover.left() > reserve) {
                prover.loss(attempt).ifPresent(loss -> branches.add(new Branch(bench, attempt.tweaks(), loss)));
            }
        }
        return branches;
    }

    /** Adds one tweak to each branch in several ways. Returns the likeliest of those that fall short, best first. */
    private List<Attempt> widen(List<Branch> branches, int made) {
        long reserve = reserve();
        List<Attempt> straightOn = new ArrayList<>();
        List<Attempt> turns = new ArrayList<>();
        for (int round = 0; round < at(PROPOSALS, made); round++) {
            for (Branch branch : branches) {
                List<Attempt> shortfalls = straightOn;
                for (Tweak.Kind kind : branch.kinds()) {
                    // With nothing proved and nothing to build upon, no later stage needs the reserve.
                    long spared = best.isEmpty() && straightOn.isEmpty() ? 0 : reserve;
                    Optional<Attempt> attempt =
                            prover.left() > spared && !hasEnough() ? next(branch, kind) : Optional.empty();
                    if (made == 0 && round == 0 && kind.isPreferred()) {
                        attempt = firstThatWorks(attempt, branch, kind, reserve);
                    }
                    if (attempt.isPresent() && attempt.get().mends()) {
                        keep(attempt.get());
                    } else if (attempt.isPresent()
                            && round == 0
                            && attempt.get().fallsShort()) {
                        shortfalls.add(attempt.get());
                        shortfalls = turns;
                    }
                }
            }
        }
        straightOn.addAll(turns);
        return straightOn;
    }

    /** Tries further proposals of a kind until one is finishable. If none is, the first is the one to build upon. */
    private Optional<Attempt> firstThatWorks(Optional<Attempt> first, Branch branch, Tweak.Kind kind, long reserve) {
        Optional<Attempt> attempt = first;
        for (int tries = 1;
                tries < PREFERRED_TRIES && attempt.isPresent() && !attempt.get().mends() && prover.left() > reserve;
                tries++) {
            attempt = next(branch, kind);
        }
        return attempt.filter(Attempt::mends).or(() -> first);
    }

    /** What a stage leaves of the budget for those after it. */
    private long reserve() {
        return Math.max(0, prover.left() * 2 / 3);
    }

    private boolean hasEnough() {
        return best.values().stream()
                        .filter(proof -> proof.newlyBroken().stream().allMatch(Rule.MISSABLE::equals))
                        .count()
                >= MOST_REPAIRS;
    }

    private Optional<Attempt> next(Branch branch, Tweak.Kind kind) {
        for (Optional<List<Tweak>> tweaks = branch.next(kind); tweaks.isPresent(); tweaks = branch.next(kind)) {
            if (prover.left() <= 0 || isSettled(Proof.kinds(tweaks.get()))) {
                break;
            }
            Optional<Attempt> attempt = prover.attempt(tweaks.get(), false);
            if (attempt.isPresent()) {
                return attempt;
            }
        }
        return Optional.empty();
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
        for (int i = 0; proof.size() > 1 && i < proof.size() && prover.left() > 0; i++) {
            List<Tweak> fewer = new ArrayList<>(attempt.tweaks());
            fewer.remove(i);
            prover.attempt(fewer, false).filter(Attempt::mends).ifPresent(this::keep);
        }
    }

    private static int at(int[] table, int index) {
        return table[Math.min(index, table.length - 1)];
    }
}
