FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/punchcity UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
WORKDIR /source
# The dependencies first, so that a change of code does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable && chmod -R a+rX /opt/punchcity

FROM python:3.11-slim
# A new volume takes its owner and mode from this folder.
RUN useradd --uid 10001 --home-dir /data punchcity && install -d -o punchcity -g punchcity -m 700 /data
COPY --from=build /opt/punchcity /opt/punchcity
ENV PATH=/opt/punchcity/bin:$PATH PUNCHCITY_DATA=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
CMD ["punchcity"]
