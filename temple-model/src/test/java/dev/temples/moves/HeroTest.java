package dev.temples.moves;

import static dev.temples.model.Sketch.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.temples.model.Direction;
import dev.temples.model.Item;
import dev.temples.model.Passage;
import dev.temples.model.Sketch;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class HeroTest {
    @Test
    void takingIsAChoiceAndHappensOnce() {
        Hero beside = play(Sketch.of("E-kL."), "e");

        assertThat(beside.keys()).isZero();
        assertThat(beside.refusal(new Move.Go(east(beside)))).contains(Refusal.SHUT);
        assertThat(beside.refusal(new Move.Open(east(beside)))).contains(Refusal.NO_KEY);
        assertThat(play(Sketch.of("E-kL."), "et").refusal(new Move.Take(at(0, 1))))
                .contains(Refusal.NOTHING_TO_TAKE);
    }

    @Test
    void oneKeyOpensBothWays() {
        Hero back = play(Sketch.of("E-kL."), "etoew");

        assertThat(back.keys()).isZero();
        assertThat(back.refusal(new Move.Open(east(back)))).contains(Refusal.NOTHING_TO_OPEN);
    }

    @Test
    void aLockCanBeOpenedWhileItsItemIsMissing() {
        TempleBuilder temple = Sketch.of("E-kL.");
        temple.edit(at(0, 1)).needs(Direction.EAST, Item.of("Lamp"));
        Hero hero = play(temple, "eto");

        assertThat(hero.refusal(new Move.Go(east(hero)))).contains(Refusal.MISSING_ITEM);
    }

    @Test
    void bombsNeverRunOutAfterShopping() {
        Hero browsing = play(Sketch.of("E-$*.*.*."), "e");

        assertThat(browsing.refusal(new Move.Open(east(browsing)))).contains(Refusal.NO_BOMB);
        assertThat(play(Sketch.of("E-$*.*.*."), "etoeoeoe").position()).isEqualTo(at(0, 4));
    }

    @Test
    void theRunIsWonAtTheExitAndEndsThere() {
        assertThat(play(Sketch.of("E-K-B-M"), "eteeww").hasWon()).isFalse();
        assertThat(play(Sketch.of("E-K-B-M"), "eteewww").legalMoves()).isEmpty();
        assertThat(play(Sketch.of("E-K-B-M-G"), "eteewww").hasWon()).isFalse();
        assertThat(play(Sketch.of("E-K-B-M-G"), "eteee").hasWon()).isTrue();
        assertThat(play(Sketch.of("E-K-B-M-G").endsInMasterRoom(true), "etee").hasWon())
                .isTrue();
    }

    @Test
    void aMoveFromAnotherRoomIsRefused() {
        Hero hero = play(Sketch.of("E-k-."), "");
        Move far = new Move.Go(hero.temple().exits(at(0, 1)).get(0));

        assertThatThrownBy(() -> hero.after(far)).hasMessageContaining("NOT_HERE");
        assertThat(hero.refusal(new Move.Take(at(0, 1)))).contains(Refusal.NOT_HERE);
    }

    @Test
    void resumingGivesTheSameHeroAndRefusesAnUnpaidLock() {
        Hero hero = play(Sketch.of("E-kLb-."), "etoet");
        Temple temple = hero.temple();

        Hero resumed = Hero.resuming(temple, hero.position(), hero.taken(), hero.opened(), false, false);

        assertThat(resumed).isEqualTo(hero).hasSameHashCodeAs(hero);
        assertThat(resumed.bombs()).isOne();
        assertThatThrownBy(() -> Hero.resuming(temple, at(0, 0), List.of(), hero.opened(), false, false))
                .hasMessageContaining("cannot have been opened");
    }

    /** e and w go, t takes, and o opens the east side. */
    private static Hero play(TempleBuilder temple, String moves) {
        Hero hero = Hero.entering(temple.build());
        for (int i = 0; i < moves.length(); i++) {
            hero = hero.after(
                    switch (moves.charAt(i)) {
                        case 'e' -> new Move.Go(east(hero));
                        case 'w' -> new Move.Go(exit(hero, Direction.WEST));
                        case 'o' -> new Move.Open(east(hero));
                        default -> new Move.Take(hero.position());
                    });
        }
        return hero;
    }

    private static Passage east(Hero hero) {
        return exit(hero, Direction.EAST);
    }

    private static Passage exit(Hero hero, Direction direction) {
        return hero.temple().exits(hero.position()).stream()
                .filter(passage -> passage.direction().equals(Optional.of(direction)))
                .findFirst()
                .orElseThrow();
    }
}
