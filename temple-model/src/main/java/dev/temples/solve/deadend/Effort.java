package dev.temples.solve.deadend;

/**
 * How long a {@link CaseSearch} may go on before it answers "perhaps".
 *
 * @param steps about how many steps in all
 * @param stepsOnFalseSets about how many after the first set of zones that balances but that no play ends in
 * @param isThorough whether it looks closely at each candidate, and goes on to others where a guess fails
 */
record Effort(long steps, long stepsOnFalseSets, boolean isThorough) {}
