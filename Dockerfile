ARG BASE=python:3.12-slim
FROM ${BASE} AS build
# The image gets no pip of its own: this stage's installs into the environment from outside.
RUN python -m venv /opt/pip && /opt/pip/bin/pip install --no-cache-dir --quiet "pip>=22.3" \
    && python -m venv --without-pip /opt/speedway
COPY . /source
RUN /opt/pip/bin/pip --python /opt/speedway/bin/python install --no-cache-dir --quiet \
    --constraint /source/constraints.txt /source

FROM ${BASE}
RUN groupadd --gid 10001 speedway && useradd --uid 10001 --gid 10001 --no-create-home speedway \
    && install -d -o speedway -g speedway -m 700 /data
COPY --from=build /opt/speedway /opt/speedway
COPY deploy/healthcheck.py /opt/healthcheck.py
ENV PATH=/opt/speedway/bin:$PATH SPEEDWAY_HOST=0.0.0.0 SPEEDWAY_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=8s --start-period=20s CMD ["python", "/opt/healthcheck.py"]
ENTRYPOINT ["speedway"]
CMD ["serve"]
