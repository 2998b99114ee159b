def game = new dev.temples.maven.Game(binding.variables)

assert game.log().contains("[INFO] crypt: finishable, 8 rooms on 1 floor\n")
assert game.log().contains("[INFO] Report: target/temples/index.html\n")
assert game.read("target/temples/report.json").contains('"finishable"')
assert game.exists("target/temples/crypt.layout.json")
assert game.exists("target/generated-sources/temples/com/example/game/temples/Temples.java")
assert game.java("com.example.game.Main").contains("Crypt starts in Porch")

def help = game.maven("temples:help", "-Ddetail")
["temples:generate", "temples:check", "temples.searchBudget", "temples.packageName"].each { assert help.contains(it) }
true
