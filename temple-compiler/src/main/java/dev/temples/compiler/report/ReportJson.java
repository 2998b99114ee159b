package dev.temples.compiler.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.report.draw.Atlas;
import dev.temples.compiler.report.draw.Play;
import dev.temples.compiler.source.Casting;
import dev.temples.compiler.source.Change;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.UnreadTemple;
import dev.temples.compiler.source.Waiver;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import dev.temples.play.Fingerprint;
import dev.temples.solve.Missed;
import dev.temples.solve.Verdict;
import dev.temples.world.World;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes {@code report.json}. Every entry has every list, so that a program can loop without asking first. */
final class ReportJson {
    private ReportJson() {}

    /** Writes an entry at a time. */
    static void write(List<TempleReport> reports, List<UnreadTemple> unread, OutputStream out) throws IOException {
        int count = unread.size() + reports.size();
        out.write("{\n  \"temples\": [".getBytes(UTF_8));
        for (int i = 0; i < count; i++) {
            JsonTree entry = i < unread.size() ? entry(unread.get(i)) : entry(reports.get(i - unread.size()));
            out.write(((i == 0 ? "" : ",") + ("\n" + entry).replace("\n", "\n    ")).getBytes(UTF_8));
        }
        out.write((count == 0 ? "]\n}\n" : "\n  ]\n}\n").getBytes(UTF_8));
    }

    private static JsonTree entry(UnreadTemple file) {
        JsonTree entry = JsonTree.object()
                .put("id", file.id())
                .put("file", PathText.of(file.file()))
                .put("verdict", Verdict.INVALID)
                .put("solveMillis", 0)
                .put("findings", findings(file.problems()));
        for (String list : List.of("play", "brought", "missable", "repairs", "waivers", "changes", "maps")) {
            entry.put(list, JsonTree.list());
        }
        return entry;
    }

    private static JsonTree entry(TempleReport report) {
        CheckedTemple checked = report.checked();
        Temple temple = report.temple();
        Optional<Play> losing = Play.told(checked);
        Set<Thing> missable =
                checked.solution().missable().stream().map(Missed::loot).collect(Collectors.toSet());
        JsonTree entry = JsonTree.object()
                .put("id", temple.id())
                .put("name", temple.name())
                .put("theme", temple.theme())
                .put("file", report.sourceFile())
                .put("verdict", report.verdict())
                .put("solveMillis", Math.round(checked.solveMillis() * 1000) / 1000.0)
                .put("fingerprint", Fingerprint.of(temple))
                .put("size", report.counts().size())
                .put("counts", counts(report.counts()))
                .put("findings", findings(checked.findings()))
                .put(
                        "play",
                        play(Pictures.atlasOf(checked), losing.map(Play::moves).orElse(List.of())))
                .put("brought", brought(losing.map(Play::brought).orElse(List.of())))
                .put("lostByHere", Play.losing(checked).map(Play::lostEarlier))
                .put("loses", losing.flatMap(Play::missed).map(loot -> key(temple, loot)))
                .put(
                        "missable",
                        World.of(temple).things().stream()
                                .filter(missable::contains)
                                .map(loot -> key(temple, loot))
                                .toList())
                .put("repairs", repairs(checked.repairs()))
                .put("waivers", waivers(checked))
                .put("changes", changes(checked.source().changes()));
        if (checked.source().casting().isPresent()) {
            entry.put("casting", casting(temple, checked.source().casting().get()));
        }
        return entry.put("layout", report.layoutFile())
                .put("maps", maps(report))
                .put("graph", report.graphFile());
    }

    /** Loot is known by its own id or, if a game knows none, by its room. */
    private static Object key(Temple temple, Thing loot) {
        return temple.thing(loot.id()).isPresent() ? loot.id() : loot.tile();
    }

    private static JsonTree counts(Counts counts) {
        return JsonTree.object()
                .put("rooms", counts.rooms())
                .put("floors", counts.floors())
                .put("smallKeys", counts.smallKeys())
                .put("smallLocks", counts.smallLocks())
                .put("bombs", counts.bombs())
                .put("crackedWalls", counts.crackedWalls())
                .oneLine();
    }

    private static JsonTree findings(List<Diagnostic> findings) {
        JsonTree list = JsonTree.list();
        for (Diagnostic finding : findings) {
            JsonTree details = JsonTree.list();
            for (String line : finding.details()) {
                details.add(line);
            }
            JsonTree entry = JsonTree.object()
                    .put("rule", finding.ruleId())
                    .put("severity", finding.severity())
                    .put("message", finding.message());
            list.add(located(entry, finding.location())
                    .put("rooms", finding.rooms())
                    .put("details", details));
        }
        return list;
    }

    static JsonTree play(Atlas atlas, List<Move> moves) {
        JsonTree list = JsonTree.list();
        for (Move move : moves) {
            JsonTree entry = JsonTree.object().put("do", move.verb());
            atlas.locate(move, entry);
            if (move instanceof Move.Waste waste) {
                entry.put("item", waste.item().name());
            }
            Optional<Setting> setting = move instanceof Move.Set set
                    ? Optional.of(set.setting())
                    : move instanceof Move.Use use ? use.setting() : Optional.empty();
            list.add(entry.put("switch", setting.map(Setting::switchName))
                    .put("state", setting.map(Setting::state))
                    .oneLine());
        }
        return list;
    }

    private static List<String> brought(List<Item> items) {
        List<String> names = new ArrayList<>();
        for (Item item : items) {
            names.add(item.name());
        }
        return names;
    }

    private static JsonTree repairs(List<Repair> repairs) {
        JsonTree list = JsonTree.list();
        for (Repair repair : repairs) {
            list.add(JsonTree.object()
                    .put("description", repair.description())
                    .put("planEdits", repair.planEdits())
                    .put("rooms", repair.rooms()));
        }
        return list;
    }

    private static JsonTree waivers(CheckedTemple checked) {
        JsonTree list = JsonTree.list();
        for (Waiver waiver : checked.waivers()) {
            JsonTree entry = JsonTree.object().put("rule", waiver.rule()).put("reason", waiver.reason());
            list.add(located(entry, waiver.location()).put("waived", findings(Waivers.setAsideBy(waiver, checked))));
        }
        return list;
    }

    private static JsonTree changes(List<Change> changes) {
        JsonTree list = JsonTree.list();
        for (Change change : changes) {
            JsonTree entry = JsonTree.object().put("kind", change.kind()).put("description", change.description());
            list.add(located(entry, change.location()).put("rooms", change.rooms()));
        }
        return list;
    }

    private static JsonTree casting(Temple temple, Casting casting) {
        JsonTree repeats = JsonTree.list();
        for (Position cell : casting.repeats()) {
            Room room = temple.room(cell);
            JsonTree repeat = JsonTree.object().put("room", cell).put("name", room.title());
            if (room.chore().isPresent()) {
                repeat.put("beastId", room.chore().get().beastId());
            }
            repeats.add(repeat.oneLine());
        }
        return JsonTree.object()
                .put("mustClearRooms", casting.mustClearRooms())
                .put("beasts", casting.beasts())
                .put("repeats", repeats);
    }

    private static JsonTree maps(TempleReport report) {
        List<String> names = Pictures.atlasOf(report.checked()).floorNames();
        JsonTree list = JsonTree.list();
        for (int floor = 0; floor < report.mapFiles().size(); floor++) {
            list.add(JsonTree.object()
                    .put("floor", names.get(floor))
                    .put("file", report.mapFiles().get(floor))
                    .oneLine());
        }
        return list;
    }

    private static JsonTree located(JsonTree entry, Location location) {
        return entry.put("file", PathText.of(location.file()))
                .put("line", location.line())
                .put("column", location.column());
    }
}
