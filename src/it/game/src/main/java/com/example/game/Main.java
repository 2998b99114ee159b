package com.example.game;

import com.example.game.temples.CryptRoom;
import com.example.game.temples.CryptTemple;

public class Main {
    public static void main(String[] args) {
        CryptRoom start = CryptTemple.ENTRANCE;
        System.out.println(CryptTemple.TEMPLE.name() + " starts in " + start.room().title());
        System.out.println("Its boss waits in " + CryptRoom.TOMB.room().label());
    }
}
