name: CI

on: [push, pull_request]

permissions:
  contents: read

env:
  # Each version of Rust has other lints, and cargo-public-api reads the reference of only a few.
  RUST_VERSION: "1.95"

jobs:
  rust:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup default "$RUST_VERSION"
      - run: .ci/tools
      - name: cargo fmt, cargo clippy, shellcheck and cargo doc
        run: .ci/lint
      - name: The tests, of which none may be skipped
        run: cargo test --locked
        env:
          FLIPERAMA_NO_SKIP: "1"
      - name: The Rust and C APIs against their baselines
        run: .ci/api/check

  python:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup default "$RUST_VERSION"
      - name: Make room for PyTorch
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
      - name: Allow the network namespace that Ray's tests run in
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: ruff, mypy, the tests with none skipped, and the Python API against its baseline
        run: .ci/python

  page:
    runs-on: ubuntu-24.04
    defaults:
      run:
        working-directory: web
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm ci
      - name: The page is built from these sources
        run: npx tsx tools/fresh.ts
      - name: The page's format, lints and types
        run: npm run check

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked

  downloads:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [rust, python, page, other-systems]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 libncurses-dev zip
      - run: rustup target add aarch64-unknown-linux-gnu x86_64-pc-windows-gnu
      - run: make wheels dist windows
      - uses: actions/upload-artifact@v7
        with:
          name: fliperama
          if-no-files-found: error
          path: |
            target/wheels/*.whl
            target/fliperama-*.tar.gz
            target/fliperama-*.zip
