name: Release

on:
  push:
    tags: ['**']

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      # A release is the site as it comes, whatever settings and works this copy has.
      - name: Build and test without browsers
        run: mvn -B --no-transfer-progress verify -Dsite.defaults=true -DskipBrowsers
      - name: Have the jar write the site
        run: |
          java -jar target/masume.jar site --out target/masume-site
          cd target/masume-site && zip -qr ../masume-site.zip .
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" target/masume.jar target/masume-site.zip --verify-tag --generate-notes
