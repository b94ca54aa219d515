# FILL_IN_LICENCE_HEADER

FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN git clone --depth 1 FILL_IN_REPOSITORY_URL $SRC/firfuzz
WORKDIR $SRC/firfuzz
RUN ci/oss-fuzz/setup.sh && cp ci/oss-fuzz/build.sh $SRC/
