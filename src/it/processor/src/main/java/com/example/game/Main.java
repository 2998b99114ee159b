package com.example.game;

public final class Main {
    private static final CryptRoom START = CryptTemple.ENTRANCE;

    private Main() {}

    public static void main(String[] args) {
        System.out.println(CryptTemple.TEMPLE.name() + " starts in " + START.room().title());
    }
}
