def game = new dev.temples.maven.Game(binding.variables)

assert !game.log().contains("[WARNING]")
assert !game.exists("target/temples")
["north", "south", "east"].each {
    def name = it.capitalize()
    assert game.list("$it/target/generated-sources/temples/com/example/$it/temples") ==
            [name + "Room.java", name + "Temple.java", "Temples.java"]
    assert game.exists("$it/target/classes/com/example/$it/temples/${name}Temple.class")
    assert game.exists("$it/target/temples/${it}.layout.json")
}
true
