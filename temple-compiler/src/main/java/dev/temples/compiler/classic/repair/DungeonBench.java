package dev.temples.compiler.classic.repair;

import dev.temples.audit.Rule;
import dev.temples.compiler.classic.dress.Dresser;
import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.classic.plan.DungeonEditor;
import dev.temples.compiler.classic.plan.Edit;
import dev.temples.compiler.classic.plan.EditStep;
import dev.temples.compiler.classic.plan.Plan;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonNames;
import dev.temples.compiler.repair.GridBench;
import dev.temples.compiler.repair.Phrases;
import dev.temples.compiler.repair.Spot;
import dev.temples.compiler.repair.Tweak;
import dev.temples.compiler.source.JsonEdit;
import dev.temples.compiler.source.RoomOrigin;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.internal.Wording;
import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Makes tweaks as edits at the end of a dungeon's plan, and dresses the dungeon again. */
public final class DungeonBench extends GridBench {
    private static final int STEPS_A_CELL = 2_000;
    private static final long STEPS_TO_DRESS = Solver.DEFAULT_BUDGET / 10;
    private static final Map<Item, Chest> CHESTS =
            Map.of(Item.SMALL_KEY, Chest.SMALL_KEY, Item.BOSS_KEY, Chest.BIG_KEY, Item.BOMB, Chest.BOMB);
    private static final Map<Item, CellSide> SIDES =
            Map.of(Item.SMALL_KEY, CellSide.SMALL_KEY, Item.BOSS_KEY, CellSide.BIG_KEY, Item.BOMB, CellSide.BOMB);

    /** One tweak in the plan's terms. */
    private record Change(String clause, List<Edit> edits) {}

    private final CellDungeon dungeon;
    private final Plan plan;

    /** What is wrong now, for an edit's reason. */
    private final String fault;

    private final Map<Position, Cell> cells = new HashMap<>();

    /** For the temple that was dressed from this dungeon, as its file has it, and this plan. */
    public DungeonBench(CellDungeon dungeon, Plan plan, SourcedTemple source, Verdict verdict) {
        super(source);
        fault = verdict == Verdict.UNWINNABLE ? "no play wins" : "the hero can get stuck";
        this.dungeon = dungeon;
        this.plan = plan;
        for (Cell cell : DungeonEditor.apply(dungeon, plan.edits(), new Diagnostics())
                .orElseThrow()
                .cells()) {
            cells.put(cell.position(), cell);
        }
    }

    @Override
    public long overhead() {
        return (long) STEPS_A_CELL * cells.size();
    }

    @Override
    public Optional<Draft> draft(List<Tweak> tweaks) {
        List<Edit> edits = new ArrayList<>();
        Optional<String> made = Phrases.made(
                tweaks,
                tweak -> change(tweak).map(change -> {
                    edits.addAll(change.edits());
                    return change.clause();
                }));
        return made.map(summary -> new Draft(
                summary,
                edits.stream().map(Edit::toJson).toList(),
                Optional.of(pasteInto()),
                () -> appended(edits),
                () -> marks(tweaks),
                () -> Dresser.dress(dungeon, plan.plus(edits), STEPS_TO_DRESS, new Diagnostics())
                        .filter(dressed -> dressed.findings().stream()
                                .noneMatch(found -> found.rule().equals(Optional.of(Rule.UNDECIDED))))));
    }

    private static List<JsonEdit> appended(List<Edit> edits) {
        return edits.stream()
                .map(edit -> new JsonEdit(
                        JsonEdit.Operation.ADD, List.of("edits", JsonEdit.END), Optional.of(edit.toJson())))
                .toList();
    }

    private String pasteInto() {
        if (plan.equals(Plan.NONE)) {
            return "inside {\"edits\": [ ]}, and save that as " + planFile();
        }
        return (plan.edits().isEmpty() ? "into a list" : "at the end of the list") + " \"edits\" in " + planFile();
    }

    private String planFile() {
        return JsonNames.planOf(PathText.name(dungeon.location().file()));
    }

    private Optional<Change> change(Tweak tweak) {
        if (!tweak.spots().stream().allMatch(spot -> cells.containsKey(spot.cell()))) {
            return Optional.empty();
        } else if (tweak instanceof Tweak.Add add) {
            return Optional.ofNullable(CHESTS.get(add.item())).map(chest -> add(add, chest, add.count()));
        } else if (tweak instanceof Tweak.Move move) {
            return move.item()
                    .filter(item -> !move.from().cell().equals(move.to().cell()))
                    .map(CHESTS::get)
                    .map(chest -> move(move, chest));
        } else if (tweak instanceof Tweak.Unlock unlock) {
            return unlockSide(unlock).or(() -> unlockLink(unlock));
        } else if (tweak instanceof Tweak.Dig dig) {
            return Optional.of(new Change(Phrases.dig(dig, words(dig.from())), List.of(dig(dig))));
        } else if (tweak instanceof Tweak.Warp warp) {
            return Optional.of(change(
                    "add a teleport from " + words(warp.from()) + " to " + words(warp.to()),
                    warp.from(),
                    "Without this teleport " + fault + ".",
                    new EditStep.AddLink(Link.free(Link.Kind.TELEPORT, warp.to().cell()), false)));
        }
        return tweak instanceof Tweak.Cut cut ? cut(cut) : Optional.empty();
    }

