package dev.temples.cli;

import dev.temples.audit.Severity;
import dev.temples.cli.Terminal.Colour;
import dev.temples.compiler.Compilation;
import dev.temples.compiler.diagnostic.Diagnostic;
import dev.temples.compiler.pipeline.FileOutcome;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.compiler.source.Repair;
import dev.temples.internal.Wording;
import java.util.List;

/** Results for people, in the words of Maven's log. */
final class TextLog {
    private final Terminal terminal;

    TextLog(Terminal terminal) {
        this.terminal = terminal;
    }

    /** These temples of a compilation, each with its findings. */
    void temples(List<FileOutcome> outcomes, Compilation compilation) {
        for (FileOutcome outcome : outcomes) {
            boolean isClean = outcome.count(Severity.ERROR) == 0;
            terminal.line(terminal.paint(isClean ? Colour.GREEN : Colour.RED, outcome.summary()));
            findings(outcome.diagnostics());
        }
        if (compilation.ownKeysHint().isPresent()) {
            terminal.line(compilation.ownKeysHint().get());
        }
        terminal.flush();
    }

    /** The repairs of a temple whose findings have been printed. */
    void repairs(FileOutcome outcome) {
        List<Repair> repairs = outcome.checked().map(CheckedTemple::repairs).orElse(List.of());
        for (int i = 0; i < repairs.size(); i++) {
            terminal.line(Wording.oneLine(
                    outcome.id() + ": repair " + (i + 1) + ": " + repairs.get(i).summary()));
        }
    }

    void findings(List<Diagnostic> findings) {
        for (Diagnostic finding : findings) {
            Colour colour = finding.severity() == Severity.ERROR ? Colour.RED : Colour.YELLOW;
            terminal.line(terminal.paint(colour, finding.severity().keyword() + ":") + " " + finding);
        }
    }

    String lastWord(Compilation compilation) {
        int count = compilation.outcomes().size();
        return compilation.hasFaults()
                ? terminal.paint(Colour.RED, compilation.faultSummary())
                : terminal.paint(Colour.GREEN, Wording.count(count, "temple") + (count == 1 ? " passes." : " pass."));
    }
}
