package dev.temples.compiler.report;

import dev.temples.audit.Narration;
import dev.temples.compiler.json.JsonOut;
import dev.temples.compiler.source.CheckedTemple;
import dev.temples.model.Item;
import dev.temples.model.Lock;
import dev.temples.model.Position;
import dev.temples.model.Room;
import dev.temples.moves.Hero;
import dev.temples.moves.Move;
import dev.temples.solve.Reach;
import dev.temples.solve.Verdict;
import java.util.List;
import java.util.Set;

/**
 * Plays a losing play or a winning route with a real {@link Hero}, and records each state for the page. What is taken,
 * opened and kept only ever grows, so a state gives just the lengths of three lists that all states share.
 */
final class Replay {
    private static final int WITHOUT_LIMIT = -1;

    private Replay() {}

    static List<Move> moves(CheckedTemple checked) {
        return checked.solution().verdict() == Verdict.SOFTLOCK
                ? checked.solution().play()
                : checked.winningRoute();
    }

    static boolean endsStuck(Verdict verdict) {
        return verdict == Verdict.SOFTLOCK || verdict == Verdict.UNWINNABLE;
    }

    static void addTo(JsonOut data, TempleReport report, RoomIndex index) {
        List<Move> moves = moves(report.checked());
        if (moves.isEmpty() && !endsStuck(report.verdict())) {
            return;
        }
        Hero hero = Hero.entering(report.temple());
        JsonOut states =
                JsonOut.list().add(state("start", "start in " + hero.room().label(), hero, index));
        for (Move move : moves) {
            hero = hero.after(move);
            states.add(state(move.verb(), Narration.describe(report.temple(), move), hero, index));
        }
        if (!moves.isEmpty()) {
            String ending = hero.hasWon()
                    ? "the temple is won"
                    : Words.loss(report.checked().solution());
            data.put("play", belongings(hero, index).put("ending", ending).put("states", states));
        }
        if (endsStuck(report.verdict())) {
            data.put("outOfReach", outOfReach(hero, index));
        }
    }

    /** The order of the entries is that of {@code stateAt} in {@code player.js}. */
    private static JsonOut state(String verb, String text, Hero hero, RoomIndex index) {
        return JsonOut.list()
                .add(verb)
                .add(text)
                .add(index.of(hero.position()))
                .add(hero.keys())
                .add(hero.hasShopped() ? WITHOUT_LIMIT : hero.bombs())
                .add(hero.items().size())
                .add(hero.taken().size())
                .add(hero.opened().size());
    }

    private static JsonOut belongings(Hero hero, RoomIndex index) {
        JsonOut items = JsonOut.list();
        for (Item item : hero.items()) {
            Symbol symbol = item.equals(Item.PEGASUS) ? Symbol.MASTER : Symbol.of(item);
            items.add(JsonOut.list().add(symbol).add(item.title()));
        }
        JsonOut taken = JsonOut.list();
        for (Position cell : hero.taken()) {
            taken.add(index.of(cell));
        }
        JsonOut opened = JsonOut.list();
        for (Lock lock : hero.opened()) {
            opened.add(lock.index());
        }
        return JsonOut.object().put("items", items).put("taken", taken).put("opened", opened);
    }

    private static JsonOut outOfReach(Hero hero, RoomIndex index) {
        Set<Position> reachable = Reach.of(hero).rooms();
        JsonOut rooms = JsonOut.list();
        for (Room room : hero.temple().rooms()) {
            if (!reachable.contains(room.position())) {
                rooms.add(index.of(room.position()));
            }
        }
        return rooms;
    }
}
