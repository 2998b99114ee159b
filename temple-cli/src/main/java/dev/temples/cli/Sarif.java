package dev.temples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.diagnostic.PathText;
import dev.temples.compiler.json.JsonTree;
import dev.temples.compiler.pipeline.FileOutcome;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Findings as SARIF 2.1.0, from which a code host marks the lines of a pull request. */
final class Sarif {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    private final List<String> ruleIds = new ArrayList<>();
    private final JsonTree rules = JsonTree.list();
    private final JsonTree results = JsonTree.list();

    private Sarif() {}

    static void write(List<FileOutcome> outcomes, OutputStream out) throws IOException {
        Sarif sarif = new Sarif();
        for (FileOutcome outcome : outcomes) {
            for (Diagnostic finding : outcome.diagnostics()) {
                sarif.add(finding, outcome);
            }
        }
        JsonTree driver = JsonTree.object()
                .put("name", "Temples")
                .put("version", Optional.ofNullable(Sarif.class.getPackage().getImplementationVersion()))
                .put("rules", sarif.rules);
        JsonTree run = JsonTree.object()
                .put("tool", JsonTree.object().put("driver", driver))
                .put("columnKind", "utf16CodeUnits")
                .put("results", sarif.results);
        JsonTree log = JsonTree.object()
                .put("$schema", SCHEMA)
                .put("version", "2.1.0")
                .put("runs", JsonTree.list().add(run));
        out.write(log.fileText().getBytes(UTF_8));
    }

    private void add(Diagnostic finding, FileOutcome outcome) {
        if (!ruleIds.contains(finding.ruleId())) {
            ruleIds.add(finding.ruleId());
            rules.add(JsonTree.object().put("id", finding.ruleId()).oneLine());
        }
        List<String> lines = new ArrayList<>(finding.details());
        lines.add(0, finding.message());
        results.add(JsonTree.object()
                .put("ruleId", finding.ruleId())
                .put("ruleIndex", ruleIds.indexOf(finding.ruleId()))
                .put("level", finding.severity())
                .put("message", JsonTree.object().put("text", String.join("\n", lines)))
                .put("locations", JsonTree.list().add(place(finding.location())))
                .put(
                        "properties",
                        JsonTree.object()
                                .put("temple", outcome.id())
                                .put("verdict", outcome.verdict())
                                .oneLine()));
    }

    private static JsonTree place(Location location) {
        JsonTree region = JsonTree.object().put("startLine", location.line()).put("startColumn", location.column());
        return JsonTree.object()
                .put(
                        "physicalLocation",
                        JsonTree.object()
                                .put(
                                        "artifactLocation",
                                        JsonTree.object()
                                                .put("uri", uri(location.file()))
                                                .oneLine())
                                .put("region", region.oneLine()));
    }

    /** A host finds a file by its path from the repository's root, where the command is run. */
    private static String uri(Path file) {
        return file.isAbsolute() ? file.toUri().toASCIIString() : PathText.inUrl(PathText.of(file.normalize()));
    }
}
