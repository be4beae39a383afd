<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.jeton.runtime</artifactId>

  <!-- The optimising compiler shows faults in what threads share. -->
  <properties><jeton.testJit>-XX:TieredStopAtLevel=4</jeton.testJit></properties>

  <dependencies>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId></dependency>
    <dependency><groupId>com.google.jimfs</groupId><artifactId>jimfs</artifactId><version>1.3.2</version><scope>test</scope></dependency>
  </dependencies>
</project>
