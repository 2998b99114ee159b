package dev.temples.house;

import dev.temples.internal.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The heroes, each with an id of their own, and who sleeps where. */
final class Family {
    /** The bedroom that the grown-ups share. The children's are numbered from 1. */
    static final int MAIN_BEDROOM = 0;

    /** A hero, with the number of their bedroom. */
    record Member(String id, Band band, int bedroom) {}

    private final List<Member> members = new ArrayList<>();

    Family(HouseAnswers answers) {
        Set<String> typed = new HashSet<>();
        boolean hasGrownUp = false;
        for (FamilyMember hero : answers.heroes()) {
            typed.add(fold(hero.name()));
            hasGrownUp |= hero.band() == Band.GROWN_UP;
        }
        int childRooms = Math.max(1, hasGrownUp ? answers.bedrooms() - 1 : answers.bedrooms());
        int children = 0;
        Set<String> given = new HashSet<>();
        for (FamilyMember hero : answers.heroes()) {
            String id = hero.name();
            for (int copy = 2; given.contains(fold(id)) || (copy > 2 && typed.contains(fold(id))); copy++) {
                id = hero.name() + " (" + copy + ")";
            }
            given.add(fold(id));
            int bedroom = hero.band() == Band.GROWN_UP ? MAIN_BEDROOM : 1 + children++ % childRooms;
            members.add(new Member(id, hero.band(), bedroom));
        }
    }

    private static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    List<Member> members() {
        return members;
    }

    List<String> ids() {
        List<String> ids = new ArrayList<>();
        for (Member member : members) {
            ids.add(member.id());
        }
        return ids;
    }

    String bedroomName(int bedroom) {
        List<String> names = new ArrayList<>();
        for (Member member : members) {
            if (member.bedroom() == bedroom) {
                names.add(member.id());
            }
        }
        if (names.size() == 1) {
            return names.get(0) + "'s bedroom";
        }
        return bedroom == MAIN_BEDROOM ? "Main bedroom" : Wording.and(names) + "'s room";
    }

    /** Names are left out, so that mending a typo in one moves no room. */
    long seed() {
        long seed = 0;
        for (Member member : members) {
            seed = seed * 31 + member.band().name().hashCode();
        }
        return seed;
    }
}
