<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.temples</groupId>
    <artifactId>temples-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>temple-convert</artifactId>
  <name>Temple converters</name>
  <description>Converts the dungeons of two classic games from their public sources.</description>

  <dependencies>
    <dependency>
      <groupId>dev.temples</groupId>
      <artifactId>temple-compiler</artifactId>
    </dependency>
  </dependencies>
</project>
