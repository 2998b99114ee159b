package dev.temples.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.temples.compiler.classic.dress.Dresser;
import dev.temples.compiler.classic.plan.Plan;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.compiler.write.LayoutWriter;
import dev.temples.model.Chore;
import dev.temples.model.Room;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.play.Fingerprint;
import dev.temples.play.Hint;
import dev.temples.play.MemoryBoard;
import dev.temples.play.Player;
import dev.temples.play.Run;
import dev.temples.play.Save;
import dev.temples.play.StoredTemple;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The temples with known verdicts, as a game would run and store them. */
class CasesInARunTest {
    @Test
    void eachLosingPlayIsLegalInARunAndEndsStuck() throws IOException {
        List<Temple> traps = cases().stream()
                .filter(temple -> !Solver.solve(temple).play().isEmpty())
                .toList();

        assertThat(traps).hasSizeGreaterThan(10).allSatisfy(temple -> {
            assertReplayEndsStuck(temple);
            assertReplayEndsStuck(withABeastInEveryLair(temple));
        });
    }

    @Test
    void aTempleStoredAsALayoutKeepsItsSavesAndCountsAsUnedited() throws IOException {
        assertThat(cases()).isNotEmpty().allSatisfy(temple -> {
            Temple loaded = read(
                            Path.of("stored.json"), LayoutWriter.write(temple).getBytes(UTF_8))
                    .orElseThrow();
            assertThat(Fingerprint.of(loaded)).isEqualTo(Fingerprint.of(temple));
            assertThat(new StoredTemple(loaded, StoredTemple.of(temple).edition()).isEdited())
                    .isFalse();
        });
    }

    /** Each hint comes from a run that was just loaded, which remembers only what its save does. */
    @Test
    void hintsWinEachFinishableTempleFromWhereverAHeroHasWandered() throws IOException {
        List<Temple> temples = new ArrayList<>();
        for (String folder : List.of("layouts", "mechanics", "games", "maps")) {
            try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases", folder))) {
                for (Path file : files.filter(it -> it.toString().endsWith(".json"))
                        .sorted()
                        .toList()) {
                    TempleFiles.load(file).temple().ifPresent(temples::add);
                }
            }
        }
        temples.removeIf(temple -> Solver.verdict(temple, Solver.DEFAULT_BUDGET) != Verdict.FINISHABLE);
        Random random = new Random(1);

        assertThat(temples).hasSizeGreaterThan(30).allSatisfy(temple -> {
            Run run = Run.enter(withABeastInEveryLair(temple), Save.NEW);
            for (int i = 0; i < 8 && !run.legalMoves().isEmpty(); i++) {
                run.make(run.legalMoves().get(random.nextInt(run.legalMoves().size())));
            }
            for (int hints = 0; !run.hero().hasWon(); hints++) {
                Hint hint = run.hint().orElseThrow();
                assertThat(hints).isLessThan(200);
                for (Move move : hint.moves()) {
                    assertThat(run.make(move).refusal()).as(hint.text()).isEmpty();
                }
                assertThat(hint.kind() != Hint.Kind.FIGHT || run.fight().isDone())
                        .isTrue();
                run = Run.enter(run.hero().temple(), Save.fromText(run.save().toText()));
            }
        });
    }

    private static void assertReplayEndsStuck(Temple temple) {
        Run run = Run.enter(temple, Player.hero("Max"), new MemoryBoard(), Save.NEW);
        for (Move move : Solver.solve(temple).play()) {
            assertThat(canWin(run.hero())).as("before %s", move).isTrue();
            run.fightLeavingDrop();
            assertThat(run.make(move).refusal()).as("%s", move).isEmpty();
        }
        assertThat(canWin(run.hero())).isFalse();
    }

    private static Temple withABeastInEveryLair(Temple temple) {
        TempleBuilder builder = temple.toBuilder();
        for (Room room : temple.rooms()) {
            if (room.type().isFight()) {
                builder.edit(room.position()).sealed(true).chore(Chore.of("beast at " + room.position(), 1));
            }
        }
        return builder.build();
    }

    /** Tries every play, so that the solver is not its own witness. */
    private static boolean canWin(Hero start) {
        Set<Hero> seen = new HashSet<>(Set.of(start));
        Queue<Hero> queue = new ArrayDeque<>(seen);
        while (!queue.isEmpty() && !queue.element().hasWon()) {
            Hero hero = queue.remove();
            hero.legalMoves().stream().map(hero::after).filter(seen::add).forEach(queue::add);
        }
        return !queue.isEmpty();
    }

    private static List<Temple> cases() throws IOException {
        List<Temple> temples = new ArrayList<>();
        for (String folder : List.of("layouts", "dungeons")) {
            try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases", folder))) {
                for (Path file : files.sorted().toList()) {
                    temples.add(read(file, Files.readAllBytes(file)).orElseThrow());
                }
            }
        }
        return temples;
    }

    private static Optional<Temple> read(Path file, byte[] bytes) {
        Diagnostics problems = new Diagnostics();
        TempleFile read = TempleFile.read(file, bytes, problems);
        return read.temple()
                .or(() -> read.dungeon()
                        .flatMap(dungeon -> Dresser.dress(dungeon, Plan.NONE, Solver.DEFAULT_BUDGET, problems)))
                .map(SourcedTemple::temple);
    }
}
