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
      # The tests of rooms need a tracker, and a network namespace, which Ubuntu denies to an ordinary user.
      - name: Prepare for rooms
        run: |
          npm install --ignore-scripts --no-audit --no-fund --prefix "$RUNNER_TEMP/tracker" bittorrent-tracker@11
          echo "$RUNNER_TEMP/tracker/node_modules/.bin" >> "$GITHUB_PATH"
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Test
        run: mvn -B --no-transfer-progress verify -Dsite.defaults=true -Dmonkey.rounds=3
      - name: Fail if a test of rooms was skipped
        run: grep -q '<testsuite .* skipped="0"' target/failsafe-reports/TEST-masume.pages.RoomsIT.xml
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-reports
          path: |
            target/*-reports
            target/*.log
