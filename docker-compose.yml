# docker compose up --build                 then open http://localhost:8080
# docker compose up --build --scale app=3   three servers on one database
# docs/running/deploying.md explains the settings.
name: wordlink

services:
  app:
    build: .
    networks: [site]
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    stop_grace_period: 30s
    environment:
      DATABASE_URL: postgres://wordlink@postgres/wordlink?sslmode=disable
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-wordlink}
      # Without it, links use the address that each visitor came by.
      WORDLINK_BASE_URL: ${WORDLINK_BASE_URL:-}
      WORDLINK_ADMIN_TOKEN: ${WORDLINK_ADMIN_TOKEN:-}
      # The subnet holds nginx, and the gateway that a proxy on this machine comes by.
      WORDLINK_TRUSTED_PROXIES: ${WORDLINK_SUBNET:-172.30.87.0/24},${WORDLINK_FRONT_PROXIES:-}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17-alpine
    networks: [site]
    restart: unless-stopped
    shm_size: 256mb
    # Each server takes 22 connections, so this is enough for twelve.
    command: [postgres, -c, max_connections=300, -c, shared_buffers=512MB, -c, jit=off]
    environment:
      POSTGRES_USER: wordlink
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-wordlink}
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first-run server answers on the socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wordlink]
      interval: 2s
      timeout: 3s
      retries: 30

  proxy:
    image: nginx:1.28-alpine
    networks: [site]
    restart: unless-stopped
    ports:
      - ${WORDLINK_PUBLISH:-127.0.0.1:8080}:80
    volumes:
      - ./docs/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1/healthz"]
      interval: 10s
      timeout: 3s
    depends_on:
      app:
        condition: service_healthy

networks:
  site:
    ipam:
      config:
        - subnet: ${WORDLINK_SUBNET:-172.30.87.0/24}

volumes:
  data:
