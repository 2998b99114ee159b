package dev.temples.compiler.classic.repair;

import dev.temples.audit.Rule;
import dev.temples.compiler.classic.dress.Dresser;
import dev.temples.compiler.classic.dungeon.Cell;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.dungeon.CellSide;
import dev.temples.compiler.classic.dungeon.Chest;
import dev.temples.compiler.classic.dungeon.Link;
import dev.temples.compiler.classic.plan.DungeonEditor;
import dev.temples.compiler.classic.plan.Plan;
import dev.temples.compiler.classic.plan.PlanReader;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonNames;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.repair.GridBench;
import dev.temples.compiler.repair.Spot;
import dev.temples.compiler.repair.Tweak;
import dev.temples.compiler.source.JsonEdit;
import dev.temples.compiler.source.Repair;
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
import org.jspecify.annotations.Nullable;

/** Makes tweaks as edits at the end of a dungeon's plan, and dresses the dungeon again. */
public final class DungeonBench extends GridBench {
    private static final int STEPS_A_CELL = 2_000;
    private static final long STEPS_TO_DRESS = Solver.DEFAULT_BUDGET / 10;
    private static final Map<Item, Chest> CHESTS =
            Map.of(Item.SMALL_KEY, Chest.SMALL_KEY, Item.BOSS_KEY, Chest.BIG_KEY, Item.BOMB, Chest.BOMB);
    private static final Map<Item, CellSide> SIDES =
            Map.of(Item.SMALL_KEY, CellSide.SMALL_KEY, Item.BOSS_KEY, CellSide.BIG_KEY, Item.BOMB, CellSide.BOMB);

    private final CellDungeon dungeon;
    private final Plan plan;

    /** The dungeon's cells after the plan's own edits. */
    private final Map<Position, Cell> cells = new HashMap<>();

    /** What is wrong now, for an edit's reason. */
    private final String fault;

    private final List<JsonTree> edits = new ArrayList<>();

    /** For the temple that was dressed from this dungeon, as its file has it, and this plan. */
    public DungeonBench(CellDungeon dungeon, Plan plan, SourcedTemple source, Verdict verdict) {
        super(source);
        this.dungeon = dungeon;
        this.plan = plan;
        fault = verdict == Verdict.UNWINNABLE ? "no play wins" : "the hero can get stuck";
        CellDungeon edited =
                DungeonEditor.apply(dungeon, plan.edits(), new Diagnostics()).orElseThrow();
        edited.cells().forEach(cell -> cells.put(cell.position(), cell));
    }

    @Override
    protected long overhead() {
        return (long) STEPS_A_CELL * cells.size();
    }

    @Override
    protected void clear() {
        edits.clear();
    }

    @Override
    protected List<String> changes() {
        return edits.stream().map(JsonTree::inline).toList();
    }

    @Override
    protected Optional<SourcedTemple> read() {
        return PlanReader.withEdits(plan, changes())
                .flatMap(longer -> Dresser.dress(dungeon, longer, STEPS_TO_DRESS, new Diagnostics()))
                .filter(dressed -> dressed.findings().stream()
                        .noneMatch(found -> found.rule().equals(Optional.of(Rule.UNDECIDED))));
    }

    @Override
    protected Repair repair(String summary, List<Tweak> tweaks) {
        String file = JsonNames.planOf(PathText.name(dungeon.location().file()));
        String where = plan.equals(Plan.NONE)
                ? "inside {\"edits\": [ ]}, and save that as " + file
                : (plan.edits().isEmpty() ? "into a list" : "at the end of the list") + " \"edits\" in " + file;
        List<JsonEdit> patch = changes().stream()
                .map(edit -> new JsonEdit(JsonEdit.Operation.ADD, List.of("edits", JsonEdit.END), Optional.of(edit)))
                .toList();
        Optional<String> pasted = Optional.of(String.join(", ", changes()));
        return new Repair(summary + ".", summary + ": paste this " + where + ".", pasted, marks(tweaks), patch);
    }

