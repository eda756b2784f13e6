version: v2
clean: true
inputs:
  - directory: ../../proto
managed:
  enabled: true
  override:
    - file_option: java_package
      value: picafija.v1
plugins:
  - protoc_builtin: java
    out: gen
  - local: protoc-gen-grpc-java
    out: gen
