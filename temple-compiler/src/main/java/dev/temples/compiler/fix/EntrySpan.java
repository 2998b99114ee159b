package dev.temples.compiler.fix;

/**
 * Where a member of an object, or an element of a list, stands in the text.
 *
 * @param key a member's key; an element's index in decimal
 * @param gap where the blanks and comments before it start
 * @param start its first character
 * @param value its value's first character
 * @param end the place after its value
 * @param comma the comma after it; -1 if there is none
 */
record EntrySpan(String key, int gap, int start, int value, int end, int comma) {
    boolean hasComma() {
        return comma >= 0;
    }

    int afterComma() {
        return hasComma() ? comma + 1 : end;
    }
}
