plugins {
    kotlin("jvm") version "2.3.21"
    kotlin("kapt") version "2.3.21"
}

repositories {
    mavenLocal()
    mavenCentral()
}

dependencies {
    implementation("dev.temples:temple-model:0.1.0-SNAPSHOT")
    kapt("dev.temples:temple-compiler:0.1.0-SNAPSHOT")
}

val temples = layout.projectDirectory.dir("src/main/temples")
val reports = layout.buildDirectory.dir("temples").get()
kapt {
    arguments {
        arg("temples.sourceDirectory", "$temples")
        arg("temples.reportDirectory", "$reports")
    }
}
tasks.matching { it.name == "kaptKotlin" }.configureEach {
    inputs.files(temples).withPathSensitivity(PathSensitivity.RELATIVE) // an edit to the JSON runs the check again
    outputs.dir(reports) // the build cache restores the reports with the classes
}
