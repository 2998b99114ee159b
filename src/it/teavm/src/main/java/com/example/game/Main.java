package com.example.game;

import com.example.game.temples.CryptTemple;
import com.example.game.temples.Temples;
import com.example.game.temples.WellSwitch;
import com.example.game.temples.WellTemple;
import com.example.game.temples.YardTemple;
import dev.temples.audit.Audit;
import dev.temples.house.Band;
import dev.temples.house.FamilyMember;
import dev.temples.house.House;
import dev.temples.house.HouseAnswers;
import dev.temples.house.OldHouse;
import dev.temples.model.Direction;
import dev.temples.model.RoomType;
import dev.temples.model.Temple;
import dev.temples.model.TempleBuilder;
import dev.temples.moves.Move;
import dev.temples.play.Fingerprint;
import dev.temples.play.MemoryBoard;
import dev.temples.play.Player;
import dev.temples.play.Run;
import dev.temples.play.Save;
import dev.temples.play.StoredTemple;
import dev.temples.solve.Solver;

/** Uses each package of the model, since TeaVM compiles only what a game can reach. */
public class Main {
    public static void main(String[] args) {
        for (Temple temple : Temples.all()) {
            System.out.println(temple.id() + " is " + Solver.solve(temple).verdict().keyword());
            System.out.println(Fingerprint.of(temple) + " " + StoredTemple.of(temple).edition());
            win(temple);
        }
        System.out.println(Run.enter(WellTemple.TEMPLE, Save.NEW).set(WellSwitch.WaterState.LOW).text());
        System.out.println(Run.enter(YardTemple.TEMPLE, Save.NEW).go(Direction.EAST).text());
        patch();

        House house = OldHouse.plan(HouseAnswers.defaultHome(new FamilyMember("Max", Band.KID))).orElseThrow();
        Run moving = Run.enter(house.temple(), Player.hero("Max"), new MemoryBoard(house.quests()), Save.NEW);
        System.out.println(house.preview() + "\n" + house.summary() + "\n" + moving.save().toText());
    }

    /** Saves and loads before each move. */
    private static void win(Temple temple) {
        String saved = Save.NEW.toText();
        for (Move move : Solver.winningRoute(temple, Solver.DEFAULT_BUDGET).orElseThrow()) {
            Run run = Run.enter(temple, Save.fromText(saved));
            run.fightLeavingDrop();
            run.hint().ifPresent(hint -> System.out.println(hint.text()));
            if (run.make(move).isDone() && run.hasWon()) {
                System.out.println(temple.id() + " is won");
            }
            saved = run.save().toText();
        }
        System.out.println(saved);
    }

    private static void patch() {
        Run run = Run.enter(CryptTemple.TEMPLE, Save.NEW);
        run.go(Direction.NORTH);
        run.take();
        TempleBuilder patched = CryptTemple.TEMPLE.toBuilder();
        patched.room("1F", 3, 0, RoomType.EMPTY);
        System.out.println(Run.enter(patched.build(), run.save()).arrival().text());

        patched.edit(run.position()).type(RoomType.EMPTY);
        Audit.of(patched.build()).findings().forEach(finding -> System.out.println(finding.message()));
    }
}
