# Diorama behind nginx, on PostgreSQL and Redis. docs/docker.md says what goes in .env.

x-diorama: &diorama
  build: .
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    DIORAMA_URL: ${DIORAMA_URL:?Set it in .env to the public address, such as https://levels.example.com}
    DIORAMA_SECRET_KEY: ${DIORAMA_SECRET_KEY:?Set it in .env to 50 or more random characters}
    DIORAMA_LOG_FORMAT: ${DIORAMA_LOG_FORMAT:-json}
    DIORAMA_LOG_LEVEL: ${DIORAMA_LOG_LEVEL:-INFO}
    DATABASE_URL: postgresql://diorama@postgres/diorama
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env to a random password}
    REDIS_URL: redis://redis:6379/0
    # No port of theirs is published, and the proxy replaces whatever address a client claims.
    FORWARDED_ALLOW_IPS: "*"
  volumes:
    - files:/data
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-health: &health
  interval: 10s
  timeout: 8s
  retries: 3
  start_period: 60s

services:
  web:
    <<: *diorama
    command: [diorama, serve, --host, 0.0.0.0, --port, "8000", --no-jobs]
    stop_grace_period: 30s
    deploy:
      replicas: ${WEB_COUNT:-2}
    healthcheck:
      <<: *health
      test: [CMD, python, -c, "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]

  worker:
    <<: *diorama
    command: [diorama, worker, --alive-file, /tmp/alive]
    stop_grace_period: 2m
    deploy:
      replicas: ${WORKER_COUNT:-1}
    healthcheck:
      <<: *health
      test: [CMD-SHELL, "find /tmp/alive -mmin -1 | grep -q ."]

  postgres:
    image: postgres:17
    user: postgres
    restart: unless-stopped
    # Each process may open 24 connections, so PostgreSQL's own 100 would allow only four.
    command: [postgres, -c, max_connections=300]
    shm_size: 256mb
    stop_grace_period: 1m
    environment:
      POSTGRES_USER: diorama
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env to a random password}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      <<: *health
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, diorama]

  redis:
    image: redis:7
    user: redis
    restart: unless-stopped
    # It holds nothing that must outlive it.
    command: [redis-server, --save, ""]
    tmpfs: /data
    healthcheck:
      <<: *health
      test: [CMD, redis-cli, ping]

  proxy:
    image: nginxinc/nginx-unprivileged:stable
    restart: unless-stopped
    ports:
      - ${HTTP_PORT:-80}:8080
      - ${HTTPS_PORT:-443}:8443
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ${CERTIFICATES:-./certificates}:/etc/nginx/certificates:ro
    depends_on:
      web: { condition: service_healthy }
    healthcheck:
      <<: *health
      test: [CMD, curl, --fail, --silent, --insecure, "https://127.0.0.1:8443/livez"]

volumes:
  database:
  files:
