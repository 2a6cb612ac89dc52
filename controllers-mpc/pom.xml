<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.certune</groupId>
    <artifactId>certune-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>certune-controllers-mpc</artifactId>
  <description>Nonlinear model predictive control on the emulator's mean.</description>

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
      <groupId>com.joptimizer</groupId>
      <artifactId>joptimizer</artifactId>
      <!-- Its dense interior-point method uses none of these. -->
      <exclusions>
        <exclusion>
          <groupId>log4j</groupId>
          <artifactId>log4j</artifactId>
        </exclusion>
        <exclusion>
          <groupId>net.sourceforge.csparsej</groupId>
          <artifactId>csparsej</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.ostermiller</groupId>
          <artifactId>utils</artifactId>
        </exclusion>
        <exclusion>
          <groupId>concurrent</groupId>
          <artifactId>concurrent</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
