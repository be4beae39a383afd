<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>
  <artifactId>jeton-examples</artifactId>
  <description>Puts the examples' Java under the checks. The nets compile it themselves and need nothing from here.</description>

  <properties>
    <jeton.nullChecked>ants,edges,ft,heatflow,poisson,qr,stealing,summa,words</jeton.nullChecked>
  </properties>

  <!-- No JSpecify: a net's sources see only the runtime. -->
  <dependencies>
    <dependency><groupId>org.jeton</groupId><artifactId>org.jeton.runtime</artifactId><version>${project.version}</version></dependency>
  </dependencies>

  <build>
    <!-- Every folder beside this file is an example. -->
    <directory>${jeton.root}/target/examples</directory>
    <sourceDirectory>${project.basedir}</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration><excludes><exclude>*/src/test/**</exclude></excludes></configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId><artifactId>spotless-maven-plugin</artifactId>
            <configuration><java><includes><include>*/src/**/*.java</include></includes></java></configuration>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <configuration>
              <sourceDirectories><directory>${project.basedir}</directory></sourceDirectories>
              <!-- An example's package is named as a user would name it, outside org.jeton. -->
              <violationIgnore>PackageName</violationIgnore>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
