# shellcheck shell=bash
# The release that today's code must stay compatible with. Source it from the repository's root.

RELEASE_VERSION=0.1.0
RELEASE_COMMIT=d59558025288be14893cfb08078d530125201645

# unpack_release DIR [PATH...]: writes the release's files, or only those named, into DIR.
unpack_release() {
  if ! git cat-file -e "$RELEASE_COMMIT^{commit}"; then
    echo "This clone lacks release $RELEASE_VERSION. Run 'git fetch --unshallow' first." >&2
    exit 1
  fi
  mkdir -p "$1"
  git archive "$RELEASE_COMMIT" "${@:2}" | tar -x -C "$1"
}
