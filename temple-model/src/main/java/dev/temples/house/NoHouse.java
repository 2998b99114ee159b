package dev.temples.house;

/**
 * Why a family's answers give no temple.
 *
 * @param answer the answer to change, as {@link HouseAnswers} and a house file name it, such as {@code heroes}
 * @param reason a sentence that says what is wrong
 */
public record NoHouse(String answer, String reason) implements HousePlan {
    @Override
    public House orElseThrow() {
        throw new IllegalStateException(reason);
    }
}
