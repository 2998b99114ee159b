repo=${MAVEN_REPO:-$HOME/.m2/repository}
model=$repo/dev/temples/temple-model/0.1.0-SNAPSHOT/temple-model-0.1.0-SNAPSHOT.jar
compiler=$repo/dev/temples/temple-compiler/0.1.0-SNAPSHOT/temple-compiler-0.1.0-SNAPSHOT.jar
jackson=$repo/com/fasterxml/jackson/core/jackson-core/2.23.0/jackson-core-2.23.0.jar
javapoet=$repo/com/palantir/javapoet/javapoet/0.23.0/javapoet-0.23.0.jar

javac -Xlint:all -Werror -d out -cp "$model" \
  -processorpath "$compiler:$model:$jackson:$javapoet" \
  -Atemples.sourceDirectory=src/main/temples \
  src/main/java/com/example/game/*.java
