FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
COPY . $SRC/firfuzz
WORKDIR $SRC/firfuzz
RUN ci/oss-fuzz/setup.sh && cp ci/oss-fuzz/build.sh $SRC/