    @Override
    protected @Nullable String make(Tweak tweak) {
        if (!tweak.spots().stream().allMatch(spot -> cells.containsKey(spot.cell()))) {
            return null;
        } else if (tweak instanceof Tweak.Add add && CHESTS.containsKey(add.item())) {
            String items = items(add.item(), add.count());
            Object chests = JsonTree.oneOrList(Collections.nCopies(add.count(), CHESTS.get(add.item())));
            change(add.at())
                    .put("chest", chests)
                    .put("reason", Wording.capitalised(fault) + " for want of " + items + ".");
            return "add " + items + " to " + words(add.at());
        } else if (tweak instanceof Tweak.Move move && move.item().isPresent()) {
            return move(move.item().get(), move.from(), move.to());
        } else if (tweak instanceof Tweak.Unlock unlock) {
            return unlock(unlock.item(), unlock.exit());
        } else if (tweak instanceof Tweak.Dig dig) {
            JsonTree sides = open(dig.side());
            JsonTree edit = dig.gap().isPresent() ? edit("add", dig.gap().get()) : change(dig.from());
            sides.putIf(dig.gap().isPresent(), dig.side().opposite().keyword(), CellSide.OPEN);
            edit.put("sides", sides).put("reason", "Without this way " + fault + ".");
            return dig.words(words(dig.from()));
        } else if (tweak instanceof Tweak.Warp warp) {
            change(warp.from()).put("teleport", warp.to().cell()).put("reason", "Without this teleport " + fault + ".");
            return "add a teleport from " + words(warp.from()) + " to " + words(warp.to());
        }
        return tweak instanceof Tweak.Cut cut ? cut(cut.at()) : null;
    }

    private @Nullable String move(Item item, Spot from, Spot to) {
        Chest chest = CHESTS.get(item);
        if (chest == null || from.cell().equals(to.cell())) {
            return null;
        }
        String needed = "The hero needs " + items(item, 1) + " in dungeon cell " + to.cell() + " instead.";
        String moved = "Moved from dungeon cell " + from.cell() + ": with it there, " + fault + ".";
        change(from).put("remove", chest).put("reason", needed);
        change(to).put("chest", chest).put("reason", moved);
        return "move " + items(item, 1) + " from " + words(from) + " to " + words(to);
    }

    /** Dressing may put a corridor between the two cells, and then one end of the lock is that corridor. */
    private @Nullable String unlock(Item item, Tweak.Exit exit) {
        Spot from = exit.from();
        Position to = exit.to().cell();
        boolean withinCell = from.cell().equals(to);
        Direction heading = exit.way().direction().orElse(null);
        String reason = Wording.capitalised(fault) + " while this way takes " + items(item, 1) + ".";
        for (Direction side : Direction.values()) {
            boolean isTheWay = withinCell
                    ? heading == side || heading == side.opposite()
                    : from.cell().step(side).equals(to);
            if (isTheWay && cell(from).side(side) == SIDES.get(item)) {
                change(from).put("sides", open(side)).put("reason", reason);
                String way = side.keyword() + (item.equals(Item.BOMB) ? " cracked wall" : " door");
                return unlocking(item, "the " + way + " of " + words(from));
            }
        }
        for (Link link : cell(from).links()) {
            if (link.needs(item.equals(Item.SMALL_KEY) ? Link.Lock.SMALL_KEY : Link.Lock.BIG_KEY)
                    && (withinCell || link.to().equals(to))) {
                change(from).put("unlock", link.kind()).put("reason", reason);
                return unlocking(item, "the " + link.kind().keyword() + " of " + words(from));
            }
        }
        return null;
    }

    private @Nullable String cut(Spot at) {
        Optional<Position> landing =
                at.room().target().map(at.source().origins()::get).map(RoomOrigin::cell);
        for (Link link : cell(at).links()) {
            if (landing.isPresent() ? link.to().equals(landing.get()) : !cells.containsKey(link.to())) {
                change(at).put("remove", link.kind()).put("reason", "With this way " + fault + ".");
                return "remove the " + link.kind().keyword() + " of " + words(at);
            }
        }
        return null;
    }

    private static JsonTree open(Direction side) {
        return JsonTree.object().put(side.keyword(), CellSide.OPEN);
    }

    private JsonTree change(Spot at) {
        return edit("change", at.cell());
    }

    /** A new edit, to be filled in. */
    private JsonTree edit(String verb, Position cell) {
        JsonTree edit = JsonTree.object().put(verb, cell);
        edits.add(edit);
        return edit;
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
