<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.certune</groupId>
    <artifactId>certune-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>certune-prelink</artifactId>
  <description>A step of the build, which is not shipped: it gives each lambda a class.</description>

  <properties>
    <test.jitTier>1</test.jitTier>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.9.1</version>
    </dependency>
  </dependencies>
</project>
