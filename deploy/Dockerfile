# Build from the repository's root: docker build -f deploy/Dockerfile -t tohit:1.1.0 .
FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/tohit UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy UV_PYTHON_DOWNLOADS=never
WORKDIR /source
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-default-groups --no-install-project
COPY README.md ./
COPY service service
RUN uv sync --locked --no-default-groups --no-editable

FROM python:3.13-slim
COPY --from=build /opt/tohit /opt/tohit
ENV PATH=/opt/tohit/bin:$PATH TOHIT_HOST=0.0.0.0 TOHIT_PORT=8000
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=15s \
    CMD ["python", "-c", "import os, urllib.request as u; u.urlopen('http://127.0.0.1:%s/healthz' % os.environ['TOHIT_PORT'])"]
ENTRYPOINT ["tohit"]
CMD ["serve"]
