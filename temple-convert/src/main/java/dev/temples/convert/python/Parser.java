package dev.temples.convert.python;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.convert.text.ConvertException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Parses the literals, names and calls that tables are made of, and refuses all other Python. */
final class Parser {
    private final List<Token> tokens;
    private int next;

    private Parser(List<Token> tokens, int from) {
        this.tokens = tokens;
        this.next = from;
    }

    /** The one expression that runs from {@code from} to the line's end. */
    static Expr parse(List<Token> line, int from) {
        Parser parser = new Parser(line, from);
        Expr value = parser.expression();
        if (parser.next < line.size()) {
            throw unknown(line.get(parser.next));
        }
        return value;
    }

    private Expr expression() {
        Expr value = value();
        while (take("if")) {
            take("not");
            value();
            expect("else");
            value();
            value = new Expr.Choice(value.location());
        }
        return value;
    }

    private Expr value() {
        Token token = advance();
        Location at = token.location();
        return switch (token.kind()) {
            case STRING -> new Expr.Text(token.text(), at);
            case NUMBER -> new Expr.Whole(number(token), at);
            case NAME -> nameOrChain(token);
            case SYMBOL ->
                switch (token.text()) {
                    case "-" -> new Expr.Whole(-number(advance()), at);
                    case "[" -> new Expr.Items(items("]"), at);
                    case "(" -> parenthesised(at);
                    case "{" -> dictionary(at);
                    default -> throw unknown(token);
                };
        };
    }

    private Expr parenthesised(Location at) {
        List<Expr> items = items(")");
        return items.size() == 1 && !tokens.get(next - 2).is(",") ? items.get(0) : new Expr.Items(items, at);
    }

    private List<Expr> items(String closing) {
        List<Expr> items = new ArrayList<>();
        separated(closing, () -> items.add(expression()));
        return items;
    }

    private Expr dictionary(Location at) {
        List<Map.Entry<Expr, Expr>> entries = new ArrayList<>();
        separated("}", () -> {
            Expr key = expression();
            expect(":");
            entries.add(Map.entry(key, expression()));
        });
        return new Expr.Dict(entries, at);
    }

    private Expr nameOrChain(Token first) {
        StringBuilder name = new StringBuilder(first.text());
        while (take(".")) {
            name.append('.').append(word().text());
        }
        if (!take("(")) {
            return new Expr.Name(name.toString(), first.location());
        }
        Call head = call(name.toString(), first.location());
        List<Call> rest = new ArrayList<>();
        while (take(".")) {
            Token method = word();
            expect("(");
            rest.add(call(method.text(), method.location()));
        }
        return new Expr.Chain(head, rest, first.location());
    }

    private Call call(String name, Location at) {
        List<Expr> arguments = new ArrayList<>();
        Map<String, Expr> keywords = new LinkedHashMap<>();
        separated(")", () -> {
            if (next + 1 < tokens.size() && tokens.get(next + 1).is("=")) {
                String keyword = word().text();
                expect("=");
                keywords.put(keyword, expression());
            } else {
                arguments.add(expression());
            }
        });
        return new Call(name, arguments, keywords, at);
    }

    private void separated(String closing, Runnable member) {
        while (!take(closing)) {
            member.run();
            if (!take(",")) {
                expect(closing);
                return;
            }
        }
    }

    private static int number(Token token) {
        try {
            if (token.kind() == Token.Kind.NUMBER) {
                String digits = token.text().toLowerCase(Locale.ROOT);
                return digits.startsWith("0x") ? Integer.parseInt(digits.substring(2), 16) : Integer.parseInt(digits);
            }
        } catch (NumberFormatException e) {
            throw new ConvertException(token.location(), "the reader does not know the number " + token.text());
        }
        throw unknown(token);
    }

    private Token word() {
        Token token = advance();
        if (token.kind() != Token.Kind.NAME) {
            throw unknown(token);
        }
        return token;
    }

    private void expect(String symbol) {
        Token token = advance();
        if (!token.is(symbol)) {
            throw unknown(token);
        }
    }

    private boolean take(String symbol) {
        boolean found = next < tokens.size() && tokens.get(next).is(symbol);
        next += found ? 1 : 0;
        return found;
    }

    private Token advance() {
        if (next == tokens.size()) {
            throw new ConvertException(tokens.get(next - 1).location(), "the line ends in the middle of a value");
        }
        return tokens.get(next++);
    }

    private static ConvertException unknown(Token token) {
        return new ConvertException(
                token.location(),
                "the reader does not know the construct at \"" + token.text()
                        + "\"; a table may hold only names, numbers, strings, lists, dictionaries and calls");
    }
}
