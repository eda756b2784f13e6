version: v2
clean: true
inputs:
  - directory: ../../proto
managed:
  enabled: true
  override:
    - file_option: go_package_prefix
      value: picafija.example/picafija/gen
plugins:
  - local: protoc-gen-go
    out: gen
    opt: paths=source_relative
  - local: protoc-gen-go-grpc
    out: gen
    opt: paths=source_relative
