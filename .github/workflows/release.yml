# Pushing a tag such as v0.2.0 makes a release of it, and puts the site on GitHub Pages.
# In the repository's settings, the source of Pages must be "GitHub Actions", and the environment
# github-pages must allow the tags v*.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install git, without which the checkout is no repository
        run: |
          apt-get update
          apt-get install -y --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: scripts/release "$GITHUB_REF_NAME"
      - run: scripts/check-package
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: build/release
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
