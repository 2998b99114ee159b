package dev.temples.convert.python;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.convert.text.ConvertException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One call, as written. */
public record Call(String name, List<Expr> arguments, Map<String, Expr> keywords, Location location) {
    /** The argument at {@code index}, which must be there. */
    public Expr argument(int index) {
        if (index >= arguments.size()) {
            throw new ConvertException(location, name + " needs at least " + (index + 1) + " unnamed arguments");
        }
        return arguments.get(index);
    }

    /** The argument at {@code index} or under {@code keyword}, unless it is absent or {@code None}. */
    public Optional<Expr> optional(int index, String keyword) {
        return Optional.ofNullable(index < arguments.size() ? arguments.get(index) : keywords.get(keyword))
                .filter(value -> !value.is("None"));
    }

    /** The stop for a call whose meaning the reader does not know. */
    public ConvertException unknown() {
        return new ConvertException(location, "the reader does not know the call " + name + "(...)");
    }
}
