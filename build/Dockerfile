# The sync server alone. From the project's root: docker build -f build/Dockerfile -t pipbook-server .
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN node -e "import('./build/scripts/buildServer.ts').then(({ buildServer }) => buildServer())"

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /source/node_modules/better-sqlite3 node_modules/better-sqlite3
COPY --from=build /source/out/server/main.js server.mjs
RUN install -d -o node -g node -m 700 /data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=47311 DATA_DIR=/data
VOLUME /data
EXPOSE 47311
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/ready`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "server.mjs"]
