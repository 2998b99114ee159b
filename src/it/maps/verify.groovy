def game = new dev.temples.maven.Game(binding.variables)

assert game.log().contains("keep: finishable")
assert game.exists("target/classes/com/example/maps/temples/KeepTemple.class")

game.withEachMapSpoilt { assert game.mavenFails("compile").contains("keep: unwinnable") }

// A drafted legend leaves rules to fill in, and the build names them.
def init = ["-Dtemples.sourceDirectory=drafted", "-Dtemples.map=src/main/resources/levels/keep.tmx"]
def log = game.mavenFails("temples:init", "temples:check", *init)
assert game.read("drafted/keep.json").contains('"../src/main/resources/levels/keep.tmx"')
assert game.exists("drafted/.schemas/legend.schema.json")
assert !game.exists("drafted/starter.json")
assert log.contains("[ERROR] drafted/keep.json:[")

// The chest comes from a template, which libGDX may misread.
game.edit("pom.xml", "</project>", """<dependencies><dependency>
  <groupId>com.badlogicgames.gdx</groupId><artifactId>gdx</artifactId><version>1.13.5</version>
</dependency></dependencies></project>""")
assert game.mavenFails("temples:check") =~ /keep.tmx:\S+ ambiguous-map.*libGDX 1.13/
