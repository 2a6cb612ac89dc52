<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.certune</groupId>
    <artifactId>certune-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>certune-inputdesign</artifactId>
  <description>Fisher information, signal families and design criteria.</description>

  <properties>
    <!-- The filters need the optimising compiler, which takes half as long if it inlines and unrolls less. -->
    <test.jitOptions>-XX:FreqInlineSize=80 -XX:LoopMaxUnroll=8</test.jitOptions>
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
      <artifactId>certune-systems</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.joptimizer</groupId>
      <artifactId>joptimizer</artifactId>
    </dependency>
    <dependency>
      <groupId>org.certune</groupId>
      <artifactId>certune-formula</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
