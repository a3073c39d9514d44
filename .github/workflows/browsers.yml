# A workflow of its own: within the deploy's, a slow run would hold up the next deploy, which queues behind it.
name: Test in browsers

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: browsers-${{ github.ref }}
  cancel-in-progress: true

jobs:
  browsers:
    # The image brings Chrome and Firefox with their drivers, and nginx. The last line of the log names what it lacks.
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
          cache: maven
      # The layout tests measure Japanese text, for which the image has no font.
      - name: Install a Japanese font
        run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-noto-cjk
      - name: Test
        run: mvn -B --no-transfer-progress verify -Dsite.defaults=true -Dmonkey.rounds=3
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-reports
          path: |
            target/*-reports
            target/*.log
