<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>model-version</artifactId>
  <version>1</version>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.temples</groupId>
        <artifactId>temple-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions><execution><goals><goal>generate</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>old</id>
      <dependencies>
        <dependency>
          <groupId>dev.temples</groupId>
          <artifactId>temple-model</artifactId>
          <version>0.0.1</version>
          <scope>system</scope>
          <systemPath>@project.basedir@/../temple-model/target/temple-model-@project.version@.jar</systemPath>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
