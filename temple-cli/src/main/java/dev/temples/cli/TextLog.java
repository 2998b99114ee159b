package dev.temples.cli;

import dev.temples.cli.Terminal.Colour;
import dev.temples.compiler.Compilation;
import dev.temples.compiler.Message;
import java.util.List;

/** Results for people, in the words of Maven's log. */
record TextLog(Terminal terminal) {
    /** These messages of a compilation, and its hint. */
    void temples(List<Message> messages, Compilation compilation) {
        messages.forEach(this::print);
        compilation.ownKeysHint().ifPresent(terminal::line);
        terminal.flush();
    }

    void print(Message message) {
        terminal.line(
                switch (message.kind()) {
                    case PASSED -> terminal.paint(Colour.GREEN, message.text());
                    case FAILED -> terminal.paint(Colour.RED, message.text());
                    case WARNING -> terminal.paint(Colour.YELLOW, "warning:") + " " + message;
                    case ERROR -> terminal.paint(Colour.RED, "error:") + " " + message;
                });
    }

    String lastWord(Compilation compilation) {
        return terminal.paint(compilation.hasFaults() ? Colour.RED : Colour.GREEN, compilation.faultSummary());
    }
}
