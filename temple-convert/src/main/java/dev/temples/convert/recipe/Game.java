package dev.temples.convert.recipe;

import dev.temples.model.Keyword;

/** A game whose dungeons can be converted, and the source that its reader was written for. */
public enum Game implements Keyword {
    ALTTP("alttp", "aerinon/ALttPDoorRandomizer", "5225ce996f91163ad24ba7edbc637b45d81cdaa1"),
    ZELDA("vglc", "TheVGLC/TheVGLC", "0e86a8f31f20ecad4eaa5741ff061af88767f7fb");

    private final String property;
    private final String repository;
    private final String commit;

    Game(String property, String repository, String commit) {
        this.property = property;
        this.repository = repository;
        this.commit = commit;
    }

    /** The parameter that names its checkout. */
    public String property() {
        return "temples." + property;
    }

    /** Its source's name on GitHub. */
    public String repository() {
        return repository;
    }

    /** The commit that the shipped dungeons come from. */
    public String commit() {
        return commit;
    }
}
