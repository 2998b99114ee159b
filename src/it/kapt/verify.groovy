def game = new dev.temples.maven.Game(binding.variables)
game.copy("../game/src/main/temples", "src/main/temples")
String[] gradle = ["gradle", "classes", "--build-cache", "-Dmaven.repo.local=$localRepositoryPath"]

game.run(gradle)
assert game.exists("build/classes/java/main/com/example/game/CryptTemple.class")

game.removeKey()
assert game.runFails(gradle).contains("softlock (R2)")
game.restoreKey()
assert game.run(gradle).contains(":kaptKotlin FROM-CACHE")
assert !game.read("build/temples/report.json").contains('"softlock"')

game.copy("../maps/src", "src")
game.appendLine("build.gradle.kts", game.runFails(gradle), "kapt {")
game.run(gradle)
game.edit("src/main/resources/tiles/chest.tx", '"key"', '"Lantern"')
assert game.runFails(gradle).contains("unwinnable (R2)")
