# A tag such as v0.3.0 makes a draft release. Started by hand, this only builds and tests.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        # An archive runs on any Linux that is as new as the one that built it.
        system: [ubuntu-22.04, ubuntu-22.04-arm, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.11"}
      - run: scripts/test
      - if: github.ref_type == 'tag'
        run: test "$(build/tco --version)" = "tco ${GITHUB_REF_NAME#v}"
      - run: cpack --config build/CPackConfig.cmake -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            packages/*.tar.gz
            packages/*.deb
          if-no-files-found: error
  debian:
    strategy:
      matrix:
        include:
          - {name: page, command: scripts/test --web}
          - {name: portable, command: scripts/check-portable}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install --yes bzip2 ca-certificates
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with: {micromamba-binary-path: /usr/local/bin/micromamba, init-shell: none}
      - run: ${{ matrix.command }}
      - if: matrix.name == 'page'
        uses: actions/upload-artifact@v4
        with: {name: page, path: build-web/tco.html, if-no-files-found: error}
  release:
    if: github.ref_type == 'tag'
    needs: [program, debian]
    runs-on: ubuntu-latest
    permissions: {contents: write}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {path: release, merge-multiple: true}
      - name: Add the sources and their Homebrew formula
        run: |
          sources=tco-${GITHUB_REF_NAME#v}.tar.gz
          homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY
          git archive --prefix "${sources%.tar.gz}/" --output "release/$sources" HEAD
          sed -e 1d -e "s|@HOMEPAGE@|$homepage|" -e "s|@URL@|$homepage/releases/download/$GITHUB_REF_NAME/$sources|" \
            -e "s|@SHA256@|$(sha256sum "release/$sources" | cut -d' ' -f1)|" packaging/tco.rb.in >release/tco.rb
      - run: gh release create "$GITHUB_REF_NAME" release/* --draft --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
