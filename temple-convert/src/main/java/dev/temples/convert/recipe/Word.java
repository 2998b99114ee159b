package dev.temples.convert.recipe;

import dev.temples.compiler.diagnostic.Location;
import dev.temples.compiler.json.Keywords;
import dev.temples.compiler.json.Spelling;
import dev.temples.convert.text.ConvertException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.function.Function;

/** A name or a number in a conversion file. Each accessor stops the conversion here if it makes no sense. */
public record Word(String text, Location location) {
    /** The thing that has this name, in any letter case. */
    public <T> T among(Collection<T> things, Function<T, String> name, String what) {
        for (T thing : things) {
            if (name.apply(thing).equalsIgnoreCase(text)) {
                return thing;
            }
        }
        throw new ConvertException(
                location,
                "this dungeon has no " + what + " called " + Spelling.quote(text)
                        + Spelling.suggestion(text, things.stream().map(name).toList()));
    }

    /** The choice that this word spells. */
    public <T> T keyword(Keywords<T> choices) {
        return choices.find(text)
                .orElseThrow(() -> new ConvertException(location, Spelling.quote(text) + " is not " + choices));
    }

    /** This path, whose folders may be parted by either kind of slash. */
    public Path path() {
        try {
            return Path.of(text.replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw new ConvertException(location, Spelling.quote(text) + " is no path: " + e.getReason());
        }
    }

    /** This number, in decimal or with {@code 0x}, from 0 to {@code max}. */
    public int numberUpTo(int max) {
        boolean hex = text.matches("0[xX]\\p{XDigit}{1,6}");
        int number = hex ? Integer.decode(text) : text.matches("\\d{1,6}") ? Integer.parseInt(text) : -1;
        if (number < 0 || number > max) {
            throw new ConvertException(location, Spelling.quote(text) + " is not a number from 0 to " + max);
        }
        return number;
    }
}
