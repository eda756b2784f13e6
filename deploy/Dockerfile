# From the repository's root: docker build -f deploy/Dockerfile -t picafija .

FROM rust:1-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked --bin picafija

FROM debian:bookworm-slim
# The roots to trust for an https --jwks or webhook, and for PostgreSQL.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/target/release/picafija /usr/local/bin/
RUN install -d -o 10001 -g 10001 -m 700 /data
USER 10001:10001
WORKDIR /data
ENV PICAFIJA_DATABASE=/data/picafija.db
EXPOSE 50051
# Hosting platforms name the port in PORT. PICAFIJA_LISTEN and --listen come before it.
ENTRYPOINT ["sh", "-c", "export PICAFIJA_LISTEN=\"${PICAFIJA_LISTEN:-0.0.0.0:${PORT:-50051}}\"; exec picafija \"$@\"", "picafija"]
