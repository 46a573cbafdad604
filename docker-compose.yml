# Put TELEGRAM_BOT_TOKEN in .env, then: docker compose up -d
#
# PostgreSQL and Redis have no network, and so need no password: the other containers reach them
# through sockets in shared volumes.
name: punchcity

x-logging: &logging
  driver: local

x-punchcity: &punchcity
  image: punchcity:local
  pull_policy: never
  init: true
  restart: unless-stopped
  logging: *logging
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file: .env
  environment:
    TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?put the token from @BotFather in .env}
    DATABASE_URL: postgres://punchcity@//run/postgresql/punchcity
    REDIS_URL: redis+socket:///run/redis/redis.sock
    PUNCHCITY_DATA: /data
    PUNCHCITY_HOST: 0.0.0.0
    PUNCHCITY_PORT: ${PUNCHCITY_PORT:-8000}
  volumes:
    - data:/data
    - postgres-socket:/run/postgresql
    - redis-socket:/run/redis
  depends_on:
    migrate: {condition: service_completed_successfully}

x-health: &health
  interval: 30s
  timeout: 10s
  start_period: 60s

services:
  postgres:
    image: postgres:17-alpine
    user: postgres
    shm_size: 256mb  # a parallel query can outgrow Docker's 64 MB
    network_mode: none
    restart: unless-stopped
    logging: *logging
    # Its log would otherwise quote a failed statement, and with it an order.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: punchcity
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    healthcheck:
      # Over loopback, since the server that sets up a new database listens on the socket too.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=punchcity]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7-alpine
    user: redis
    network_mode: none
    restart: unless-stopped
    logging: *logging
    command: [redis-server, --port, "0", --unixsocket, /data/redis.sock, --unixsocketperm, "666", --save, ""]
    volumes:
      - redis-socket:/data
    healthcheck:
      test: [CMD, redis-cli, -s, /data/redis.sock, ping]
      interval: 5s

  migrate:
    <<: *punchcity
    build: .
    command: [punchcity, migrate]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}

  web:
    <<: *punchcity
    command: [punchcity, web]
    ports:
      - 127.0.0.1:${PUNCHCITY_PORT:-8000}:${PUNCHCITY_PORT:-8000}
    healthcheck:
      <<: *health
      test: [CMD, python, -m, punchcity.probe, web, database]

  bot:
    <<: *punchcity
    command: [punchcity, bot]
    healthcheck:
      <<: *health
      test: [CMD, python, -m, punchcity.probe, web, heard_until, courier]

  worker:
    <<: *punchcity
    command: [punchcity, worker]
    healthcheck:
      <<: *health
      test: [CMD, python, -m, punchcity.probe, web, sweep]

  heavy-worker:
    <<: *punchcity
    command: [punchcity, worker, --queue, heavy]
    healthcheck:
      <<: *health
      test: [CMD, python, -m, punchcity.probe, web, heavy]

  beat:
    <<: *punchcity
    command: [punchcity, beat]
    healthcheck:
      <<: *health
      test: [CMD, python, -m, punchcity.probe, web, sweep]

volumes:
  data:
  postgres:
  postgres-socket:
  redis-socket:
