# Replicas of the service behind nginx. docs/hosting.md explains the settings.
name: spacelanes

services:
  app:
    build: .
    environment:
      SPACELANES_LOG_LEVEL: ${SPACELANES_LOG_LEVEL:-info}
      SPACELANES_ROOT_PATH: ${SPACELANES_ROOT_PATH:-}
      SPACELANES_ATLAS: ${SPACELANES_ATLAS:-} # like marches=/atlases/spinward-marches.tab
    volumes: ["${SPACELANES_ATLAS_FOLDER:-./atlases}:/atlases:ro"]
    deploy:
      replicas: ${SPACELANES_REPLICAS:-2}
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    restart: unless-stopped
    stop_grace_period: 30s # the service gives running requests 25

  proxy:
    image: nginx:1.28-alpine
    ports: ["${SPACELANES_PORT:-8000}:8080"]
    volumes: ["./deploy:/etc/spacelanes:ro"]
    # Paths in the configuration are relative: to its folder for includes, and otherwise to -p.
    command: [nginx, -p, /var/cache/nginx, -c, /etc/spacelanes/nginx.conf]
    depends_on:
      app:
        condition: service_healthy
        restart: true # which also empties the cache of an older release's answers
    tmpfs: ["/var/cache/nginx:size=320m,mode=755"]
    restart: unless-stopped
    stop_grace_period: 30s # so does nginx
