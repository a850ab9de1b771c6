# The scaled topology. Put the variables below in deploy/.env, then, in this folder: docker compose up --detach
name: merlon

x-merlon: &merlon
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  init: true
  stop_grace_period: 15s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  volumes: ['data:/data']
  environment:
    DATABASE_URL: postgres://merlon:${POSTGRES_PASSWORD:?Set it to the output of openssl rand -hex 32}@postgres/merlon
    REDIS_URL: redis://redis
    SECRET_KEY: ${SECRET_KEY:?Set it to the output of openssl rand -hex 32}
    PUBLIC_URL: ${PUBLIC_URL:-https://localhost:8443}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  api:
    <<: *merlon
    command: [serve, --role, api]
    ports: ['${LISTEN_ON:-127.0.0.1}:8443:8443']

  worker:
    <<: *merlon
    command: [serve, --role, worker]
    deploy: { replicas: 2 }

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: merlon
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, merlon]
      interval: 3s
      retries: 20

  # It holds nothing that must last.
  redis:
    image: redis:7-bookworm
    restart: unless-stopped
    command: [redis-server, --save, '']

volumes:
  data:
  postgres:
