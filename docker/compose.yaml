# In this folder:
#   echo "DATKEEP_DB_PASSWORD=$(openssl rand -hex 24)" >> .env
#   docker compose up --build --detach
# Any other setting goes in .env too. See docs/hosting.md.
name: datkeep

services:
  datkeep:
    build: &build
      context: ..
      dockerfile: docker/Dockerfile.${DATKEEP_BUILD:-jvm}
    env_file: &more
      - path: .env
        required: false
    environment: &settings
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/datkeep
      QUARKUS_DATASOURCE_USERNAME: datkeep
      QUARKUS_DATASOURCE_PASSWORD: &password ${DATKEEP_DB_PASSWORD:?choose a database password and put it in docker/.env}
      DATKEEP_ADMIN_PASSWORD:
      DATKEEP_TRUSTED_PROXIES:
      DATKEEP_PUBLISH: ${DATKEEP_PUBLISH:-127.0.0.1:8080}
    entrypoint: [sh, /trust-proxy, datkeep]
    ports:
      - ${DATKEEP_PUBLISH:-127.0.0.1:8080}:8080
    volumes:
      - ./trust-proxy:/trust-proxy:ro
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: [CMD, curl, --fail, --silent, --noproxy, "*", "http://127.0.0.1:8080/q/health/ready"]
      interval: 15s
      timeout: 10s
      start_period: 120s
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Uploads in progress get 30 s to finish.
    stop_grace_period: 60s
    restart: unless-stopped

  # Writes a backup at 04:00 UTC, and keeps up to seven. It reads the reserve of free space from .env.
  backup:
    build: *build
    env_file: *more
    environment: *settings
    entrypoint:
      - sh
      - -c
      - while sleep $$((86400 - ($$(date +%s) - 14400) % 86400)); do sh /datkeep-backup /data 7; done
    volumes:
      - ../deploy/datkeep-backup:/datkeep-backup:ro
      - backups:/data
    depends_on: [datkeep]
    healthcheck:
      disable: true
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  postgres:
    # A volume opens only with the major version that made it.
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_DB: datkeep
      POSTGRES_USER: datkeep
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: the temporary server of the first start listens on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=datkeep, --dbname=datkeep]
      interval: 5s
      timeout: 5s
      start_period: 60s
    shm_size: 128mb
    stop_grace_period: 60s
    restart: unless-stopped

volumes:
  backups:
  data:
  postgres:
