# One container, with its rooms in a volume: docker compose up --detach
# Any setting of docs/hosting.md can go under `environment`.
name: speedway

services:
  speedway:
    build: .
    restart: unless-stopped
    ports:
      # Behind a proxy on this machine, use "127.0.0.1:8000:8000".
      - "8000:8000"
    volumes:
      - data:/data
    environment:
      SPEEDWAY_ADMIN_PASSWORD: ${SPEEDWAY_ADMIN_PASSWORD:-}
      SPEEDWAY_BACKUP_DIR: ${SPEEDWAY_BACKUP_DIR:-}
      SPEEDWAY_PUBLIC_URL: ${SPEEDWAY_PUBLIC_URL:-}
      SPEEDWAY_ROOM_PASSWORD: ${SPEEDWAY_ROOM_PASSWORD:-}
      SPEEDWAY_TRUSTED_PROXIES: ${SPEEDWAY_TRUSTED_PROXIES:-}
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
