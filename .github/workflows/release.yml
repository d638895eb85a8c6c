name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # A new advisory turns this red, and holds up nothing else.
  dependencies:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: EmbarkStudios/cargo-deny-action@v2
        with:
          command: check advisories licenses

  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ steps.pages.outputs.base_url }}/
    steps:
      - uses: actions/checkout@v4
      - id: pages
        uses: actions/configure-pages@v5
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo xtask web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - run: cp dist/icon-512-*.png icon.png
      - uses: actions/upload-artifact@v4
        with:
          name: icon
          path: icon.png
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist

  binary:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs a C library at least as new as its builder's.
          - { os: ubuntu-24.04, name: linux-x86_64 }
          - { os: windows-latest, name: windows-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
    runs-on: ${{ matrix.os }}
    env:
      # Where the binary's share links lead.
      LIANLIANKAN_SITE: ${{ needs.site.outputs.address }}
      FOLDER: lianliankan-${{ matrix.name }}
    steps:
      # Fixtures are compared byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo test --locked
      - run: cargo build --locked --release
      - run: cargo build --locked --release --package lianliankan-server
      - uses: actions/upload-artifact@v4
        with:
          name: server-${{ matrix.name }}
          path: |
            target/release/lianliankan-server
            target/release/lianliankan-server.exe
      - run: mkdir "$FOLDER" archive && cp LICENSE CREDITS.md NOTICES.txt "$FOLDER"
      - if: runner.os == 'Linux'
        run: |
          install -D -t "$FOLDER/bin" target/release/lianliankan
          install -Dm644 -t "$FOLDER/share/applications" assets/linux/lianliankan.desktop
          install -Dm644 assets/web/icon.svg "$FOLDER/share/icons/hicolor/scalable/apps/lianliankan.svg"
          tar -czf "archive/$FOLDER.tar.gz" "$FOLDER"
      - if: runner.os == 'Windows'
        run: |
          cp target/release/lianliankan.exe "$FOLDER"
          7z a "archive/$FOLDER.zip" "$FOLDER"
      - if: runner.os == 'macOS'
        uses: actions/download-artifact@v4
        with:
          name: icon
      - if: runner.os == 'macOS'
        run: |
          app=$FOLDER/Lianliankan.app
          mkdir -p "$app"/Contents/{MacOS,Resources}
          cp target/release/lianliankan "$app/Contents/MacOS"
          cp NOTICES.txt "$app/Contents/Resources"
          sips -s format icns icon.png --out "$app/Contents/Resources/icon.icns"
          cp assets/macos/Info.plist "$app/Contents"
          version=$(target/release/lianliankan --version | cut -d ' ' -f 2)
          plutil -insert CFBundleShortVersionString -string "$version" "$app/Contents/Info.plist"
          # Without at least this signature, which names nobody, macOS calls the app damaged.
          codesign --force --sign - "$app"
          ditto -c -k --keepParent "$FOLDER" "archive/$FOLDER.zip"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.FOLDER }}
          path: archive

  party:
    needs: binary
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: "{site,server-*}"
          path: built
      - run: |
          mkdir archive
          for folder in built/server-*; do
            .ci/pack-party "${folder#built/server-}" "$folder"/lianliankan-server* built/site archive
          done
      - uses: actions/upload-artifact@v4
        with:
          name: lianliankan-party
          path: archive

  publish:
    needs: party
    runs-on: ubuntu-latest
    concurrency: publish
    permissions:
      contents: write
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: lianliankan-*
          merge-multiple: true
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" ./lianliankan-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
