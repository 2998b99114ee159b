package dev.temples.play;

/**
 * A 64-bit FNV-1a hash of a row of values. Games store what it gives, so its arithmetic must never change. It is no
 * defence against forgery, and it starts far faster than a {@code MessageDigest}.
 */
final class Digest {
    private static final long PRIME = 0x100000001b3L;
    private static final long PRIME_TO_THE_EIGHTH = 0x1efac7090aef4a21L;
    private static final int DIGITS = 16;

    private long state = 0xcbf29ce484222325L;

    Digest add(long number) {
        if (number >>> Byte.SIZE == 0) {
            // Most numbers are small, and their seven bytes of zero only multiply.
            state = (state ^ number) * PRIME_TO_THE_EIGHTH;
            return this;
        }
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            state = (state ^ ((number >>> shift) & 0xff)) * PRIME;
        }
        return this;
    }

    Digest add(String text) {
        add(text.length());
        for (int i = 0; i < text.length(); i++) {
            state = (state ^ text.charAt(i)) * PRIME;
        }
        return this;
    }

    /** Well mixed, so that the sum of several values is a sound hash of them in any order. */
    long value() {
        long mixed = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }

    String hex() {
        String digits = Long.toHexString(value());
        return "0000000000000000".substring(digits.length()) + digits;
    }

    static boolean isHex(String text) {
        return text.length() == DIGITS && text.chars().allMatch(digit -> "0123456789abcdefABCDEF".indexOf(digit) >= 0);
    }
}
