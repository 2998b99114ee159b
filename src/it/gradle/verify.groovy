def game = new dev.temples.maven.Game(binding.variables)
game.copy("../game/src/main/temples", "src/main/temples")
game.copy("../processor/src/main/java", "src/main/java")
String[] gradle = ["gradle", "compileJava", "--no-daemon", "--info", "-Dmaven.repo.local=$localRepositoryPath"]

assert game.run(gradle).contains("crypt: finishable")
assert game.exists("build/classes/java/main/com/example/game/CryptTemple.class")
assert game.exists("build/temples/index.html")

game.edit("src/main/java/com/example/game/Main.java", "starts in", "begins in")
assert game.run(gradle).contains("Incremental compilation of")

game.removeKey()
def log = game.runFails(gradle)
assert log.contains("softlock (R2)")
assert !log.contains("cannot find symbol")
