# Checks every push. From a tag, it also builds the packages and publishes the browser version.
name: Check and release

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  packages:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-24.04
    # The oldest system that the Linux packages are to run on.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - name: Install the tools
        run: |
          apt-get update -qq
          apt-get install -y -qq gcc-mingw-w64-x86-64
          rustup target add wasm32-unknown-unknown x86_64-pc-windows-gnu
          cargo install wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | cut -d@ -f2)"
      - run: .ci/package linux windows web
      - uses: actions/upload-artifact@v4
        with:
          name: packages-main
          path: |
            target/dist/*
            !target/dist/web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/dist/web

  macos:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: .ci/package macos
      - uses: actions/upload-artifact@v4
        with:
          name: packages-macos
          path: target/dist/*

  release:
    needs: [packages, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
