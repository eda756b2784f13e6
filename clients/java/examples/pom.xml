<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>bot</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>picafija</groupId>
      <artifactId>picafija-client</artifactId>
      <version>0.1.0</version>
    </dependency>
  </dependencies>
</project>
