# Functions that the check scripts share. Only CI installs system packages; run by hand,
# a script names the missing package and stops.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

fail() {
  echo "error: $*" >&2
  exit 1
}

# check_budget DESCRIPTION VALUE [MAXIMUM]: fails unless VALUE is a positive integer of at most MAXIMUM.
check_budget() {
  [[ $2 =~ ^[1-9][0-9]*$ ]] || fail "$1 was not measured"
  (($2 <= ${3:-$2})) ||
    fail "$1 is $2, over its budget of $3. docs/figures.md names the compiler that each budget was set with"
}

# require_program PROGRAM DEBIAN_PACKAGE
require_program() {
  command -v "$1" >/dev/null && return
  [ "${CI:-}" = true ] || fail "$1 is missing; install the package $2"
  apt-get update -qq >&2 || fail "apt-get could not download the package lists"
  DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$2" >&2 ||
    fail "apt-get could not install the package $2"
}

# run_cross_cargo TARGET SUBCOMMAND ARGUMENT...: runs Cargo for TARGET, and prints the compiler
# to standard error whenever it differs from that of the previous call.
#
# If TARGET is not installed, `core` and `alloc` are built from source. conda-forge has that source
# only up to Rust 1.96, and Rust 1.100 cannot compile it. So this fallback uses the whole 1.96
# toolchain, and enables the library features that became stable after it.
run_cross_cargo() {
  local target=$1 subcommand=$2 options=()
  shift 2
  if [ ! -d "$(rustc --print target-libdir --target "$target")" ]; then
    local version=1.96.0 features=isolate_most_least_significant_one,substr_range profile
    local toolchain=$root/target/tools/rust-$version packages=("rust=$version" "rust-src=$version")
    if [ ! -e "$toolchain/complete" ]; then
      command -v micromamba >/dev/null ||
        fail "the target $target is missing; add it with rustup, or install micromamba to download Rust $version"
      rm -rf "$toolchain"
      micromamba create -q -y -p "$toolchain" -c conda-forge "${packages[@]}" >&2 ||
        fail "micromamba could not download ${packages[*]} from conda-forge"
      touch "$toolchain/complete"
    fi
    local -x PATH=$toolchain/bin:$PATH RUSTC_BOOTSTRAP=1
    options=(--ignore-rust-version -Zbuild-std=core,alloc -Zprofile-rustflags -Zwarnings)
    for profile in dev release; do
      options+=(--config "profile.$profile.package.tictactoe-tree.rustflags=['-Aunused_features', '-Zcrate-attr=feature($features)']")
    done
  fi
  local compiler
  compiler="$target: $(rustc -V)"
  [ "$compiler" = "${previous_compiler:-}" ] || echo "$compiler" >&2
  previous_compiler=$compiler
  cargo "$subcommand" --locked --target "$target" "${options[@]}" "$@"
}
