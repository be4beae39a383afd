<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-eclipse</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../../releng/eclipse</relativePath>
  </parent>
  <artifactId>org.jeton.feature</artifactId>
  <packaging>eclipse-feature</packaging>
</project>
