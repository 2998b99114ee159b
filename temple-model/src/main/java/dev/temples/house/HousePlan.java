package dev.temples.house;

/** What the planner makes of a family's answers: a {@link House}, or {@link NoHouse} and the reason. */
public sealed interface HousePlan permits House, NoHouse {
    /**
     * The house.
     *
     * @throws IllegalStateException with the reason, if the answers give none
     */
    House orElseThrow();
}
