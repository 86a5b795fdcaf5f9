# shellcheck shell=bash
# What .ci/run needs of the machine: Debian's packages, and a PostgreSQL server that lasts for one run.

# Prints the folder of the newest PostgreSQL server. Debian keeps it off the PATH.
postgres_programs() {
  local initdb
  initdb=$(command -v initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort -V | tail -n 1) &&
    dirname "$initdb"
}

install_missing() {
  local packages=() sudo=()
  postgres_programs >/dev/null || packages+=(postgresql)
  command -v chromium >/dev/null || packages+=(chromium)
  command -v shellcheck >/dev/null || packages+=(shellcheck)
  command -v gcc >/dev/null || packages+=(gcc libc6-dev) # The race detector needs cgo.
  [ ${#packages[@]} -gt 0 ] || return 0

  [ "$EUID" -eq 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
}

# Runs one of PostgreSQL's programs, which refuse to run as root.
postgres_run() {
  local as=()
  [ "$EUID" -ne 0 ] || as=(runuser -u nobody --)
  (cd "$postgres_folder" && "${as[@]}" "$(postgres_programs)/$1" "${@:2}")
}

# Starts an empty server on a free loopback port, and sets postgres_address.
start_postgres() {
  local port
  postgres_folder=$(mktemp -d /tmp/muster-postgres.XXXXXX)
  [ "$EUID" -ne 0 ] || chown nobody "$postgres_folder"
  port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })')

  postgres_run initdb -D data -U postgres --auth=trust --encoding=UTF8 --locale=C --no-sync >/dev/null
  cat >>"$postgres_folder/data/postgresql.conf" <<END
listen_addresses = '127.0.0.1'
port = $port
unix_socket_directories = ''
max_connections = 500
fsync = off
full_page_writes = off
synchronous_commit = off
END
  postgres_run pg_ctl start -D data --log log --wait --silent || { cat "$postgres_folder/log" >&2; return 1; }
  # shellcheck disable=SC2034 # .ci/run reads it.
  postgres_address="postgres://postgres@127.0.0.1:$port/postgres"
}

stop_postgres() {
  [ -n "${postgres_folder:-}" ] || return 0
  [ ! -e "$postgres_folder/data/postmaster.pid" ] || postgres_run pg_ctl stop -D data --mode immediate --silent
  rm -rf "$postgres_folder"
}
