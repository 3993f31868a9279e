# Seaboard with PostgreSQL and Redis. Settings go in a file called .env beside this one.

name: seaboard

services:
  seaboard:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DATABASE_URL: postgres://seaboard@postgres/seaboard
      # Apart from the URL, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
      REDIS_URL: redis://redis:6379
      SEABOARD_URL: ${SEABOARD_URL:-}
      SEABOARD_PROXIES: ${SEABOARD_PROXIES:-}
      SEABOARD_PASSWORD: ${SEABOARD_PASSWORD:-}
      SEABOARD_KEEP_DAYS: ${SEABOARD_KEEP_DAYS:-}
      SEABOARD_SECRET_KEY: ${SEABOARD_SECRET_KEY:-}
      SEABOARD_HSTS_SECONDS: ${SEABOARD_HSTS_SECONDS:-}
    # Loopback only, for nginx or a tunnel: whoever reaches the port can forge X-Forwarded-For.
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    ulimits:
      nofile: 65536
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: seaboard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    # Its own log would quote a failed statement, tokens and all.
    command: postgres -c log_min_error_statement=panic -c log_error_verbosity=terse
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username seaboard
      interval: 5s
      retries: 12
    restart: unless-stopped

  # It only passes signals between processes, and so stores nothing.
  redis:
    image: redis:7
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

volumes:
  data:
  postgres:
