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
import dev.temples.model.Chore;
import dev.temples.model.Item;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.GraphMoves;
import dev.temples.moves.Move;
import dev.temples.play.Fingerprint;
import dev.temples.solve.Missed;
import dev.temples.solve.Verdict;
import dev.temples.world.World;
import java.io.IOException;
import java.io.OutputStream;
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
        List<Item> brought = losing.map(Play::brought).orElse(List.of());
        Set<Thing> missable =
                checked.solution().missable().stream().map(Missed::loot).collect(Collectors.toSet());
        return JsonTree.object()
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
                .put("brought", brought.stream().map(Item::name).toList())
                .put("lostByHere", Play.losing(checked).map(Play::lostEarlier))
                .put("loses", losing.flatMap(Play::missed).map(loot -> key(temple, loot)))
                .put(
                        "missable",
                        World.of(temple).things().stream()
                                .filter(missable::contains)
                                .map(loot -> key(temple, loot))
                                .toList())
                .put("repairs", JsonTree.list(checked.repairs(), ReportJson::repair))
                .put("waivers", JsonTree.list(checked.waivers(), waiver -> waiver(waiver, checked)))
                .put("changes", JsonTree.list(checked.source().changes(), ReportJson::change))
                .put("casting", checked.source().casting().map(casting -> casting(temple, casting)))
                .put("layout", report.layoutFile())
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
        return JsonTree.list(findings, finding -> {
            JsonTree entry = JsonTree.object()
                    .put("rule", finding.ruleId())
                    .put("severity", finding.severity())
                    .put("message", finding.message());
            return located(entry, finding.location())
                    .put("rooms", finding.rooms())
                    .put("details", JsonTree.list(finding.details(), line -> line));
        });
    }

    static JsonTree play(Atlas atlas, List<Move> moves) {
        return JsonTree.list(moves, move -> {
            JsonTree entry = JsonTree.object().oneLine().put("do", move.verb());
            atlas.locate(move, entry);
            if (move instanceof Move.Waste waste) {
                entry.put("item", waste.item().name());
            }
            Optional<Setting> setting = GraphMoves.setting(move);
            return entry.put("switch", setting.map(Setting::switchName)).put("state", setting.map(Setting::state));
        });
    }

    private static JsonTree repair(Repair repair) {
        return JsonTree.object()
                .put("description", repair.description())
                .put("planEdits", repair.planEdits())
                .put("rooms", repair.rooms());
    }

    private static JsonTree waiver(Waiver waiver, CheckedTemple checked) {
        JsonTree entry = JsonTree.object().put("rule", waiver.rule()).put("reason", waiver.reason());
        return located(entry, waiver.location()).put("waived", findings(Notes.setAsideBy(waiver, checked)));
    }

    private static JsonTree change(Change change) {
        JsonTree entry = JsonTree.object().put("kind", change.kind()).put("description", change.description());
        return located(entry, change.location()).put("rooms", change.rooms());
    }

    private static JsonTree casting(Temple temple, Casting casting) {
        JsonTree repeats = JsonTree.list(
                casting.repeats(),
                cell -> JsonTree.object()
                        .oneLine()
                        .put("room", cell)
                        .put("name", temple.room(cell).title())
                        .put("beastId", temple.room(cell).chore().flatMap(Chore::beastId)));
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
