# Two nodes behind a proxy, on Postgres and NATS. Settings go in a .env file: see docs/operations.md.
# Only the proxy has a published port. The rest are on a network with no way in or out.
name: ninelives

x-node: &node
  build: .
  init: true
  read_only: true
  cap_drop: [ALL]
  restart: unless-stopped
  networks:
    # The name by which the proxy finds whichever nodes are running.
    inside: { aliases: [nodes] }
  environment: &settings
    DATABASE_URL: postgres://ninelives:${POSTGRES_PASSWORD:-inside-only}@postgres/ninelives
    NATS_URL: nats://node:${NATS_NODE_PASSWORD:-inside-only}@nats:4222
    # Docker picks the network from these, and the proxy replaces any forwarded address that a client sends.
    NINELIVES_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    NINELIVES_PUBLIC_URL: ${NINELIVES_PUBLIC_URL:-}
    NINELIVES_ADMIN_TOKEN: ${NINELIVES_ADMIN_TOKEN:-}
    NINELIVES_SIGNING_KEY: ${NINELIVES_SIGNING_KEY:-}
    NINELIVES_CORS_ORIGINS: ${NINELIVES_CORS_ORIGINS:-}
    NINELIVES_LOG_LEVEL: ${NINELIVES_LOG_LEVEL:-info}
  depends_on:
    postgres: { condition: service_healthy }
    nats: { condition: service_healthy }

services:
  node1:
    <<: *node
    # This one also saves a backup every day.
    environment:
      <<: *settings
      NINELIVES_BACKUP_FOLDER: /data/backups
    volumes: [backups:/data]
  node2: *node

  proxy:
    image: nginxinc/nginx-unprivileged:1.28-alpine
    restart: unless-stopped
    networks: [inside, outside]
    ports: ["${NINELIVES_LISTEN:-127.0.0.1:3000}:8080"]
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      # For a certificate and passwords, if you add them.
      - ./deploy/private:/etc/ninelives:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8081/readyz"]
      interval: 5s
      start_period: 120s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    networks: [inside]
    environment:
      POSTGRES_USER: ninelives
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-inside-only}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, because the image first runs a set-up server that listens only on its socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, ninelives]
      interval: 5s
      start_period: 60s

  nats:
    image: nats:2.11-alpine
    restart: unless-stopped
    networks: [inside]
    command: [--config, /etc/nats/ninelives.conf]
    environment:
      # NATS parses these as settings, so without quotes of their own it could take one for a number.
      NATS_NODE_PASSWORD: '"${NATS_NODE_PASSWORD:-inside-only}"'
      NATS_INTEGRATION_PASSWORD: '"${NATS_INTEGRATION_PASSWORD:-inside-only-reader}"'
    volumes: [./deploy/nats.conf:/etc/nats/ninelives.conf:ro]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 5s

networks:
  inside: { internal: true }
  outside:

volumes:
  postgres:
  backups:
