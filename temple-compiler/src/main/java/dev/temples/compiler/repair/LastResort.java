package dev.temples.compiler.repair;

import dev.temples.compiler.repair.Tweak.Kind;
import dev.temples.explain.ConditionParts;
import dev.temples.explain.Sources;
import dev.temples.model.Condition;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * For a temple with more faults than {@link RepairSearch} can try in turn. It answers each loss that remains with one
 * sweeping tweak, and never goes back; then it drops or shrinks what it can.
 */
final class LastResort {
    private static final int MOST_TWEAKS = 60;
    private static final int MOST_OF_A_KIND = 4;
    private static final long BUDGET = 100_000_000L;

    private static final List<Kind> SWEEPING =
            List.of(Kind.CHECKPOINT, Kind.TWO_WAY, Kind.WARP, Kind.UNLOCK, Kind.LEVER, Kind.ADD, Kind.MOVE, Kind.BAR);

    private LastResort() {}

    static @Nullable Attempt mend(Prover prover, Loss first) {
        prover.renew(BUDGET);
        List<Tweak> tweaks = List.of();
        for (Loss loss = first; loss != null && tweaks.size() < MOST_TWEAKS; ) {
            Attempt next = answer(prover, loss, tweaks);
            if (next == null || next.mends()) {
                return next == null ? null : shrunk(prover, next);
            }
            tweaks = next.tweaks();
            loss = prover.loss(next);
        }
        return null;
    }

    /** The first tweak that can be built upon, and does not take the last win away. */
    private static @Nullable Attempt answer(Prover prover, Loss loss, List<Tweak> earlier) {
        for (Tweak tweak : sweeping(prover.bench, loss, earlier)) {
            Attempt next = prover.left() > 0 ? prover.attempt(tweak.after(earlier), true) : null;
            if (next != null
                    && (next.mends() || next.fallsShort())
                    && (loss.lost.play.isEmpty() || next.solution().verdict() != Verdict.UNWINNABLE)) {
                return next;
            }
        }
        return null;
    }

    /** Tweaks that each end many losses at once, and then the likeliest of the small ones. */
    private static List<Tweak> sweeping(Workbench bench, Loss loss, List<Tweak> earlier) {
        List<Tweak> tweaks = new ArrayList<>();
        if (!loss.temple.mechanicsInUse().isEmpty() && !loss.lost.play.isEmpty()) {
            if (!loss.temple.mechanics().restart() && loss.lacksAWay()) {
                tweaks.add(new Tweak.Restart(Kind.RESTART, loss.spot(loss.entrance)));
            }
            List<String> switches = neverSetBack(loss, earlier.stream().anyMatch(Tweak.Relax.class::isInstance));
            if (!switches.isEmpty()) {
                tweaks.add(new Tweak.Relax(Kind.UNLOCK, loss.spot(loss.standing), switches));
            }
        }
        if (loss.obstacles.stream().anyMatch(obstacle -> obstacle.price().isPresent())) {
            Loss.first(1, ItemProposals.of(loss))
                    .forEach(item -> item.plenty(earlier).ifPresent(tweaks::add));
        }
        Proposals small = new Proposals(bench, loss, List.of());
        SWEEPING.forEach(kind -> tweaks.addAll(Loss.first(MOST_OF_A_KIND, small.left(kind))));
        return tweaks;
    }

    /** Of the switches that never go back to their first state, those which shut the hero out or, once that was not enough, all. */
    private static List<String> neverSetBack(Loss loss, boolean all) {
        Temple temple = loss.temple;
        Set<Setting> settable = new HashSet<>();
        Sources.of(temple).all.forEach(thing -> settable.addAll(thing.sets()));
        Stream<Condition> tests = all
                ? temple.rooms().stream()
                        .flatMap(room -> temple.exits(room.position()).stream())
                        .flatMap(way -> ConditionParts.tests(temple, way.condition()).stream())
                : loss.obstacles.stream().flatMap(obstacle -> obstacle.unmet().stream());
        Set<String> switches = new LinkedHashSet<>();
        for (Condition test : tests.toList()) {
            if (test instanceof Condition.SwitchIs is) {
                String first = ConditionParts.states(temple, is.switchName()).get(0);
                if (is.states().contains(first) && !settable.contains(new Setting(is.switchName(), first))) {
                    switches.add(is.switchName());
                }
            }
        }
        return List.copyOf(switches);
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
                Attempt smaller = prover.mending(less);
                if (smaller == null) {
                    tooLittle = size;
                } else {
                    best = smaller;
                    enough = size;
                }
            }
        }
        return best;
    }
}
