package dev.temples.compiler.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.io.ContentReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says Jackson's complaints in a designer's words, without its advice on parser features. */
public final class SyntaxErrors {
    private static final Pattern CHARACTER_CODE = Pattern.compile("code (\\d+)");
    private static final Pattern WORD = Pattern.compile("^(?:Unrecognized|Non-standard) token '(.*?)'");

    private SyntaxErrors() {}

    /** What is wrong where the parser stopped. */
    public static String explain(JsonProcessingException e, JsonParser parser) {
        String message = e.getOriginalMessage();
        if (Character.isLowerCase(message.charAt(0))) {
            return message; // One of JsonFile's own.
        }
        return "not valid JSON: " + cause(message, parser.getParsingContext());
    }

    private static String cause(String message, JsonStreamContext open) {
        if (message.startsWith("Unexpected end-of-input")) {
            return message.contains("comment")
                    ? "a comment is never closed"
                    : open.inRoot() ? "the file ends too soon" : "the file ends before " + closing(open);
        }
        if (message.startsWith("Unexpected close marker")) {
            return open.inRoot() ? "this bracket closes nothing" : "expected " + closing(open);
        }
        if (message.startsWith("Illegal unquoted character")) {
            return "a closing quote is missing, or the text holds a line break or a tab (write \\n or \\t)";
        }
        if (message.startsWith("Unrecognized character escape") || message.contains("escape sequence")) {
            return "a backslash in text is written \\\\";
        }
        Matcher word = WORD.matcher(message);
        if (word.find()) {
            return Spelling.quote(word.group(1))
                    + " is no value; text goes in double quotes, and true, false and null are in lower case";
        }
        Matcher code = CHARACTER_CODE.matcher(message);
        if (code.find()) {
            return unexpected(Integer.parseInt(code.group(1)), message);
        }
        return message.replaceFirst("(?s)(: enable `|, from `[^`]*`).*?(\\)?)$", "$2");
    }

    private static String closing(JsonStreamContext open) {
        return (open.inArray() ? "the ] of the list" : "the } of the object") + " that opens on line "
                + open.startLocation(ContentReference.unknown()).getLineNr();
    }

    private static String unexpected(int character, String message) {
        if (character == '\'' || (character >= '\u2018' && character <= '\u201F')) {
            return "keys and text go in straight double quotes (\"), not " + Character.toString(character);
        }
        if (character == '`') {
            return "did not expect '`'; if the text was pasted with Markdown's ``` lines around it, delete them";
        }
        String name = Character.getName(character);
        String found = character > ' ' && character < 127
                ? "'" + (char) character + "'"
                : name != null ? "the character " + name : "an unknown character";
        if (message.contains("expecting comma")) {
            return "expected a comma or a closing bracket before " + found;
        }
        if (message.contains("expecting a colon")) {
            return "expected a colon before " + found;
        }
        return (message.contains("to start field name") ? "expected a key in double quotes, not " : "did not expect ")
                + found;
    }
}
