# Two nodes on PostgreSQL, behind nginx. See docs/deploying.md.

name: picafija

x-node: &node
  build:
    context: ../..
    dockerfile: deploy/Dockerfile
  environment:
    PICAFIJA_DATABASE: postgres://picafija@database/picafija
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    PICAFIJA_PUBLIC_URL: ${PICAFIJA_PUBLIC_URL:-http://localhost:8080}
    PICAFIJA_PLATFORM_KEY: ${PICAFIJA_PLATFORM_KEY:-}
    PICAFIJA_TRUSTED_PROXY: 172.30.51.10
  healthcheck:
    # The image has no curl, so bash asks.
    test:
      - CMD
      - bash
      - -c
      - exec 3<>/dev/tcp/127.0.0.1/50051 && printf 'GET /readyz HTTP/1.0\r\n\r\n' >&3 && grep -q ' 200 ' <&3
    interval: 5s
  depends_on:
    database:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 15s
  read_only: true
  cap_drop: [ALL]

services:
  node-1:
    <<: *node
    networks:
      default:
        ipv4_address: 172.30.51.11

  node-2:
    <<: *node
    networks:
      default:
        ipv4_address: 172.30.51.12

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: picafija
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, picafija]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped

  proxy:
    image: nginx:stable
    # Each open stream takes two of nginx's connections, and the image allows 1,024 to a worker.
    command:
      - sh
      - -c
      - sed -i 's/worker_connections .*/worker_connections 16384;/' /etc/nginx/nginx.conf && exec nginx -g 'daemon off; worker_rlimit_nofile 32768;'
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    ports:
      - 127.0.0.1:8080:8080
      - 127.0.0.1:50051:50051
    networks:
      default:
        ipv4_address: 172.30.51.10
    depends_on: [node-1, node-2]
    restart: unless-stopped

networks:
  # The addresses are fixed, because nginx looks a name up only when it starts.
  default:
    ipam:
      config:
        - subnet: 172.30.51.0/24
          ip_range: 172.30.51.128/25

volumes:
  database:
