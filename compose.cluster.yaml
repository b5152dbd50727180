# Two servers on PostgreSQL and Redis, behind Caddy. Put POSTGRES_PASSWORD in .env, then:
#   docker compose --file compose.cluster.yaml up --detach
# With SITE=games.example.org in .env as well, Caddy gets a certificate for that name.
name: speedway-cluster

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-server: &server
  <<: *service
  build: .
  environment:
    SPEEDWAY_ADMIN_PASSWORD: ${SPEEDWAY_ADMIN_PASSWORD:-}
    SPEEDWAY_BACKUP_DIR: ${SPEEDWAY_BACKUP_DIR:-}
    SPEEDWAY_DATABASE_URL: postgresql://speedway@postgres/speedway
    PGPASSWORD: ${POSTGRES_PASSWORD:?Put a long random POSTGRES_PASSWORD in .env}
    SPEEDWAY_REDIS_URL: redis://redis
    SPEEDWAY_ROOM_PASSWORD: ${SPEEDWAY_ROOM_PASSWORD:-}
    # The servers publish no port, so only the proxy can reach them.
    SPEEDWAY_TRUSTED_PROXIES: "*"
  volumes:
    # The rooms are in PostgreSQL. This is for SPEEDWAY_BACKUP_DIR=/data/backups.
    - backups:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  one: *server
  two: *server

  proxy:
    <<: *service
    # Caddy 2.6 loses the body of a request that it retries on the other server.
    image: caddy:2.11
    ports: ["80:80", "443:443"]
    environment:
      SITE: ${SITE:-:80}
      SERVERS: one:8000 two:8000
    volumes:
      - ./deploy/cluster.Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [one, two]

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: speedway
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a long random POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, speedway]
      interval: 5s

  redis:
    <<: *service
    image: redis:7
    # It carries only hints, so it stores nothing.
    command: [redis-server, --save, ""]

volumes:
  backups:
  certificates:
  database:
