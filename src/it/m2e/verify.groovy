def game = new dev.temples.maven.Game(binding.variables)
game.copy("../maps/src", "src")
def ide = new dev.temples.maven.Workspace(basedir.toPath())

assert ide.build().contains("keep: finishable")
assert ide.build().isEmpty()

game.withEachMapSpoilt { file ->
    ide.saved(file)
    assert ide.build().contains("keep: unwinnable")
    assert ide.markers().any { it.contains("unwinnable") }
} {
    assert ide.build().contains("keep: finishable")
    assert ide.markers().isEmpty()
    assert ide.build().isEmpty()
}

// Of a map outside the project, the IDE reports no change.
game.edit("src/main/resources/tiles/chest.tx", '"key"', '"Lantern"')
assert ide.build().contains("keep: unwinnable")
