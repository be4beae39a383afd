<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.jeton.generator</artifactId>

  <dependencies>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.opencl</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.resolver</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>com.palantir.javapoet</groupId><artifactId>javapoet</artifactId><version>0.12.0</version></dependency>
    <!-- JCPP's other libraries serve its own command line and its Ant task. -->
    <dependency>
      <groupId>org.anarres</groupId><artifactId>jcpp</artifactId><version>1.4.14</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId><version>1.7.36</version><scope>runtime</scope></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId></dependency>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.monitoring</artifactId><version>${project.version}</version><scope>test</scope></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId><version>2.22.1</version><scope>test</scope></dependency>
  </dependencies>
</project>