    private Change add(Tweak.Add add, Chest chest, int times) {
        String items = Phrases.items(source.temple(), add.item(), times);
        return change(
                "add " + items + " to " + words(add.at()),
                add.at(),
                Wording.capitalised(fault) + " for want of " + items + ".",
                Collections.nCopies(times, new EditStep.AddChest(chest)).toArray(EditStep[]::new));
    }

    private Change move(Tweak.Move move, Chest chest) {
        String item = Phrases.items(source.temple(), move.item().orElseThrow(), 1);
        String from = "dungeon cell " + move.from().cell();
        String to = "dungeon cell " + move.to().cell();
        EditStep take = new EditStep.Remove(EditStep.Part.valueOf(chest.name()));
        return new Change(
                "move " + item + " from " + words(move.from()) + " to " + words(move.to()),
                List.of(
                        edit(move.from(), "The hero needs " + item + " in " + to + " instead.", take),
                        edit(
                                move.to(),
                                "Moved from " + from + ": with it there, " + fault + ".",
                                new EditStep.AddChest(chest))));
    }

    private Edit dig(Tweak.Dig dig) {
        String reason = "Without this way " + fault + ".";
        EditStep on = new EditStep.SetSide(dig.side(), CellSide.OPEN);
        EditStep back = new EditStep.SetSide(dig.side().opposite(), CellSide.OPEN);
        return dig.gap()
                .map(gap -> new Edit(gap, true, List.of(on, back), reason, dungeon.location()))
                .orElse(edit(dig.from(), reason, on));
    }

    /** Dressing may put a corridor between the two cells, and then one end of the lock is that corridor. */
    private Optional<Change> unlockSide(Tweak.Unlock unlock) {
        Position from = unlock.exit().from().cell();
        for (Direction side : Direction.values()) {
            boolean isTheWay = from.equals(unlock.exit().to().cell())
                    ? unlock.exit()
                            .passage()
                            .direction()
                            .map(way -> way == side || way == side.opposite())
                            .orElse(false)
                    : from.step(side).equals(unlock.exit().to().cell());
            if (isTheWay && cell(unlock.exit().from()).side(side) == SIDES.get(unlock.item())) {
                String way = side.keyword() + (unlock.item().equals(Item.BOMB) ? " cracked wall" : " door");
                return Optional.of(unlocking(unlock, way, new EditStep.SetSide(side, CellSide.OPEN)));
            }
        }
        return Optional.empty();
    }

    private Optional<Change> unlockLink(Tweak.Unlock unlock) {
        Link.Lock lock = unlock.item().equals(Item.SMALL_KEY) ? Link.Lock.SMALL_KEY : Link.Lock.BIG_KEY;
        boolean withinCell =
                unlock.exit().from().cell().equals(unlock.exit().to().cell());
        return cell(unlock.exit().from()).links().stream()
                .filter(link -> link.needs(lock)
                        && (withinCell || link.to().equals(unlock.exit().to().cell())))
                .findFirst()
                .map(link -> unlocking(unlock, link.kind().keyword(), new EditStep.Unlock(link.kind())));
    }

    private Change unlocking(Tweak.Unlock unlock, String way, EditStep step) {
        return change(
                Phrases.unlock(
                        source.temple(),
                        unlock.item(),
                        "the " + way + " of " + words(unlock.exit().from())),
                unlock.exit().from(),
                Wording.capitalised(fault) + " while this way takes " + Phrases.items(source.temple(), unlock.item(), 1)
                        + ".",
                step);
    }

    private Optional<Change> cut(Tweak.Cut cut) {
        SourcedTemple seen = cut.at().source();
        Optional<Position> landing =
                cut.at().room().target().map(seen.origins()::get).map(RoomOrigin::cell);
        return cell(cut.at()).links().stream()
                .filter(link -> landing.isPresent() ? link.to().equals(landing.get()) : !cells.containsKey(link.to()))
                .findFirst()
                .map(link -> change(
                        "remove the " + link.kind().keyword() + " of " + words(cut.at()),
                        cut.at(),
                        "With this way " + fault + ".",
                        new EditStep.Remove(EditStep.Part.valueOf(link.kind().name()))));
    }

    private Change change(String clause, Spot at, String reason, EditStep... steps) {
        return new Change(clause, List.of(edit(at, reason, steps)));
    }

    private Edit edit(Spot at, String reason, EditStep... steps) {
        return Edit.change(at.cell(), reason, dungeon.location(), steps);
    }

    private Cell cell(Spot spot) {
        return Objects.requireNonNull(cells.get(spot.cell()));
    }

    /** The room on the map comes first, and then the cell that the plan names. */
    private String words(Spot spot) {
        String hall = cell(spot).room();
        String onMap = spot.in(source).map(room -> " at " + room.label()).orElse("");
        return (hall.isBlank() ? "the room" : hall) + onMap + " (dungeon cell " + spot.cell() + ")";
    }
}
