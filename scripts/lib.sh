# Shared by the scripts. They assume Debian 12 and bash, and root or sudo only to install packages.
# Whatever they print on the way goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build libboost1.81-dev libfmt-dev nlohmann-json3-dev libcli11-dev
                libutf8proc-dev libxml2-dev libminizip-dev zlib1g-dev libicu-dev liblzma-dev)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev)
lint_packages=(clang-format clang-tidy)
sanitizer_packages=(clang libclang-rt-14-dev lld llvm-14)
deb_packages=(dpkg-dev file)
page_packages=(emscripten)
source_packages=(dpkg-dev)
browser_packages=(chromium)
bench_packages=(hyperfine time)

# in_turn COMMAND...: two scripts may run at once, but only one may install.
in_turn() {
  { flock 9; "$@" 9<&-; } 9<"$root/scripts/lib.sh"
}

install_missing() {
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "No apt-get here, so assuming the equivalents of: ${missing[*]}" >&2
    return 0
  fi
  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# need PACKAGE...: installs those that are missing.
need() {
  in_turn install_missing "$@"
}

# configure DIR [CMAKE OPTION...]: files compile in groups, which is much quicker.
configure() {
  in_turn install_npm  # CMake fetches the encoding detector with it.
  ${cmake_through-} cmake -S "$root" -B "$1" -G Ninja -DCMAKE_UNITY_BUILD=ON \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON --log-level=WARNING "${@:2}" >&2 </dev/null
}

# build DIR TARGET...: silent when there is nothing to do. Two runs at once take turns.
build() {
  flock "$1" cmake --build "$1" --parallel "$(nproc)" --target "${@:2}" </dev/null |
    sed -u '/^ninja: no work to do/d; /Re-checking globbed directories/d' >&2
}

# build_command: builds build/topboard.
build_command() {
  need "${build_packages[@]}"
  [[ -f $root/build/build.ninja || -f $root/build/Makefile ]] || configure "$root/build"
  build "$root/build" topboard
}

install_npm() {
  command -v node >/dev/null || install_missing nodejs
  command -v npm >/dev/null || install_missing npm
}

install_npm_packages() {
  install_npm
  local installed=$root/node_modules/.installed-lock.json
  if ! cmp -s "$root/package-lock.json" "$installed"; then
    echo "Installing npm packages" >&2
    npm --prefix "$root" ci --include=dev --ignore-scripts --no-audit --no-fund >&2 </dev/null
    cp "$root/package-lock.json" "$installed"
  fi
}

# npm_run SCRIPT: runs one of package.json's scripts, having installed what is missing.
npm_run() {
  in_turn install_npm_packages
  npm --prefix "$root" run --silent "$1" </dev/null
}

# build_wasm: builds the library for the page and the npm package, unless $TOPBOARD_WASM names a
# folder that has it.
build_wasm() {
  [[ -z ${TOPBOARD_WASM-} ]] || return 0
  need "${build_packages[@]}" "${source_packages[@]}"
  command -v emcmake >/dev/null || need "${page_packages[@]}"
  local dir=$root/build/wasm
  [[ -f $dir/build.ninja ]] || cmake_through=emcmake configure "$dir"
  # Debian's Emscripten finds its JavaScript parser only through NODE_PATH.
  NODE_PATH=/usr/share/nodejs build "$dir" topboard_wasm
}

# build_page: builds build/topboard.html.
build_page() {
  build_wasm
  npm_run build >&2
}

# build_site: makes build/site out of the page that was built.
build_site() {
  npm_run site >&2
  local notices=$root/build/site/NOTICES.txt
  "$root/scripts/notices" wasm page >"$notices" || {
    rm "$notices"
    echo "The site has no NOTICES.txt, which is made from Debian's packages." >&2
  }
}

# build_npm_package: builds its code, types and schema in build/npm.
build_npm_package() {
  build_wasm
  npm_run build:package >&2
}

project_version() {
  grep -oP '^project\(topboard VERSION \K\S+' "$root/CMakeLists.txt"
}

# need_browser: the page's tests and benchmark use $CHROMIUM, or else the chromium on PATH.
need_browser() {
  [[ -n ${CHROMIUM-} ]] || command -v chromium >/dev/null || need "${browser_packages[@]}"
  export CHROMIUM=${CHROMIUM:-$(command -v chromium)}
}
