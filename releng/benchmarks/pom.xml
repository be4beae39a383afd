<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.jeton.benchmarks</artifactId>
  <description>Puts the benchmarks under the checks. The run script compiles them itself, since the baselines need MPJ Express.</description>

  <dependencies>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.charts</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId></dependency>
  </dependencies>
</project>
