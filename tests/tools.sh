# shellcheck shell=bash
# Installs the programs that the suites and the linters use. Source it from the repository's root.

TOOLS=$PWD/target/tools
# Debian puts nginx and ip where only root looks.
export PATH=$TOOLS:$PWD/clients/node_modules/.bin:$PATH:/usr/sbin
# shellcheck disable=SC2034 # Those with a `dev` script that can generate, lint, install and test.
CLIENTS=(python typescript go java)

have() { command -v "$1" >/dev/null; }

# need COMMAND [PACKAGE...]: installs Debian's packages (by default COMMAND's namesake) if it is missing.
need() {
  have "$1" && return
  if ! have apt-get; then
    echo "Install $1 and run this again: there is no apt-get here to do it." >&2
    exit 1
  fi
  local root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || root=(sudo "${root[@]}")
  (($# == 1)) || shift
  "${root[@]}" apt-get update -qq
  "${root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}

need_grpcurl() {
  have grpcurl && return
  if have micromamba; then
    micromamba create --quiet --yes --prefix "$TOOLS/conda" --override-channels --channel conda-forge grpcurl=1.9.3
    ln -sf conda/bin/grpcurl "$TOOLS"
  else
    need go golang-go
    GOBIN=$TOOLS go install github.com/fullstorydev/grpcurl/cmd/grpcurl@v1.9.3
  fi
}

need_node_modules() {
  need npm nodejs npm
  [[ clients/node_modules/.package-lock.json -nt clients/package-lock.json ]] || npm ci --prefix clients
}

need_browsers() {
  have chromium || need chromium-headless-shell chromium-headless-shell fonts-dejavu-core
  have firefox || need firefox-esr
}

need_postgres() {
  need openssl
  need python3
  # Debian keeps the server's programs off the path, in a folder for each version.
  compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || need initdb postgresql
  have initdb || PATH=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1):$PATH
}

# together COMMAND...: runs commands side by side, and prints each one's output once it has ended.
together() {
  local outputs command jobs=() place failed=0
  outputs=$(mktemp -d)
  for command; do
    eval "$command" >"$outputs/${#jobs[@]}" 2>&1 &
    jobs+=($!)
  done
  for place in "${!jobs[@]}"; do
    wait "${jobs[place]}" || failed=1
    cat "$outputs/$place"
  done
  rm -r "$outputs"
  return $failed
}
