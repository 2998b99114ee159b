package dev.temples.model;

/** One state of one switch. */
public record Setting(String switchName, String state) {}
