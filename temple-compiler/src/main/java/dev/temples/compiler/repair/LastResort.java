package dev.temples.compiler.repair;

import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * For a temple with more faults than {@link RepairSearch} can try in turn. It answers each loss that remains with one
 * sweeping tweak, and never goes back; then it drops or shrinks what it can.
 */
final class LastResort {
    private static final int MOST_TWEAKS = 60;
    private static final long BUDGET = 100_000_000L;

    private LastResort() {}

    static Optional<Attempt> mend(Workbench bench, Prover prover, Loss first) {
        prover.renew(BUDGET);
        List<Tweak> tweaks = List.of();
        Optional<Loss> loss = Optional.of(first);
        while (loss.isPresent() && tweaks.size() < MOST_TWEAKS) {
            boolean canBeWon = !loss.get().lost.play.isEmpty();
            Attempt next = null;
            for (Tweak tweak : Proposals.sweeping(bench, loss.get(), tweaks)) {
                if (next == null && prover.left() > 0) {
                    next = prover.attempt(
                                    Stream.concat(tweaks.stream(), Stream.of(tweak))
                                            .toList(),
                                    true)
                            .filter(attempt -> attempt.mends() || attempt.fallsShort())
                            .filter(attempt -> !canBeWon || attempt.solution().verdict() != Verdict.UNWINNABLE)
                            .orElse(null);
                }
            }
            if (next == null || next.mends()) {
                return Optional.ofNullable(next).map(attempt -> shrunk(prover, attempt));
            }
            tweaks = next.tweaks();
            loss = prover.loss(next);
        }
        return Optional.empty();
    }

    private static Attempt shrunk(Prover prover, Attempt whole) {
        Attempt best = whole;
        for (int i = whole.tweaks().size() - 1; i >= 0; i--) {
            List<Tweak> all = best.tweaks();
            int enough = all.get(i) instanceof Tweak.Add add ? add.count() : 1;
            // The least that will do, by halving. None drops the tweak.
            for (int tooLittle = -1;
                    enough - tooLittle > 1
                            && prover.left() > BUDGET / 4 + whole.solution().steps(); ) {
                int size = (enough + tooLittle) / 2;
                List<Tweak> less = new ArrayList<>(all);
                Tweak tweak = less.remove(i);
                if (size > 0 && tweak instanceof Tweak.Add add) {
                    less.add(i, new Tweak.Add(add.kind(), add.item(), size, add.at()));
                }
                Optional<Attempt> smaller = prover.attempt(less, false).filter(Attempt::mends);
                best = smaller.orElse(best);
                enough = smaller.isPresent() ? size : enough;
                tooLittle = smaller.isPresent() ? tooLittle : size;
            }
        }
        return best;
    }
}
