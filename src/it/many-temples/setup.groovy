def game = new dev.temples.maven.Game(binding.variables)
def moon = "$projects/../../generated-temples-example/src/main/temples/moon-temple"
def temple = game.read(moon + ".json")
def plan = game.read(moon + ".plan.json")

500.times {
    game.write("src/main/temples/moon-${it}.json", temple.replace('"moon-temple"', "\"moon-$it\""))
    game.write("src/main/temples/moon-${it}.plan.json", plan)
}
true
