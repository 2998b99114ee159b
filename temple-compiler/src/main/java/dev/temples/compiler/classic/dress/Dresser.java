package dev.temples.compiler.classic.dress;

import dev.temples.audit.Finding;
import dev.temples.audit.Rule;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.plan.DungeonEditor;
import dev.temples.compiler.classic.plan.Edit;
import dev.temples.compiler.classic.plan.Plan;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.source.Casting;
import dev.temples.compiler.source.Change;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import dev.temples.world.Shops;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Dresses a converted dungeon as a temple. */
public final class Dresser {
    private static final Item UNNAMED_RELIC = Item.of("Relic");

    private final CellDungeon dungeon;
    private final Plan plan;
    private final CellGraph graph;
    private final SealedFights fights;
    private final BombChests chests;
    private final long budget;
    private boolean undecided;

    private Dresser(CellDungeon dungeon, Plan plan, long budget) {
        this.budget = budget;
        this.dungeon = dungeon;
        this.plan = plan;
        graph = new CellGraph(dungeon);
        fights = new SealedFights(graph);
        chests = new BombChests(graph, fights);
    }

    /**
     * Applies the plan's edits and dresses the result. Empty if that cannot be done, and the cause is then reported.
     *
     * @param budget the steps for each proof. If they run out, the temple has the finding {@code undecided}.
     */
    public static Optional<SourcedTemple> dress(CellDungeon dungeon, Plan plan, long budget, Diagnostics problems) {
        Optional<CellDungeon> edited = DungeonEditor.apply(dungeon, plan.edits(), problems);
        if (edited.isEmpty()) {
            return Optional.empty();
        }
        Dresser dresser = new Dresser(edited.get(), plan, budget);
        for (CellNode boss : dresser.graph.bosses) {
            if (boss.isEntrance()) {
                problems.error(boss.cell.location(), boss.title() + " cannot be both the entrance and the boss's cell");
                return Optional.empty();
            }
        }
        try {
            return Optional.of(dresser.plainestTemple());
        } catch (DraftTemple.TooLarge refusal) {
            problems.error(dungeon.location(), String.valueOf(refusal.getMessage()));
            return Optional.empty();
        }
    }

    /**
     * A temple with ample Bomb chests and no way on from the boss has the dungeon's verdict by construction. Each of the
     * two precautions is left out only where the map shows, or the solver proves, that the verdict stays the same.
     *
     * <p>Saves hold a hash of the result, so it may rest only on verdicts, which every exact solver gives alike: never on
     * a play that one happens to find, nor on where one gives up. Giving up fails the build.
     */
    private SourcedTemple plainestTemple() {
        SourcedTemple ample = PastTheBoss.isPlainlySafe(graph) ? null : temple(chests.ample, false);
        boolean noWayOn = ample != null && !keepsVerdictPastTheBoss(ample);
        if (!chests.certain.equals(chests.ample)) {
            SourcedTemple frugal = temple(chests.certain, noWayOn);
            if (passesWithoutShop(frugal)) {
                return frugal;
            }
        }
        return ample != null && !noWayOn && !undecided ? ample : temple(chests.ample, noWayOn);
    }

    private boolean keepsVerdictPastTheBoss(SourcedTemple source) {
        return switch (verdict(source.temple())) {
            case FINISHABLE -> passesWithoutShop(source);
            case SOFTLOCK -> verdict(temple(chests.ample, true).temple()) == Verdict.SOFTLOCK;
            case UNWINNABLE, INVALID -> true;
            case UNDECIDED -> false;
        };
    }

    private boolean passesWithoutShop(SourcedTemple source) {
        return verdict(Shops.shut(source.temple())) == Verdict.FINISHABLE;
    }

    private Verdict verdict(Temple temple) {
        Verdict verdict = undecided ? Verdict.UNDECIDED : Solver.verdict(temple, budget);
        undecided = verdict == Verdict.UNDECIDED;
        return verdict;
    }

    private List<Diagnostic> findings() {
        List<Diagnostic> findings = new ArrayList<>(graph.findings);
        if (undecided) {
            String message =
                    "the solver ran out of steps while dressing the dungeon, so its rooms are not yet settled. Raise searchBudget";
            findings.add(Diagnostic.of(new Finding(Rule.UNDECIDED, message, List.of()), dungeon.location()));
        }
        return findings;
    }

    private SourcedTemple temple(BitSet bombChests, boolean noWayOn) {
        DraftTemple draft = new DraftTemple(graph);
        Pieces pieces = new Pieces(draft, fights, plan.relic().orElse(UNNAMED_RELIC), bombChests, chests.bombs);
        new Furnisher(draft, fights).furnish(pieces, noWayOn);
        Casting casting = ChorePlan.cast(draft, plan.beasts());
        TempleBuilder temple = plan.titles()
                .builder(dungeon.id())
                .generated(true)
                .endsInMasterRoom(noWayOn)
                .properties(dungeon.properties());
        Map<Position, RoomOrigin> origins = Assembly.addRooms(draft, temple);
        return new SourcedTemple(
                temple.build(),
                SourcedTemple.Kind.DUNGEON,
                dungeon.location(),
                origins,
                findings(),
                changes(draft),
                Optional.of(casting));
    }

    private List<Change> changes(DraftTemple draft) {
        List<Change> changes = new ArrayList<>();
        for (Edit edit : plan.edits()) {
            Position room = draft.named(graph.at(edit.cell())).position();
            changes.add(new Change(
                    Change.Kind.PLAN_EDIT, room.label() + ": " + edit.describe(), edit.location(), List.of(room)));
        }

        if (plan.relic().isPresent() && graph.bigChests.isEmpty()) {
            String text = "No big chest holds the " + plan.relic().get() + ". A plan can add one.";
            changes.add(new Change(Change.Kind.NOTE, text, dungeon.location(), List.of()));
        }
        changes.addAll(fights.notes.changes(draft));
        changes.addAll(draft.notes.changes(draft));
        return changes;
    }
}
