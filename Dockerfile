FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
# tini reaps the processes that a killed file filter leaves.
RUN apt-get update && apt-get install -y --no-install-recommends tini && rm -rf /var/lib/apt/lists/* \
    && install -d -o node -g node /data
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/schema schema
COPY --from=build /app/filters filters

# The server refuses to start on this address without QUIRE_TOKEN or QUIRE_ALLOW_UNAUTHENTICATED.
ENV NODE_ENV=production QUIRE_HOST=0.0.0.0 QUIRE_PORT=4000 QUIRE_DATA=/data
USER 1000:1000
VOLUME /data
EXPOSE 4000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.QUIRE_PORT}/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "node", "/app/dist/cli/main.js"]
CMD ["serve"]
