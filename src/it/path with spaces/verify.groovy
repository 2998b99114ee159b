def game = new dev.temples.maven.Game(binding.variables)
assert game.exists("target/classes/com/example/spaces/temples/CryptTemple.class")
def source = "com/example/spaces/temples/CryptTemple.java"

game.copy("src/main/temples", "my temples/sub folder")
game.maven("temples:generate", "-Dtemples.sourceDirectory=my temples", "-Dtemples.outputDirectory=my java",
        "-Dtemples.reportDirectory=my reports", "-Duser.language=tr")
assert game.read("my java/" + source) == game.read("target/generated-sources/temples/" + source)
assert game.read("my reports/report.json").contains("my temples/sub folder/crypt.json")
