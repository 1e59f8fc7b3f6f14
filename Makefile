# Each target installs what it lacks and then calls CMake. See docs/building.md.
PRESET ?= test
FUZZ_SECONDS ?= 60
PREFIX ?= /usr/local

.PHONY: all run serve test test-web test-golden test-all sanitize lint format bench fuzz help clean
.PHONY: install library install-library wasm calculator windows packages test-packages test-platforms test-promises promise
.NOTPARALLEL:

all: ## Build build/fray and the libraries
	@scripts/need build server
	cmake --preset default >/dev/null
	cmake --build build --target fray fray_static fray_shared

run: all ## Fight and forecast an example
	build/fray battle examples/clash.yaml
	build/fray odds examples/clash.yaml

serve: ## Serve a world at http://127.0.0.1:8080, kept in fray.db
	@scripts/need node
	@$(MAKE) --no-print-directory all
	build/fray serve

install: all ## Install the command and the libraries under PREFIX (/usr/local)
	cmake --install build --prefix "$(PREFIX:~/%=$(HOME)/%)"

library: ## Build only the libraries, in build/library
	@scripts/need build
	cmake --preset library >/dev/null
	cmake --build build/library

install-library: library ## Install only the libraries under PREFIX
	cmake --install build/library --prefix "$(PREFIX:~/%=$(HOME)/%)"

wasm: ## Build the engine as WebAssembly, in build/wasm/package
	scripts/wasm

calculator: wasm ## Build the calculator, a static page, in build/web/calculator
	scripts/calculator

windows: ## Build build/windows/fray.dll
	scripts/windows

packages: ## Make the Debian, npm, Python and Unity packages in build/packages
	scripts/package deb npm wheel unity

test: ## Run the quick tests
	@scripts/need build server test
	cmake --preset $(PRESET) >/dev/null
	cmake --build build
	ctest --preset test

test-web: calculator ## Run the browser tests
	@scripts/need build server node browser
	cmake -B build -G Ninja -DFRAY_WEB=ON >/dev/null
	cmake --build build --target fray
	scripts/web test

test-packages: packages ## Use each package from outside the checkout
	@scripts/need python hosts
	python3 -B -m unittest discover -s tests/package -p 'check_*.py'

test-promises: all ## Check that no promised function, call, flag, format or route is gone or has changed
	@scripts/need python abi
	python3 -B -m unittest discover -s tests/promises -p 'check_*.py'
	python3 -B tests/promises/promises.py

promise: all ## Record what is new as promised
	@scripts/need python abi
	python3 -B tests/promises/promises.py --renew

test-platforms: all windows ## Run fray.dll under Wine, complete in zsh and fish, and start from a bare Debian
	@scripts/need python wine shells
	python3 -B -m unittest discover -s tests/package -p platforms.py
	scripts/bare-debian

test-golden: ## Check the golden hashes with other compilers, levels and processors
	@scripts/need build server test clang aarch64
	scripts/golden

test-all: test test-web test-packages test-promises test-golden ## Run the quick tests, and the slow ones that need no root

sanitize: ## Run the quick tests under the address and undefined-behaviour sanitizers
	@scripts/need build server test
	cmake --preset sanitize >/dev/null
	cmake --build build/sanitize
	ctest --preset sanitize

lint: all ## Check the format, and run the linters
	@scripts/need build server test clang format lint node
	scripts/lint

format: ## Format the C sources and web/
	@scripts/need format node
	scripts/sources c h | xargs clang-format -i
	scripts/web format

bench: all wasm ## Run the benchmarks
	@scripts/need python browser
	cmake --build build --target bench_programs
	python3 bench/run.py

fuzz: ## Run each fuzzer for FUZZ_SECONDS (60)
	@scripts/need build server clang
	scripts/fuzz -max_total_time=$(FUZZ_SECONDS)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile

clean: ## Remove all that was built
	rm -rf build
