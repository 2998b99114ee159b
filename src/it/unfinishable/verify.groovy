def game = new dev.temples.maven.Game(binding.variables)
def log = game.log()

assert log.contains("[ERROR] src/main/temples/crypt.json:[14,")
assert log.count("softlock (R2): the hero can get stuck in Crypt") == 1
assert log.contains("<- the temple is lost here")
assert log.contains("1 of 1 temple has errors.")
assert game.read("target/temples/report.json").contains('"softlock"')
assert game.exists("target/temples/crypt.layout.json")
assert !game.exists("target/generated-sources")

assert game.maven("compile", "-Dtemples.failOnError=false").contains("DO NOT SHIP")
assert game.exists("target/classes/com/example/unfinishable/temples/CryptTemple.class")

assert game.mavenFails("compile", "-Dtemples.failOnError=ture").contains("must be true or false")
assert game.maven("compile", "-Dtemples.skip").contains("Temples are not checked")
