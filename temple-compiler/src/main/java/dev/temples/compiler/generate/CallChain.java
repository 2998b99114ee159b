package dev.temples.compiler.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Calls that follow one another in generated code, as on a builder. Their arguments are given as values. */
final class CallChain {
    private static final int LINE_WIDTH = 110;

    private final ValueExpressions values;
    private final List<String> calls = new ArrayList<>();
    private final String start;

    /** @param start the code on which the first call is made */
    CallChain(ValueExpressions values, String start) {
        this.values = values;
        this.start = start;
    }

    CallChain call(String method, Object... arguments) {
        return callWithCode(method, values.arguments(arguments));
    }

    CallChain callWithCode(String method, String arguments) {
        calls.add("." + method + "(" + arguments + ")");
        return this;
    }

    CallChain callIf(boolean isWanted, String method, Object... arguments) {
        return isWanted ? call(method, arguments) : this;
    }

    CallChain callIfAny(String method, Optional<?> argument) {
        return argument.isPresent() ? call(method, argument.get()) : this;
    }

    CallChain callIfAny(String method, List<?> argument) {
        return callIf(!argument.isEmpty(), method, argument);
    }

    String expression() {
        return start + String.join("", calls);
    }

    /** The same, with a line for each call if one line would be too long. */
    String statement() {
        String line = expression();
        return line.length() <= LINE_WIDTH ? line : start + String.join("\n        ", calls);
    }
}
