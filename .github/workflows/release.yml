name: Release

# A manual run builds and launches everything, and releases nothing.
on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    if: github.event_name == 'push'
    uses: ./.github/workflows/test.yml

  test-release:
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
        with:
          cache-key: test-release
      - name: Install actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: npm run test:release

  platform:
    name: ${{ matrix.platform }}
    needs: test
    if: ${{ !cancelled() && (needs.test.result == 'success' || github.event_name == 'workflow_dispatch') }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest supported system, so that the packages run on it and on everything newer.
          - { platform: linux, runner: ubuntu-24.04, container: 'ubuntu:22.04' }
          - { platform: windows, runner: windows-2025 }
          - { platform: macos, runner: macos-26 }
          - { platform: android, runner: ubuntu-24.04 }
          - { platform: ios, runner: macos-26 }
    uses: ./.github/workflows/platform.yml
    with:
      platform: ${{ matrix.platform }}
      runner: ${{ matrix.runner }}
      container: ${{ matrix.container || '' }}
    secrets: inherit

  draft:
    needs: [test, test-release, platform]
    if: ${{ !cancelled() && needs.test.result == 'success' && needs.test-release.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: proven-*
          path: installers
          merge-multiple: true
      - name: Draft a release of the platforms that launched
        working-directory: installers
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: ${{ needs.platform.result != 'success' && 'A platform failed to build or launch, and is left out.' || '' }}
        run: |
          sha256sum -- * > "$RUNNER_TEMP/SHA256SUMS"
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            # A failed platform has been run again.
            gh release upload "$GITHUB_REF_NAME" --clobber ./* "$RUNNER_TEMP/SHA256SUMS"
          else
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes --notes "$NOTES" ./* "$RUNNER_TEMP/SHA256SUMS"
          fi
