# One image for the web processes and the workers. Node is used only to build the front end.

FROM node:22-slim AS frontend
WORKDIR /source
COPY frontend/package.json frontend/package-lock.json frontend/
RUN npm ci --prefix frontend --include=dev --no-audit --no-fund
COPY frontend frontend
COPY editor/scene/font editor/scene/font
RUN npm run --prefix frontend build

FROM python:3.11-slim AS package
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/diorama UV_LINK_MODE=copy
WORKDIR /source
COPY pyproject.toml uv.lock README.md LICENSE ./
RUN uv sync --frozen --no-dev --no-install-project
COPY manage.py hatch_build.py ./
COPY editor editor
COPY rendering rendering
COPY projects projects
COPY --from=frontend /source/projects/web projects/web
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home diorama && install -d -o diorama -m 700 /data
COPY --from=package /opt/diorama /opt/diorama
ENV PATH=/opt/diorama/bin:$PATH DIORAMA_DATA_DIR=/data NUMBA_CACHE_DIR=/home/diorama/numba
USER 10001
WORKDIR /home/diorama
VOLUME /data
EXPOSE 8000
CMD ["diorama", "serve", "--host", "0.0.0.0"]
