def game = new dev.temples.maven.Game(binding.variables)
def root = "target/generated-sources/temples/"
def sources = root + "com/example/rename/temples/"
assert game.exists(sources + "CryptTemple.java")
game.write(sources + "Mine.java", "package com.example.rename.temples; class Mine {}")
game.write("target/temples/mine.layout.json", "{}")

game.edit("src/main/temples/crypt.json", '"id": "crypt"', '"id": "tomb"')
game.maven("compile")
assert game.list(sources) == ["Mine.java", "Temples.java", "TombRoom.java", "TombTemple.java"]
assert !game.exists("target/classes/com/example/rename/temples/CryptTemple.class")
assert game.list("target/temples").findAll { it.endsWith(".layout.json") } == ["mine.layout.json", "tomb.layout.json"]

game.maven("compile", "-Dtemples.packageName=org.other")
assert game.list(sources) == ["Mine.java"]
assert game.exists(root + "org/other/TombTemple.java")
