package dev.temples.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.compiler.report.draw.Resources;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Findings as SARIF 2.1.0, from which a code host marks the lines of a pull request. */
public final class Sarif {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    private final List<String> ruleIds = new ArrayList<>();
    private final JsonTree results = JsonTree.list();
    private final Map<UUID, Integer> alike = new HashMap<>();

    private Sarif() {}

    /** Writes the findings, and leaves the stream open. Paths beneath the root, the repository's, are relative to it. */
    public static void write(Compilation compilation, Path root, OutputStream out) throws IOException {
        Sarif sarif = new Sarif();
        for (FileOutcome outcome : compilation.outcomes()) {
            for (Diagnostic finding : outcome.diagnostics()) {
                Path file = compilation
                        .request()
                        .baseDirectory()
                        .resolve(finding.location().file())
                        .normalize();
                sarif.add(
                        finding,
                        outcome,
                        file.startsWith(root)
                                ? PathText.inUrl(PathText.of(root.relativize(file)))
                                : file.toUri().toASCIIString());
            }
        }
        sarif.writeTo(out, JsonTree.object().put("executionSuccessful", !compilation.hasUnreadableFiles()));
    }

    /** Writes the document of a run that could not be made, for this reason, and leaves the stream open. */
    public static void writeFailure(String reason, OutputStream out) throws IOException {
        JsonTree notice = JsonTree.object().put("level", "error").put("message", text(reason));
        new Sarif()
                .writeTo(
                        out,
                        JsonTree.object()
                                .put("executionSuccessful", false)
                                .put("toolExecutionNotifications", List.of(notice)));
    }

    private void writeTo(OutputStream out, JsonTree invocation) throws IOException {
        JsonTree rules = JsonTree.list();
        for (String id : ruleIds) {
            rules.add(rule(id));
        }
        JsonTree driver = JsonTree.object()
                .put("name", "Temples")
                .put("version", ModelVersion.current())
                .put("rules", rules);
        JsonTree run = JsonTree.object()
                .put("tool", JsonTree.object().put("driver", driver))
                .put("invocations", List.of(invocation))
                .put("columnKind", "utf16CodeUnits")
                .put("results", results);
        JsonTree log = JsonTree.object()
                .put("$schema", SCHEMA)
                .put("version", "2.1.0")
                .put("runs", JsonTree.list().add(run));
        out.write(log.fileText().getBytes(UTF_8));
    }

    /** Its line in {@code rules.txt} has the id, the fault and the cure. */
    static JsonTree rule(String id) {
        Optional<String[]> words = Resources.text(Sarif.class, "rules.txt")
                .lines()
                .map(line -> line.split(" \\| ", 3))
                .filter(row -> row[0].equals(id))
                .findFirst();
        return JsonTree.object()
                .put("id", id)
                .put("shortDescription", words.map(row -> text(row[1])))
                .put("fullDescription", words.map(row -> text(row[1] + " " + row[2])))
                .put("help", words.map(row -> text(row[2])));
    }

    private void add(Diagnostic finding, FileOutcome outcome, String uri) {
        if (!ruleIds.contains(finding.ruleId())) {
            ruleIds.add(finding.ruleId());
        }
        List<String> lines = new ArrayList<>(finding.details());
        lines.add(0, finding.message());
        // No line is part of it, so that a finding stays the same one when text is added above it.
        UUID identity = UUID.nameUUIDFromBytes(String.join("\n", outcome.id(), finding.ruleId(), finding.message())
                .getBytes(UTF_8));
        Location at = finding.location();
        JsonTree place = JsonTree.object()
                .put("artifactLocation", JsonTree.object().put("uri", uri))
                .put("region", JsonTree.object().put("startLine", at.line()).put("startColumn", at.column()));
        results.add(JsonTree.object()
                .put("ruleId", finding.ruleId())
                .put("ruleIndex", ruleIds.indexOf(finding.ruleId()))
                .put("level", finding.severity())
                .put("message", text(String.join("\n", lines)))
                .put("locations", List.of(JsonTree.object().put("physicalLocation", place)))
                .put(
                        "partialFingerprints",
                        JsonTree.object()
                                .put("finding/v1", identity + ":" + alike.merge(identity, 1, Integer::sum))
                                .oneLine())
                .put(
                        "properties",
                        JsonTree.object()
                                .put("temple", outcome.id())
                                .put("verdict", outcome.verdict())
                                .oneLine()));
    }

    /** A single brace would start a placeholder (section 3.11.5). */
    private static JsonTree text(String text) {
        return JsonTree.object()
                .put("text", text.replace("{", "{{").replace("}", "}}"))
                .oneLine();
    }
}
