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
import dev.temples.explain.Labels;
import dev.temples.model.Chore;
import dev.temples.model.Item;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.model.Setting;
import dev.temples.model.Temple;
import dev.temples.model.Thing;
import dev.temples.moves.Move;
import dev.temples.moves.graph.GraphMoves;
import dev.temples.play.Fingerprint;
import dev.temples.solve.Missed;
import dev.temples.solve.Verdict;
import dev.temples.world.World;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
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
        JsonTree entry = JsonTree.object()
                .put("id", temple.id())
                .put("name", temple.name())
                .put("theme", temple.theme())
                .put("file", report.sourceFile())
                .put("verdict", report.verdict())
                .put("solveMillis", Math.round(checked.solveMillis() * 1000) / 1000.0)
                .put("fingerprint", Fingerprint.of(temple))
                .put("size", report.figures().size())
                .put("counts", counts(report.figures()))
                .put("findings", findings(checked.findings()));
        Optional<Play> loss = Play.told(checked);
        if (loss.isPresent()) {
            putLoss(report, loss.get(), entry);
        } else {
            entry.put("play", List.of()).put("brought", List.of()).put("missable", List.of());
        }
        entry.put("repairs", repairs(checked)).put("waivers", waivers(checked)).put("changes", changes(checked));
        if (checked.source().casting().isPresent()) {
            entry.put("casting", casting(temple, checked.source().casting().get()));
        }
        return entry.put("layout", report.layoutFile())
                .put("maps", maps(report))
                .put("graph", report.graphFile());
    }

    private static void putLoss(TempleReport report, Play loss, JsonTree entry) {
        Temple temple = report.temple();
        Set<Thing> missable = report.checked().solution().missable().stream()
                .map(Missed::loot)
                .collect(Collectors.toSet());
        List<Thing> inOrder =
                World.of(temple).things().stream().filter(missable::contains).toList();
        entry.put("play", play(report.atlas(), loss.moves()))
                .put("brought", loss.brought().stream().map(Item::name).toList())
                .putIf(!loss.moves().isEmpty(), "lostByHere", loss.lostEarlier())
                .put("loses", loss.missed().map(loot -> key(temple, loot)))
                .put("missable", inOrder.stream().map(loot -> key(temple, loot)).toList());
    }

    /** Loot is known by its own id or, if a game knows none, by its room. */
    private static Object key(Temple temple, Thing loot) {
        return Labels.isObject(temple, loot) ? loot.id() : loot.tile();
    }

    private static JsonTree counts(Figures figures) {
        return JsonTree.object()
                .put("rooms", figures.rooms())
                .put("floors", figures.floors())
                .put("smallKeys", figures.smallKeys())
                .put("smallLocks", figures.smallLocks())
                .put("bombs", figures.bombs())
                .put("crackedWalls", figures.crackedWalls())
                .oneLine();
    }

    private static JsonTree findings(List<Diagnostic> findings) {
        JsonTree list = JsonTree.list();
        for (Diagnostic finding : findings) {
            JsonTree entry = JsonTree.object().put("rule", finding.ruleId()).put("severity", finding.severity());
            list.add(located(entry.put("message", finding.message()), finding.location())
                    .put("rooms", finding.rooms())
                    .put("details", JsonTree.list(finding.details(), line -> line)));
        }
        return list;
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

    private static JsonTree repairs(CheckedTemple checked) {
        JsonTree list = JsonTree.list();
        for (Repair repair : checked.repairs()) {
            JsonTree entry = JsonTree.object().put("description", repair.description());
            list.add(entry.put("planEdits", repair.planEdits()).put("rooms", repair.rooms()));
        }
        return list;
    }

    private static JsonTree waivers(CheckedTemple checked) {
        JsonTree list = JsonTree.list();
        for (Waiver waiver : checked.waivers()) {
            JsonTree entry = JsonTree.object().put("rule", waiver.rule()).put("reason", waiver.reason());
            list.add(located(entry, waiver.location()).put("waived", findings(Notes.setAsideBy(waiver, checked))));
        }
        return list;
    }

    private static JsonTree changes(CheckedTemple checked) {
        JsonTree list = JsonTree.list();
        for (Change change : checked.source().changes()) {
            JsonTree entry = JsonTree.object().put("kind", change.kind()).put("description", change.description());
            list.add(located(entry, change.location()).put("rooms", change.rooms()));
        }
        return list;
    }

    private static JsonTree casting(Temple temple, Casting casting) {
        JsonTree repeats = JsonTree.list();
        for (Position cell : casting.repeats()) {
            Room room = temple.room(cell);
            JsonTree entry = JsonTree.object().oneLine().put("room", cell).put("name", room.title());
            repeats.add(entry.put("beastId", room.chore().flatMap(Chore::beastId)));
        }
        return JsonTree.object()
                .put("mustClearRooms", casting.mustClearRooms())
                .put("beasts", casting.beasts())
                .put("repeats", repeats);
    }

    private static JsonTree maps(TempleReport report) {
        Iterator<String> files = report.mapFiles().iterator();
        JsonTree list = JsonTree.list();
        for (String floor : report.atlas().floorNames()) {
            list.add(JsonTree.object().oneLine().put("floor", floor).put("file", files.next()));
        }
        return list;
    }

    private static JsonTree located(JsonTree entry, Location location) {
        return entry.put("file", PathText.of(location.file()))
                .put("line", location.line())
                .put("column", location.column());
    }
}
