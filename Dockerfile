FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_COMPILE_BYTECODE=1 UV_PROJECT_ENVIRONMENT=/opt/spacelanes UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# The dependencies come first, so that a change of code keeps their layer.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --no-install-project --no-build
COPY . .
RUN uv sync --locked --no-dev --no-editable

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home spacelanes
COPY --from=build /opt/spacelanes /opt/spacelanes
ENV PATH=/opt/spacelanes/bin:$PATH PYTHONUNBUFFERED=1 SPACELANES_HOST=0.0.0.0 SPACELANES_PORT=8000
USER 10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s CMD ["python", "-c", \
    "import os, urllib.request as u; u.urlopen('http://127.0.0.1:%s/healthz' % os.environ['SPACELANES_PORT'])"]
CMD ["spacelanes", "serve"]
