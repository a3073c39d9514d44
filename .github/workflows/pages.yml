name: Build and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A deploy that has begun is never cancelled.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    outputs:
      pages: ${{ steps.pages.outcome }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
          cache: maven
      # The tests expect the whole site with its default settings, so a host's own settings and works are put aside for them.
      # Those that need a browser run in browsers.yml, and the deploy does not wait for them.
      - name: Test without browsers
        run: mvn -B --no-transfer-progress verify -Dsite.defaults=true -DskipBrowsers
      # Where Pages is switched off, the zip is still made and the deploy is skipped.
      - id: pages
        if: github.event_name != 'pull_request'
        continue-on-error: true
        uses: actions/configure-pages@v6
      - name: Build with this site's settings and works
        if: github.event_name != 'pull_request'
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          SITE_SOURCE: ${{ github.server_url }}/${{ github.repository }}
        run: mvn -B --no-transfer-progress package -DskipTests -Dsite.url="$SITE_URL" -Dsite.source="$SITE_SOURCE" && rm site/README.md
      - name: Offer the site as a zip
        if: github.event_name != 'pull_request'
        uses: actions/upload-artifact@v7
        with:
          name: site
          path: site
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    if: needs.build.outputs.pages == 'success'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
