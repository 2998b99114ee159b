package dev.temples.convert.python;

import dev.temples.convert.text.ConvertException;
import java.util.List;
import java.util.Optional;

/** One logical line, with its place in the file's blocks. */
public final class Statement {
    private final List<Token> tokens;
    private final String function;
    private final boolean nested;

    Statement(List<Token> tokens, String function, boolean nested) {
        this.tokens = tokens;
        this.function = function;
        this.nested = nested;
    }

    /** Whether it is inside an {@code if}, a loop or any other block of its function. */
    public boolean nested() {
        return nested;
    }

    /** Whether it starts with this name, which may have dots. */
    public boolean startsWith(String name) {
        return lengthOf(name) > 0;
    }

    /** Whether the word occurs in it, outside strings. */
    public boolean mentions(String word) {
        return tokens.stream().anyMatch(token -> token.is(word));
    }

    /** All of it as one expression. */
    public Expr expression() {
        return Parser.parse(tokens, 0);
    }

    /** The stop for a line that may change a table in a way that the reader cannot follow. */
    public ConvertException unknown(String table) {
        return new ConvertException(
                tokens.get(0).location(), "the reader does not know what this statement does to " + table);
    }

    String firstWord() {
        return tokens.get(0).text();
    }

    String function() {
        return function;
    }

    /** What {@code name = ...} or {@code name += ...} gives; empty for any other statement. */
    Optional<Expr> valueOf(String name) {
        int length = lengthOf(name);
        boolean assigns = length > 0
                && length < tokens.size()
                && (tokens.get(length).is("=") || tokens.get(length).is("+="));
        return assigns ? Optional.of(Parser.parse(tokens, length + 1)) : Optional.empty();
    }

    private int lengthOf(String name) {
        StringBuilder start = new StringBuilder();
        int length = 0;
        while (length < tokens.size() && start.length() < name.length()) {
            Token token = tokens.get(length++);
            start.append(token.kind() == Token.Kind.STRING ? "\"" : token.text());
        }
        return name.contentEquals(start) ? length : 0;
    }
}
