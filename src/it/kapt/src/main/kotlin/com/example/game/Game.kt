package com.example.game

import dev.temples.GenerateTemples

@GenerateTemples
class Game {
    fun start(): CryptRoom = CryptTemple.ENTRANCE
}
