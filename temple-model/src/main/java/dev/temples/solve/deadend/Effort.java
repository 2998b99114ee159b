package dev.temples.solve.deadend;

/**
 * How long a {@link CaseSearch} may go on before it answers "perhaps".
 *
 * @param steps about how many steps in all
 * @param stepsOnFalseSets about how many after the first set of zones that balances but that no play ends in
 */
record Effort(long steps, long stepsOnFalseSets) {}
