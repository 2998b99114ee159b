/** What a game ships: temples as values, their rules of play, and the checks on them. */
@SuppressWarnings("module") // The compiler is built after this module, so javac cannot find it.
module dev.temples.model {
    requires static org.jspecify;

    exports dev.temples;
    exports dev.temples.audit;
    exports dev.temples.house;
    exports dev.temples.model;
    exports dev.temples.moves;
    exports dev.temples.play;
    exports dev.temples.solve;
    exports dev.temples.explain to
            temple.compiler;
    exports dev.temples.internal to
            temple.compiler;
    exports dev.temples.logic to
            temple.compiler;
    exports dev.temples.moves.graph to
            temple.compiler;
    exports dev.temples.world to
            temple.compiler;
}
