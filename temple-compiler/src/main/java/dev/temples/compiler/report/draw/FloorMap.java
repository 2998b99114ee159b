package dev.temples.compiler.report.draw;

/** The drawing of a floor or a level, without its row and column numbers. */
public record FloorMap(String name, Grid grid, Picture picture) {}
