/** What a game ships: temples as values, their rules of play, and the checks on them. */
module dev.temples.model {
    requires static org.jspecify;

    exports dev.temples;
    exports dev.temples.audit;
    exports dev.temples.house;
    exports dev.temples.model;
    exports dev.temples.moves;
    exports dev.temples.play;
    exports dev.temples.solve;
}
