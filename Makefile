# Set-up and shortcuts. The build itself is CMake's.
#
# With CMAKE_PREFIX_PATH naming your own LLVM 22, nothing is installed.

ifeq ($(CMAKE_PREFIX_PATH),)
LLVM := /usr/lib/llvm-22
SETUP := ci/setup.sh
else
LLVM := $(firstword $(subst :, ,$(CMAKE_PREFIX_PATH)))
SETUP := :
endif
export CMAKE_PREFIX_PATH := $(or $(CMAKE_PREFIX_PATH),$(LLVM))
export PATH := $(LLVM)/bin:$(PATH):$(CURDIR)/build/actionlint/bin

JOBS ?= $(shell nproc)
PREFIX ?= /usr/local

.PHONY: all configure engines sanitize install package fuzz bench test lint format clean

all: configure
	cmake --build --preset default -j $(JOBS) --target firfuzz firfuzz-opt

configure:
	$(SETUP) build
	CC=clang CXX=clang++ cmake --preset default

engines: all
	cmake --build --preset default -j $(JOBS) --target firfuzz-engines

sanitize:
	$(SETUP) build
	CC=clang CXX=clang++ cmake --preset sanitize
	cmake --build --preset sanitize -j $(JOBS) --target firfuzz firfuzz-engines

install: engines
	cmake --install build --prefix '$(PREFIX)'

package: engines
	$(SETUP) package
	cd build && cpack

# Findings are what a campaign is for, so its exit status 1 is a success here.
fuzz: all
	build/bin/firfuzz fuzz --time 60s --out build/campaign || test $$? = 1

bench: all
	$(SETUP) benchmarks
	cmake --build --preset default -j $(JOBS) \
	  --target firfuzz-throughput firfuzz-pass-speed
	benchmarks/all.sh

test: configure
	$(SETUP) test
	cmake --build --preset default -j $(JOBS)
	ctest --preset default -j $(JOBS)

lint: configure
	$(SETUP) lint
	cmake --build --preset default --target firfuzz_pch
	ci/lint.sh

format:
	$(SETUP) lint
	git ls-files '*.cpp' '*.h' | xargs clang-format -i

clean:
	rm -rf build build-sanitize
