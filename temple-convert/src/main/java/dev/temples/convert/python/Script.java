package dev.temples.convert.python;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.convert.text.ConvertException;
import dev.temples.convert.text.SourceText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A Python file, from which single tables are picked by name. The rest of it is never parsed. */
public final class Script {
    private static final String TOP_LEVEL = "";

    private final Path file;
    private final List<Statement> statements = new ArrayList<>();

    private Script(Path file, List<List<Token>> lines) {
        this.file = file;
        String function = TOP_LEVEL;
        int bodyColumn = 1;
        for (List<Token> line : lines) {
            int column = line.get(0).location().column();
            if (column == 1 && (line.get(0).is("def") || line.get(0).is("class")) && line.size() > 1) {
                function = line.get(1).text();
                bodyColumn = 0;
                continue;
            }
            if (column == 1) {
                function = TOP_LEVEL;
            }
            bodyColumn = column == 1 || bodyColumn == 0 ? column : bodyColumn;
            statements.add(new Statement(line, function, column > bodyColumn));
        }
    }

    /** Reads a file; {@code role} says what it is needed for, should it be missing. */
    public static Script read(Path file, String role) {
        return new Script(file, Lexer.lines(SourceText.read(file, role)));
    }

    /** The table that the file's top level assigns to {@code name}. */
    public Expr table(String name) {
        return table(TOP_LEVEL, name);
    }

    /** The table that {@code function} assigns to {@code name}, once and whatever the options. */
    public Expr table(String function, String name) {
        Expr table = null;
        for (Statement statement : body(function)) {
            if (statement.startsWith(name) || (statement.startsWith("del") && statement.mentions(name))) {
                if (table != null || statement.nested()) {
                    throw statement.unknown(name);
                }
                table = statement.valueOf(name).orElseThrow(() -> statement.unknown(name));
            }
        }
        if (table == null) {
            throw missing("table " + name);
        }
        return table;
    }

    /** The names that a class, such as an enum, defines. */
    public List<String> membersOf(String type) {
        return body(type).stream().map(Statement::firstWord).toList();
    }

    /** The statements of a top-level function or class. */
    public List<Statement> body(String function) {
        List<Statement> body = statements.stream()
                .filter(statement -> statement.function().equals(function))
                .toList();
        if (body.isEmpty()) {
            throw missing(function.equals(TOP_LEVEL) ? "tables" : "definition of " + function);
        }
        return body;
    }

    private ConvertException missing(String what) {
        return new ConvertException(Location.startOf(file), "the file has no " + what + "; is it another version?");
    }
}
