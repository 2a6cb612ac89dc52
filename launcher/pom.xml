<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.certune</groupId>
    <artifactId>certune-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>certune-launcher</artifactId>
  <description>The main class, which loads the other jars as modules.</description>

  <properties>
    <test.jitTier>1</test.jitTier>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Main-Class>org.certune.launcher.Bootstrap</Main-Class>
              <Add-Exports>java.base/jdk.internal.module java.base/jdk.internal.loader</Add-Exports>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
