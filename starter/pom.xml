<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.certune</groupId>
    <artifactId>certune-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>certune-starter</artifactId>
  <description>Writes a first study for a log.</description>

  <properties>
    <test.jitTier>1</test.jitTier>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.certune</groupId>
      <artifactId>certune-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.certune</groupId>
      <artifactId>certune-numerics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.certune</groupId>
      <artifactId>certune-logs</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.certune</groupId>
      <artifactId>certune-problem</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.certune</groupId>
      <artifactId>certune-host</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
