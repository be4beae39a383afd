<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.jeton</groupId>
  <artifactId>jeton-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <name>Jeton</name>
  <description>Parallel programs as coloured Petri nets with Java in their transitions.</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>25</maven.compiler.release>
    <jeton.root>${maven.multiModuleProjectDirectory}</jeton.root>
    <xtext.version>2.42.0</xtext.version>
    <errorprone.version>2.46.0</errorprone.version>
    <nullaway.version>0.13.2</nullaway.version>
    <jeton.nullChecked>org.jeton</jeton.nullChecked>
  </properties>

  <modules>
    <module>runtime-lib/core</module>
    <module>codegen/language</module>
    <module>codegen/generator</module>
    <module>tracelog</module>
    <module>plugins/org.jeton.simulator</module>
    <module>plugins/org.jeton.cli</module>
    <module>releng/benchmarks</module>
    <module>examples</module>
  </modules>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId><artifactId>junit-bom</artifactId><version>5.13.4</version>
        <type>pom</type><scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.eclipse.xtext</groupId><artifactId>xtext-dev-bom</artifactId><version>${xtext.version}</version>
        <type>pom</type><scope>import</scope>
      </dependency>
      <!-- LSP4J asks for a version range, which makes Maven poll snapshot repositories. -->
      <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>2.13.2</version></dependency>
      <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.0</version><scope>provided</scope></dependency>
      <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope></dependency>
      <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><version>1.9.3</version><scope>test</scope></dependency>
      <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><version>1.4.1</version><scope>test</scope></dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.14.1</version></plugin>
        <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.8.1</version></plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId><version>3.5.4</version>
          <configuration>
            <systemPropertyVariables><jeton.root>${jeton.root}</jeton.root></systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin><artifactId>maven-jar-plugin</artifactId><version>3.4.2</version></plugin>
        <plugin>
          <groupId>biz.aQute.bnd</groupId><artifactId>bnd-maven-plugin</artifactId><version>7.2.1</version>
          <executions><execution><goals><goal>bnd-process</goal></goals></execution></executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- A module with a bnd.bnd is a plain jar that is also a bundle. -->
    <profile>
      <id>bundle</id>
      <activation><file><exists>${basedir}/bnd.bnd</exists></file></activation>
      <build>
        <plugins>
          <plugin><groupId>biz.aQute.bnd</groupId><artifactId>bnd-maven-plugin</artifactId></plugin>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <archive><manifestFile>${project.build.outputDirectory}/META-INF/MANIFEST.MF</manifestFile></archive>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The formatter, the linter and the type checks. `./mvnw -Pchecks spotless:apply` mends the format. -->
    <profile>
      <id>checks</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId><artifactId>spotless-maven-plugin</artifactId><version>3.5.0</version>
            <configuration>
              <java>
                <includes><include>src/**/*.java</include></includes>
                <palantirJavaFormat><version>2.90.0</version></palantirJavaFormat>
              </java>
            </configuration>
            <executions><execution><phase>validate</phase><goals><goal>check</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId><version>3.6.0</version>
            <dependencies>
              <dependency><groupId>com.puppycrawl.tools</groupId><artifactId>checkstyle</artifactId><version>13.5.0</version></dependency>
            </dependencies>
            <configuration>
              <configLocation>${jeton.root}/releng/checkstyle.xml</configLocation>
              <sourceDirectories><directory>${project.basedir}/src</directory></sourceDirectories>
              <includeResources>false</includeResources>
              <includeTestResources>false</includeTestResources>
            </configuration>
            <executions><execution><phase>validate</phase><goals><goal>check</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths>
                <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>${errorprone.version}</version></path>
                <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>${nullaway.version}</version></path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs>
                    <arg>-Werror</arg>
                    <arg>-Xlint:all,-processing,-classfile,-path</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.* -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=${jeton.nullChecked} -XepOpt:NullAway:JSpecifyMode=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The IDE. Without this profile the build needs nothing of Eclipse RCP, Tycho or ELK. -->
    <profile>
      <id>ide</id>
      <modules>
        <module>plugins/org.jeton.diagram</module>
        <module>releng/eclipse</module>
        <module>plugins/org.jeton.gef.compat</module>
        <module>plugins/org.jeton.ui</module>
        <module>features/org.jeton.feature</module>
        <module>releng/product</module>
        <module>plugins/org.jeton.ui.tests</module>
      </modules>
    </profile>
  </profiles>
</project>
