package dev.temples.compiler.repair;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.temples.compiler.classic.dress.Dresser;
import dev.temples.compiler.classic.dungeon.CellDungeon;
import dev.temples.compiler.classic.plan.Plan;
import dev.temples.compiler.classic.plan.PlanReader;
import dev.temples.compiler.classic.repair.DungeonBench;
import dev.temples.compiler.diagnostic.Diagnostics;
import dev.temples.compiler.pipeline.TempleFile;
import dev.temples.compiler.source.JsonEdit;
import dev.temples.compiler.source.Repair;
import dev.temples.compiler.source.SourcedTemple;
import dev.temples.solve.Solution;
import dev.temples.solve.Solver;
import dev.temples.solve.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Someone with a temple's file and plan, who knows of a repair only what is printed and does just that. */
record Author(String file, String plan) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern IN_ROOM = Pattern.compile("in \"([^\"]+)\" \\(line (\\d+)\\) (.+)");
    private static final Pattern IN_PASSAGE = Pattern.compile("in passage (\\d+) \\(line \\d+\\) (.+)");
    private static final String NEW_PASSAGE = "to the passages add ";
    private static final String AT_THE_TOP = "at the top ";
    private static final Pattern CHANGE = Pattern.compile("(?:set|remove) ([\\w.]+)(?: to (.+))?");
    private static final Pattern NEW_TOKEN = Pattern.compile(
            "in the maze write \"([^\"]+)\" at (\\S+) \\((\\d+),(\\d+)\\) \\((.+)\\), and to the rooms add \"\\1\": (.+)");
    private static final Pattern IN_PLACE =
            Pattern.compile("line (\\d+), column (\\d+), in place of (?:the shared )?(.+)");

    Author(String file) {
        this(file, "{}");
    }

    private TempleFile read() {
        Diagnostics problems = new Diagnostics();
        TempleFile read = TempleFile.read(Path.of("temple.json"), file.getBytes(UTF_8), problems);
        assertThat(problems.all()).as(file).isEmpty();
        return read;
    }

    private Plan readPlan() {
        return PlanReader.read(Path.of("temple.plan.json"), plan.getBytes(UTF_8), true, new Diagnostics())
                .orElseThrow();
    }

    SourcedTemple source() {
        TempleFile read = read();
        return read.temple()
                .or(() -> Dresser.dress(
                        read.dungeon().orElseThrow(), readPlan(), Solver.DEFAULT_BUDGET, new Diagnostics()))
                .orElseThrow();
    }

    Verdict verdict() {
        return Solver.verdict(source().temple(), Solver.DEFAULT_BUDGET);
    }

    /** The repairs on offer, each of which is asserted to work. */
    List<Repair> repairs() throws JsonProcessingException {
        SourcedTemple source = source();
        Solution solution = Solver.solve(source.temple());
        CellDungeon dungeon = read().dungeon().orElse(null);
        List<Repair> repairs = dungeon == null
                ? Repairs.forLayout(file.getBytes(UTF_8), source, solution, Solver.DEFAULT_BUDGET)
                : Repairs.on(
                        () -> new DungeonBench(dungeon, readPlan(), source, solution.verdict()),
                        source,
                        solution,
                        Solver.DEFAULT_BUDGET);
        assertThat(repairs).hasSizeLessThanOrEqualTo(3).doesNotHaveDuplicates();
        for (Repair repair : repairs) {
            assertThat(following(repair).verdict()).as("%s in %s", repair, file).isEqualTo(Verdict.FINISHABLE);
            if (!solution.missable().isEmpty()) {
                assertThat(Solver.solve(following(repair).source().temple()).missable())
                        .as("%s in %s", repair, file)
                        .isEmpty();
            }
            assertThat(patched(repair)).isEqualTo(following(repair).parsed());
            assertThat(repair.rooms()).isNotEmpty().allMatch(source.origins()::containsKey);
        }
        return repairs;
    }

    private List<JsonNode> parsed() throws JsonProcessingException {
        return List.of(JSON.readTree(file), JSON.readTree(plan));
    }

    /** The file and the plan after a program has applied the repair's edits. */
    private List<JsonNode> patched(Repair repair) throws JsonProcessingException {
        List<JsonNode> files = parsed();
        for (JsonEdit edit : repair.edits()) {
            JsonNode root = files.get(repair.planEdits().isPresent() ? 1 : 0);
            String last = edit.path().get(edit.path().size() - 1);
            JsonPointer parent = JsonPointer.compile(edit.pointer()).head();
            JsonNode value = JSON.readTree(edit.value().orElse("null"));
            if (last.equals(JsonEdit.END)) {
                root.withArray(parent).add(value);
            } else if (root.at(parent) instanceof ArrayNode list) {
                list.remove(Integer.parseInt(last));
                edit.value().ifPresent(given -> list.insert(Integer.parseInt(last), value));
            } else if (root.at(parent) instanceof ObjectNode object) {
                JsonNode old = edit.value().isPresent() ? object.replace(last, value) : object.remove(last);
                assertThat(old == null).isEqualTo(edit.operation() == JsonEdit.Operation.ADD);
            }
        }
        return files;
    }

    Author following(Repair repair) throws JsonProcessingException {
        if (repair.planEdits().isPresent()) {
            ObjectNode changed = (ObjectNode) JSON.readTree(plan);
            changed.withArrayProperty("edits")
                    .addAll((ArrayNode) JSON.readTree("[" + repair.planEdits().get() + "]"));
            return new Author(file, changed.toString());
        }
        JsonNode root = JSON.readTree(file);
        JsonNode layout = root.has("dungeonLayout") ? root.get("dungeonLayout") : root;
        String text = repair.description();
        for (String instruction :
                text.substring(text.indexOf(": ") + 2, text.length() - 1).split("; ", -1)) {
            Matcher inRoom = IN_ROOM.matcher(instruction);
            Matcher inPassage = IN_PASSAGE.matcher(instruction);
            if (instruction.startsWith(AT_THE_TOP)) {
                change((ObjectNode) root, matched(CHANGE, instruction.substring(AT_THE_TOP.length())));
            } else if (instruction.startsWith(NEW_PASSAGE)) {
                root.withArrayProperty("passages").add(JSON.readTree(instruction.substring(NEW_PASSAGE.length())));
            } else if (inPassage.matches()) {
                for (String change : inPassage.group(2).split(" and ", -1)) {
                    change(
                            (ObjectNode) root.get("passages").get(Integer.parseInt(inPassage.group(1)) - 1),
                            matched(CHANGE, change));
                }
            } else if (inRoom.matches()) {
                assertThat(line(inRoom.group(2))).contains('"' + inRoom.group(1) + '"');
                for (String change : inRoom.group(3).split(" and ", -1)) {
                    change((ObjectNode) layout.get("rooms").get(inRoom.group(1)), matched(CHANGE, change));
                }
            } else {
                addToken(layout, matched(NEW_TOKEN, instruction));
            }
        }
        return new Author(root.toPrettyString(), plan);
    }

    private static void change(ObjectNode room, Matcher change) throws JsonProcessingException {
        String[] path = change.group(1).split("\\.", -1);
        ObjectNode holder = room;
        for (int i = 0; i < path.length - 1; i++) {
            holder = (ObjectNode) holder.get(path[i]);
        }
        if (change.group(2) == null) {
            assertThat(holder.remove(path[path.length - 1])).isNotNull();
        } else {
            holder.set(path[path.length - 1], JSON.readTree(change.group(2)));
        }
    }

    private void addToken(JsonNode layout, Matcher token) throws JsonProcessingException {
        assertThat(((ObjectNode) layout.get("rooms")).replace(token.group(1), JSON.readTree(token.group(6))))
                .isNull();
        JsonNode maze = layout.get("maze");
        ArrayNode rows = (ArrayNode) (maze.isArray() ? maze : maze.get(token.group(2)));
        int row = Integer.parseInt(token.group(3));
        int col = Integer.parseInt(token.group(4));
        ArrayNode cells = row < rows.size() ? (ArrayNode) rows.get(row) : rows.addArray();
        Matcher inPlace = IN_PLACE.matcher(token.group(5));
        if (inPlace.matches()) {
            assertThat(line(inPlace.group(1)).substring(Integer.parseInt(inPlace.group(2)) - 1))
                    .startsWith(inPlace.group(3))
                    .startsWith(cells.get(col).toString());
        }
        while (cells.size() <= col) {
            cells.add("_");
        }
        cells.set(col, token.group(1));
    }

    private String line(String number) {
        return file.lines().toList().get(Integer.parseInt(number) - 1);
    }

    private static Matcher matched(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        assertThat(matcher.matches()).as(text).isTrue();
        return matcher;
    }
}
