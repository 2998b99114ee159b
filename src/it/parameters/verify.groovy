def game = new dev.temples.maven.Game(binding.variables)

assert game.log().count("crypt: finishable, 8 rooms on 1 floor\n") == 2
assert game.exists("target/classes/com/example/world/CryptTemple.class")
assert game.exists("target/classes/com/example/bonus/CryptTemple.class")
assert game.read("target/temples/report.json").contains("src/main/temples/crypt.json")
assert game.read("target/temples-bonus/report.json").contains("src/bonus/temples/crypt.json")

game.edit("src/main/temples/crypt.json", '["compass"]', '["lamp"]')
def log = game.mavenFails("compile")
assert log =~ /\[WARNING] src\/main\/temples\/crypt.json:\S+ compass/
assert log.contains("temples.failOnWarning is true")

assert game.mavenFails("compile", "-Dtemples.searchBudget=1").contains("undecided (R2)")
