package dev.temples.model;

/**
 * One level of an editor's map. Its tiles that are in no {@link Area} are wall, or outside.
 *
 * @param name also the name of its {@link Floor}
 * @param bounds its tiles, numbered as the editor shows them, so that they may start below 0
 */
public record Level(String name, Tiles bounds) {}
