<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.jeton.diagram</artifactId>
  <description>A net as a picture, and canvas commands as text edits. It needs no display.</description>

  <dependencies>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.graphics</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.viewer</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.resolver</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.eclipse.elk</groupId><artifactId>org.eclipse.elk.alg.layered</artifactId><version>0.12.1</version></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId></dependency>
  </dependencies>
</project>
