def game = new dev.temples.maven.Game(binding.variables)
game.copy("../game/src/main/temples", "src/main/temples")
game.copy("../processor/src/main/java", "src/main/java")
String[] gradle = ["gradle", "compileJava", "--build-cache", "--info", "-Dmaven.repo.local=$localRepositoryPath"]

assert game.run(gradle).contains("crypt: finishable")
assert game.exists("build/classes/java/main/com/example/game/CryptTemple.class")
assert game.exists("build/temples/index.html")

game.edit("src/main/java/com/example/game/Main.java", "starts in", "begins in")
assert game.run(gradle).contains("Incremental compilation of")

game.removeKey()
def log = game.runFails(gradle)
assert log.contains("softlock (R2)")
assert !log.contains("cannot find symbol")
assert game.read("build/temples/report.json").contains('"softlock"')

game.restoreKey()
assert game.run(gradle).contains(":compileJava FROM-CACHE")
assert !game.read("build/temples/report.json").contains('"softlock"')

// A map that Gradle does not watch is refused, and the line in the error is the cure.
game.copy("../maps/src", "src")
game.appendLine("build.gradle.kts", game.runFails(gradle), "tasks.compileJava {")
assert game.run(gradle).contains("keep: finishable")

game.copy("src", "elsewhere/src")
["build.gradle.kts", "settings.gradle.kts", "gradle.properties"].each { game.write("elsewhere/$it", game.read(it)) }
assert game.run([*gradle, "-p", "elsewhere", "-Pcache=../build-cache"] as String[]).contains(":compileJava FROM-CACHE")

game.edit("src/main/resources/tiles/chest.tx", '"key"', '"Lantern"')
assert game.runFails(gradle).contains("unwinnable (R2)")

game.edit("build.gradle.kts", '"-Atemples.sourceDirectory=$temples", ', "")
log = game.runFails(gradle)
assert log.contains("-Atemples.sourceDirectory=" + new File(basedir, "src/main/temples").canonicalPath)
assert !log.contains("cannot find symbol")
