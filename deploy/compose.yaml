# A server, a worker, PostgreSQL and Redis, for a proxy on the host. See docs/deploying.md.
name: spyhub

x-spyhub: &spyhub
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    DATABASE_URL: postgres://spyhub:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/spyhub
    REDIS_URL: redis://redis:6379/0
    SPYHUB_PUBLIC_URL: ${SPYHUB_PUBLIC_URL:-}
    SPYHUB_METRICS_TOKEN: ${SPYHUB_METRICS_TOKEN:-}
    SPYHUB_MAIL_FROM: ${SPYHUB_MAIL_FROM:-}
    # Such as smtp+tls://user:password@mail.example.org:587. Without it, no mail is sent.
    EMAIL_URL: ${EMAIL_URL:-}
    # The proxy arrives from Docker's gateway. Safe only while the port below is on loopback.
    FORWARDED_ALLOW_IPS: "*"
  volumes:
    # The secret key, and the automatic backups: the worker writes the daily ones, and whichever
    # service migrates writes one first. Both services must share it.
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  server:
    <<: *spyhub
    ports:
      - 127.0.0.1:8000:8000
    ulimits:
      nofile: 65536

  worker:
    <<: *spyhub
    command: worker
    healthcheck:
      disable: true

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: spyhub
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, spyhub]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that lasts.
    command: [redis-server, --save, ""]

volumes:
  data:
  postgres:
