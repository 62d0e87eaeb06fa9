# From the top of a clone: docker build -f deploy/Dockerfile -t spyhub .
FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/spyhub \
    && /opt/spyhub/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --home-dir /data spyhub && install -d -o spyhub -g spyhub -m 700 /data
COPY --from=build /opt/spyhub /opt/spyhub
ENV PATH=/opt/spyhub/bin:$PATH SPYHUB_DATA_DIR=/data PYTHONUNBUFFERED=1
USER spyhub
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=2m \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
ENTRYPOINT ["spyhub"]
CMD ["serve", "--host", "0.0.0.0"]
