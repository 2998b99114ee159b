pluginManagement { repositories { mavenCentral() } }

rootProject.name = "game"

buildCache { local { directory = file("build-cache") } }
