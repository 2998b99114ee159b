package dev.temples.convert.python;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.convert.text.ConvertException;
import dev.temples.convert.text.SourceText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Splits Python text into logical lines of tokens. */
final class Lexer {
    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";
    private static final int MAX_DEPTH = 64;

    private final SourceText text;
    private final Deque<Token> brackets = new ArrayDeque<>();

    private Lexer(SourceText text) {
        this.text = text;
    }

    static List<List<Token>> lines(SourceText text) {
        Lexer lexer = new Lexer(text);
        List<List<Token>> lines = new ArrayList<>();
        while (!text.atEnd()) {
            List<Token> line = lexer.line();
            if (!line.isEmpty()) {
                lines.add(line);
            }
        }
        Token open = lexer.brackets.peek();
        if (open != null) {
            throw new ConvertException(open.location(), "this " + open.text() + " is never closed");
        }
        return lines;
    }

    private List<Token> line() {
        List<Token> tokens = new ArrayList<>();
        while (!text.atEnd()) {
            char c = text.peek();
            if (c == '#') {
                text.restOfLine();
            } else if (text.take("\\")) {
                text.next();
            } else if (!Character.isWhitespace(c)) {
                tokens.add(token(c));
            } else if (text.next() == '\n' && brackets.isEmpty()) {
                break;
            }
        }
        return tokens;
    }

    private Token token(char first) {
        Location start = text.location();
        if (first == '\'' || first == '"') {
            return new Token(Token.Kind.STRING, string(start), start);
        }
        if (isWordPart(first)) {
            Token.Kind kind = Character.isDigit(first) ? Token.Kind.NUMBER : Token.Kind.NAME;
            return new Token(kind, text.takeWhile(Lexer::isWordPart), start);
        }
        text.next();
        boolean compound = "+-*/|&=!<>".indexOf(first) >= 0 && text.take("=");
        Token symbol = new Token(Token.Kind.SYMBOL, first + (compound ? "=" : ""), start);
        if (OPENING.indexOf(first) >= 0) {
            brackets.push(symbol);
            if (brackets.size() > MAX_DEPTH) {
                throw new ConvertException(start, "brackets are nested deeper than the limit of " + MAX_DEPTH);
            }
        } else if (CLOSING.indexOf(first) >= 0) {
            close(symbol);
        }
        return symbol;
    }

    private void close(Token closing) {
        Token open = brackets.poll();
        if (open == null) {
            throw new ConvertException(closing.location(), "this " + closing.text() + " closes nothing");
        }
        if (OPENING.indexOf(open.text()) != CLOSING.indexOf(closing.text())) {
            throw new ConvertException(
                    closing.location(),
                    "this " + closing.text() + " does not close the " + open.text() + " on line "
                            + open.location().line());
        }
    }

    private String string(Location start) {
        String quote = String.valueOf(text.next());
        boolean triple = text.take(quote + quote);
        String end = triple ? quote.repeat(3) : quote;
        StringBuilder value = new StringBuilder();
        while (!text.take(end)) {
            if (text.atEnd() || (text.peek() == '\n' && !triple)) {
                throw new ConvertException(start, "this string is never closed");
            }
            char c = text.next();
            value.append(c == '\\' ? text.next() : c);
        }
        return value.toString();
    }

    private static boolean isWordPart(char c) {
        return Character.isLetterOrDigit(c) || c == '_';
    }
}
