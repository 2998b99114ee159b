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

    private LastResort() {}

    static Optional<Attempt> mend(Workbench bench, Prover prover, Loss first) {
        List<Tweak> tweaks = List.of();
        Optional<Loss> loss = Optional.of(first);
        while (loss.isPresent() && tweaks.size() < MOST_TWEAKS) {
            boolean canBeWon = !loss.get().lost.play.isEmpty();
            Attempt next = null;
            for (Tweak tweak : Proposals.sweeping(bench, loss.get())) {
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
            // The least count that will do, by halving. A count of none drops the tweak.
            Tweak tweak = best.tweaks().get(i);
            int enough = tweak instanceof Tweak.Add add ? add.count() : 1;
            List<Tweak> all = best.tweaks();
            for (int tooFew = -1; enough - tooFew > 1 && prover.left() > 0; ) {
                int count = (enough + tooFew) / 2;
                List<Tweak> fewer = new ArrayList<>(all);
                fewer.remove(i);
                if (count > 0 && tweak instanceof Tweak.Add add) {
                    fewer.add(i, new Tweak.Add(add.kind(), add.item(), count, add.at()));
                }
                Optional<Attempt> smaller = prover.attempt(fewer, false).filter(Attempt::mends);
                best = smaller.orElse(best);
                enough = smaller.isPresent() ? count : enough;
                tooFew = smaller.isPresent() ? tooFew : count;
            }
        }
        return best;
    }
}
