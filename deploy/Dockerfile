# From the repository's root: docker build -f deploy/Dockerfile -t seaboard .

FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/seaboard \
    && /opt/seaboard/bin/pip install --no-cache-dir \
        -c requirements.txt -c requirements-postgres.txt '.[postgres]'

FROM python:3.11-slim
COPY --from=build /opt/seaboard /opt/seaboard
RUN useradd --system seaboard && install -d -o seaboard -m 700 /data
ENV PATH=/opt/seaboard/bin:$PATH SEABOARD_DATA=/data
USER seaboard
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["seaboard"]
CMD ["serve", "--bind", "0.0.0.0"]
