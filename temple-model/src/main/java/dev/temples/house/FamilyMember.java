package dev.temples.house;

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
            } else if (!tidy.isEmpty() && tidy.charAt(tidy.length() - 1) != ' ') {
                tidy.append(' ');
            }
        }
        name = tidy.toString().strip();
    }
}
