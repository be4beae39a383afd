<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.jeton</groupId>
    <artifactId>jeton-eclipse</artifactId>
    <version>0.2.0-SNAPSHOT</version>
    <relativePath>../../releng/eclipse</relativePath>
  </parent>
  <artifactId>org.jeton.ui.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>

  <properties>
    <!-- As in the other modules, javac's stricter checks are for main source. -->
    <maven.main.skip>true</maven.main.skip>
    <skipTests>false</skipTests>
    <!-- Seconds that a test waits for a condition before it fails. -->
    <jeton.patience>60</jeton.patience>
    <!-- How often a time that is printed is taken. -->
    <jeton.rounds>1</jeton.rounds>
    <jeton.tasks>1</jeton.tasks>
  </properties>

  <build>
    <plugins>
      <!-- A stale launcher builds itself, which would rewrite the language's jar under the running workbench. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId><version>3.1.0</version>
        <executions>
          <execution>
            <id>ready-the-launcher</id>
            <phase>pre-integration-test</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <skip>${skipTests}</skip>
              <target>
                <exec executable="${jeton.root}/jeton" failonerror="true"><arg value="--version"/></exec>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId><artifactId>tycho-surefire-plugin</artifactId><version>${tycho.version}</version>
        <configuration>
          <!-- The tests start the IDE themselves: Tycho's UI harness would add Eclipse's own IDE to it. -->
          <useUIHarness>false</useUIHarness>
          <argLine>--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms128m</argLine>
          <forkedProcessTimeoutInSeconds>900</forkedProcessTimeoutInSeconds>
          <trimStackTrace>false</trimStackTrace>
          <systemProperties>
            <eclipse.product>org.jeton.ui.product</eclipse.product>
            <java.awt.headless>true</java.awt.headless>
            <org.eclipse.swt.image.disablement>desaturated</org.eclipse.swt.image.disablement>
            <jeton.launcher>${jeton.root}/jeton</jeton.launcher>
            <jeton.manual>${jeton.root}/docs</jeton.manual>
            <jeton.patience>${jeton.patience}</jeton.patience>
            <jeton.rounds>${jeton.rounds}</jeton.rounds>
            <jeton.tasks>${jeton.tasks}</jeton.tasks>
            <jeton.data>${project.build.directory}/work/jeton</jeton.data>
            <jeton.screenshots>${project.build.directory}/screenshots</jeton.screenshots>
          </systemProperties>
          <bundleStartLevel>
            <bundle><id>org.apache.aries.spifly.dynamic.bundle</id><level>2</level><autoStart>true</autoStart></bundle>
          </bundleStartLevel>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId><artifactId>target-platform-configuration</artifactId>
        <configuration>
          <dependency-resolution>
            <extraRequirements>
              <requirement><type>eclipse-feature</type><id>org.jeton.feature</id><versionRange>0.0.0</versionRange></requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
