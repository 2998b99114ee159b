<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../parent</relativePath>
  </parent>
  <artifactId>parameters</artifactId>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.temples</groupId>
        <artifactId>temple-maven-plugin</artifactId>
        <version>@project.version@</version>
        <configuration>
          <packageName>com.example.world</packageName>
          <excludes>
            <exclude>drafts/**</exclude>
          </excludes>
          <severities>map=off, pointless-lock=error</severities>
          <ownKeys>difficulty, chestId</ownKeys>
          <failOnWarning>true</failOnWarning>
        </configuration>
        <executions>
          <execution>
            <goals><goal>generate</goal></goals>
          </execution>
          <execution>
            <id>bonus</id>
            <goals><goal>generate</goal></goals>
            <configuration>
              <sourceDirectory>src/bonus/temples</sourceDirectory>
              <packageName>com.example.bonus</packageName>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
