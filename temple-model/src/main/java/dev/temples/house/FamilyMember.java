package dev.temples.house;

import dev.temples.internal.Spaces;

/**
 * One of the heroes who play.
 *
 * @param name as the family typed it; spaces are trimmed, and each run of spaces or control characters becomes one space
 * @param band which quests they get
 */
public record FamilyMember(String name, Band band) {
    /** Tidies the name. */
    public FamilyMember {
        StringBuilder tidy = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (!Character.isSpaceChar(c) && !Character.isISOControl(c)) {
                tidy.append(c);
            } else if (tidy.length() > 0 && tidy.charAt(tidy.length() - 1) != ' ') {
                tidy.append(' ');
            }
        }
        name = Spaces.strip(tidy.toString());
    }
}
