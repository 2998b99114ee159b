package dev.temples.solve;

/** The ways in which the searches skip work. Each is explained, with why it is sound, where it is applied. */
enum Reduction {
    /** {@link TrapBound} proves that no dead end lies ahead. */
    TRAP_BOUND,
    /** Every dead end ahead holds the hero's home, so its loot is taken at once. */
    EAGER_TAKING,
    /** There is a key for every lock ahead, or a Bomb for every cracked wall, so those are as good as doors. */
    PLENTY,
    /** Of loot or idle locks that are alike, only one is tried. */
    SYMMETRY,
    /** {@link WinBound} proves that no win lies ahead. */
    WIN_BOUND,
    /** A lock that pays for itself is opened at once when looking for a win. */
    SELF_PAYING
}
