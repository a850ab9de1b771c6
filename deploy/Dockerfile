# From the repository's root: docker build --file deploy/Dockerfile --tag merlon .

# This image has the compiler that the SQLite driver may need.
FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci --no-audit --no-fund \
  && npm pack --pack-destination /tmp \
  && npm install --no-audit --no-fund --prefix /opt/merlon /tmp/merlon-*.tgz

FROM node:24-bookworm-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates nmap \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data
COPY --from=build /opt/merlon /opt/merlon
ENV PATH=/opt/merlon/node_modules/.bin:$PATH DATA_DIR=/data HOST=0.0.0.0 INTERNAL_PORT=8081
USER node
WORKDIR /data
VOLUME /data
EXPOSE 8443
HEALTHCHECK --start-period=30s CMD ["node", "--eval", "fetch('http://127.0.0.1:8081/health/ready').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["merlon"]
CMD ["serve"]
